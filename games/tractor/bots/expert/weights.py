"""The expert's linear evaluation: an option's features, grouped by factor, and their weights.

`tools/tune_tractor.py` writes `weights.json`. Each feature has a weight for a full hand and one for
an empty hand, and the evaluation interpolates between the two.
"""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

from games.cards.deck import Card

FILE = Path(__file__).with_name("weights.json")
FULL_HAND = 25


class Factor(StrEnum):
    POINTS = "points"
    """These features cover the points of this trick, and who gets them."""
    LEAD = "lead"
    """These features cover who leads next."""
    RUFF = "ruff"
    """These features cover leading into the partner's or an opponent's void."""
    DRAW = "draw"
    """These features cover leading trumps."""
    PLAIN = "plain"
    """These features cover the plain winners, pairs and points that are kept."""
    TRUMPS = "trumps"
    """These features cover the trumps that are kept."""
    VOID = "void"
    """These features cover how near the kept hand is to ruffing a suit."""
    KITTY = "kitty"
    """These features cover the buried points, and the last trick that decides them."""


Features = dict[Factor, dict[str, float]]
Weights = Mapping[str, Mapping[str, tuple[float, float]]]
"""Weights are keyed by factor and then by feature."""

WEIGHTS: dict[str, Weights] = json.loads(FILE.read_text())
"""There is one set of weights for `play` and one for `bury`."""


@dataclass(frozen=True)
class RolloutStats:
    layouts: int
    wins: int
    """This seat's side wins the hand on this many layouts."""
    total: float
    """This is the attackers' mean total."""


@dataclass(frozen=True)
class ScoredOption:
    cards: tuple[Card, ...]
    factors: Mapping[Factor, float]
    score: float
    """The score is in points for this side. Only differences between options mean anything."""
    rollouts: RolloutStats | None = None


def fullness(held: int) -> float:
    """Return 1 for a full hand and 0 for an empty one."""
    return min(1, held / FULL_HAND)


def score_option(
    cards: tuple[Card, ...], features: Features, weights: Weights, held: int
) -> ScoredOption:
    early, factors = fullness(held), dict.fromkeys(Factor, 0.0)
    for factor, amounts in features.items():
        table = weights[factor]
        for name, amount in amounts.items():
            if amount:
                full, empty = table[name]
                factors[factor] += amount * (empty + early * (full - empty))
    return ScoredOption(cards, factors, round(sum(factors.values()), 6))


def best_first(options: Iterable[ScoredOption]) -> list[ScoredOption]:
    return sorted(options, key=lambda option: -option.score)
