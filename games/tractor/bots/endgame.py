"""The last few tricks, where the expert plays its best options out on guessed layouts."""

from collections.abc import Sequence
from dataclasses import replace
from statistics import fmean

from games.shengji import scoring
from games.teams import team
from games.tractor.bots.counting import Count
from games.tractor.bots.ending import Ending, totals
from games.tractor.bots.layouts import layouts
from games.tractor.bots.weights import Sampled, Weighed

FROM_CARDS = 7
SHORTLIST = 3
SAMPLES = 20
TRUST = 0.6
"""The samples' part in an option's score. The rest is its score before them."""
POINT, BAND, WIN = 0.3, 12, 25
"""What a final total is worth: for each point, for each band of the result, and for winning."""


def sample(count: Count, options: Sequence[Weighed]) -> list[Weighed]:
    """Each is played out on the same layouts, whichever others are asked about."""
    endings = [Ending(count, option.cards) for option in options]
    outcomes = zip(*(totals(endings, layout) for layout in layouts(count, SAMPLES)), strict=True)
    attacks = team(count.view.me) == count.view.attackers
    return [
        replace(
            option,
            score=TRUST * fmean(map(_worth, each)) * (1 if attacks else -1)
            + (1 - TRUST) * option.score,
            sampled=Sampled(
                SAMPLES, sum((total >= scoring.TO_WIN) == attacks for total in each), fmean(each)
            ),
        )
        for option, each in zip(options, outcomes, strict=True)
    ]


def _worth(total: int) -> float:
    """To the attackers."""
    return (
        POINT * total
        + BAND * (total // scoring.BAND + bool(total))
        + WIN * (total >= scoring.TO_WIN)
    )
