"""The table that Tractor is played at, and its switches."""

from dataclasses import dataclass

from games.core.moves import Seat
from games.core.seating import Seating
from games.shengji.rules import ShengjiRules

SEATING = Seating.alternating(4)
KITTY_SIZE = 8


@dataclass(frozen=True)
class Rules(ShengjiRules):
    """Tractor has the family's switches and no others."""


def attacking_team(dealer: Seat) -> int:
    return SEATING.team(SEATING.next_seat(dealer))
