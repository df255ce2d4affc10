"""Rating players by their hands, with openskill's Bradley-Terry model.

A hand counts by its score and not only by who won, because a good mahjong player wins seldom and
large. So the update lies between the model's updates for a loss and for a win.
"""

import math
from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import NamedTuple

from openskill.models import BradleyTerryFull

from games.core.moves import Seat
from games.core.seating import Seating

MAX_SPREADS = 4
"""A change of score counts up to this many spreads, so that one freak hand decides little."""

_MODEL = BradleyTerryFull(mu=1500, sigma=300, beta=500, tau=4)
"""`beta` is large because a hand is mostly luck. `tau` lets a rating follow a few hundred hands."""


class Skill(NamedTuple):
    mu: float
    sigma: float = 0
    """This is the uncertainty. A bot has none, which makes it an anchor."""


NEWCOMER = Skill(_MODEL.mu, _MODEL.sigma)


def outcome(change: int, spread: float) -> float:
    """Return 1 for a gain of one spread, 0 for such a loss, and others in proportion."""
    return 0.5 + 0.5 * max(-MAX_SPREADS, min(MAX_SPREADS, change / spread))


def rate(seat: Seat, skills: Sequence[Skill], seating: Seating, result: float) -> Skill:
    """Return a seat's skill after a hand with that `outcome`, given everyone's skill before it."""
    side = [seat, *seating.partners(seat)]
    others = [skill for number, skill in enumerate(skills) if number not in side]
    # The opponents are averaged into a team as large as the seat's own, which may be itself alone.
    spread = math.hypot(*(other.sigma for other in others)) * math.sqrt(len(side)) / len(others)
    teams = (
        [skills[number] for number in side],
        [Skill(fmean(other.mu for other in others), spread)] * len(side),
    )
    won, lost = (
        _MODEL.rate([[_MODEL.rating(*one) for one in team] for team in teams], ranks)[0][0]
        for ranks in ([0.0, 1.0], [1.0, 0.0])
    )
    return Skill(lost.mu + result * (won.mu - lost.mu), won.sigma)


def nearest_level(rating: float, anchors: Mapping[str, int]) -> str:
    return min(anchors, key=lambda level: abs(anchors[level] - rating))
