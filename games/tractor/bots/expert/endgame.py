"""The last few tricks, where the expert plays its best options out on guessed layouts."""

from collections.abc import Sequence
from dataclasses import replace
from statistics import fmean

from games.shengji import scoring
from games.tractor.bots.expert.counting import CardCount
from games.tractor.bots.expert.layouts import layouts
from games.tractor.bots.expert.rollouts import Rollout, totals
from games.tractor.bots.expert.weights import RolloutStats, ScoredOption
from games.tractor.rules import SEATING

MAX_HAND_SIZE = 7
"""Rollouts start when the hand is down to this many cards."""
MAX_OPTIONS = 3
LAYOUTS = 20
ROLLOUT_WEIGHT = 0.6
"""Rollouts make up this share of an option's score, and its features make up the rest."""
POINT_WORTH, LEVEL_WORTH, WIN_WORTH = 0.3, 12, 25
"""A final total has these worths for each point, for each level and for winning the hand."""


def rescore(count: CardCount, options: Sequence[ScoredOption]) -> list[ScoredOption]:
    """Return the options scored by rollouts. The layouts depend only on the view."""
    rollouts = [Rollout(count, option.cards) for option in options]
    outcomes = zip(*(totals(rollouts, layout) for layout in layouts(count, LAYOUTS)), strict=True)
    attacks = SEATING.team(count.view.me) == count.view.attackers
    return [
        replace(
            option,
            score=ROLLOUT_WEIGHT * fmean(map(_worth, each)) * (1 if attacks else -1)
            + (1 - ROLLOUT_WEIGHT) * option.score,
            rollouts=RolloutStats(
                LAYOUTS,
                sum((total >= scoring.POINTS_TO_WIN) == attacks for total in each),
                fmean(each),
            ),
        )
        for option, each in zip(options, outcomes, strict=True)
    ]


def _worth(total: int) -> float:
    """Return the worth of a final total to the attackers."""
    return (
        POINT_WORTH * total
        + LEVEL_WORTH * (total // scoring.POINTS_PER_LEVEL + bool(total))
        + WIN_WORTH * (total >= scoring.POINTS_TO_WIN)
    )
