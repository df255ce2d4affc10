"""What a seat may see of a hand of Finding Friends."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from games.core.moves import Seat
from games.friends import call_choices, calls, standing
from games.friends.call_choices import CallChoice
from games.friends.calls import Call
from games.friends.rules import Rules
from games.friends.state import State
from games.shengji.state import Phase
from games.shengji.view import ShengjiView, visible_fields


class Role(StrEnum):
    """A seat's side, as everyone knows it."""

    DEALER = "dealer"
    FRIEND = "friend"
    ATTACKER = "attacker"
    UNDECIDED = "undecided"


@dataclass(frozen=True, kw_only=True)
class FriendsView(ShengjiView):
    rules: Rules
    calls: tuple[Call, ...]

    @cached_property
    def dealers(self) -> tuple[Seat, ...]:
        """Return the dealer and the friends who are known so far."""
        return () if self.dealer is None else calls.dealers(self.calls, self.dealer, self.rules)

    def is_with_dealer(self, seat: Seat) -> bool:
        return seat in self.dealers

    @property
    def sides_are_known(self) -> bool:
        """Return whether nobody can join the dealers any more, as far as everyone can tell."""
        answered = sum(not call.is_open for call in self.calls)
        is_settled = answered == self.rules.call_count or self.phase is Phase.OVER
        return is_settled and self.dealer is not None

    @cached_property
    def roles(self) -> tuple[Role, ...]:
        others = Role.ATTACKER if self.sides_are_known else Role.UNDECIDED
        known = dict.fromkeys(self.dealers, Role.FRIEND) | {self.dealer: Role.DEALER}
        return tuple(known.get(seat, others) for seat in self.seating.seats)

    @cached_property
    def taken(self) -> tuple[int, ...]:
        """Return the points that each seat has taken in tricks."""
        taken = [0] * len(self.held)
        for trick in self.tricks:
            taken[trick.winner] += trick.points
        return tuple(taken)

    @property
    def failed_throwers(self) -> list[Seat]:
        """Return the seat that made each failed throw."""
        return [trick.plays[0].seat for trick in self.history if trick.plays[0].attempted]

    @property
    def fines(self) -> int:
        return standing.fines(self.failed_throwers, self.dealers, self.rules)

    @cached_property
    def points(self) -> int:
        """Return the attackers' total without the kitty, if nobody else joins the dealers."""
        return max(0, self.trick_points + self.fines)

    @property
    def possible_calls(self) -> list[Call]:
        """Return what this seat may call now."""
        is_asked = self.phase is Phase.CALLING and self.prompt
        return calls.possible(self.calls, self.trump, self.rules) if is_asked else []

    @property
    def call_choices(self) -> list[CallChoice]:
        decks = self.rules.deck_count
        return call_choices.arranged(self.possible_calls, self.hand, self.kitty, self.trump, decks)

    @property
    def calls_to_come(self) -> int:
        """Return how many calls the dealer has yet to make."""
        return self.rules.call_count - len(self.calls)

    @property
    def calls_wait(self) -> bool:
        """Return whether a call passes over the dealers' copies, to be answered by a later one."""
        return not self.rules.join_twice


def view(state: State, seat: Seat | None) -> FriendsView:
    return FriendsView(**visible_fields(state, seat), calls=state.calls)
