"""A position of Finding Friends, in which the calls decide the sides."""

from collections.abc import Sequence
from functools import cached_property

from games.cards.deck import Card
from games.core.moves import Seat
from games.friends import calls
from games.shengji.tricks import Play
from tools.coach_check.shengji.position import Position


class FriendsPosition(Position):
    @cached_property
    def dealers(self) -> tuple[Seat, ...]:
        return calls.dealers(self.state.calls, self.state.dealer, self.state.rules)

    def is_with_dealer(self, seat: Seat) -> bool:
        return seat in self.dealers

    @cached_property
    def open(self) -> set[Card]:
        """Return the cards of the calls that are not answered yet."""
        return {call.card for call in self.state.calls if call.is_open}

    @property
    def sides_are_known(self) -> bool:
        return not self.open

    def answers(self, cards: Sequence[Card]) -> set[str]:
        """Return what that play does to the calls: "joins", "spends", both or neither."""
        state = self.state
        after = calls.after_play(
            state.calls, Play(self.seat, tuple(cards)), state.dealer, state.rules
        )
        answered = (new for old, new in zip(state.calls, after, strict=True) if old.is_open)
        return {"spends" if c.is_spent else "joins" for c in answered if not c.is_open}

    def below(self, card: Card, among: Sequence[Card]) -> list[Card]:
        suit = self.trump.of_suit(among, self.trump.suits[card])
        return [other for other in suit if self.trump.steps[other] < self.trump.steps[card]]
