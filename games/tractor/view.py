"""What a seat may see of a hand of Tractor."""

from dataclasses import dataclass

from games.core.moves import Seat
from games.shengji.view import ShengjiView, visible_fields
from games.tractor.rules import SEATING, Rules, attacking_team
from games.tractor.state import State


@dataclass(frozen=True, kw_only=True)
class TractorView(ShengjiView):
    rules: Rules

    def is_with_dealer(self, seat: Seat) -> bool:
        return SEATING.team(seat) == self.dealers

    @property
    def dealers(self) -> int | None:
        """Return the dealer's team, or None until there is a dealer."""
        return None if self.dealer is None else SEATING.team(self.dealer)

    @property
    def attackers(self) -> int | None:
        return None if self.dealer is None else attacking_team(self.dealer)


def view(state: State, seat: Seat | None) -> TractorView:
    return TractorView(**visible_fields(state, seat))
