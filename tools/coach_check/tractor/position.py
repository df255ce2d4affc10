"""A position of Tractor, in which partners sit opposite each other."""

from games.core.moves import Seat
from tools.coach_check.shengji.position import Position, minus


class TractorPosition(Position):
    def is_with_dealer(self, seat: Seat) -> bool:
        return bool(seat % 2 == self.state.dealer % 2)

    @property
    def partner(self) -> Seat:
        return (self.seat + 2) % 4

    @property
    def attacks(self) -> bool:
        return not self.is_with_dealer(self.seat)

    def could_hold(self, seat: Seat, suit: str) -> bool:
        """Return whether the unseen cards could lie so that the seat has one of that suit.

        They could if a ring of exchanges, starting from the real hands, brings it one.
        """
        places = {s: self._unshown(s) for s in self.state.hands if s != self.seat}
        places[-1] = minus(self.unseen, self.others)
        if self.length(self.state.hands[seat], suit):
            return True
        reached = [seat]
        for giver in reached:
            suits = {self.trump.suits[card] for card in places[giver]}
            takers = (p for p in places if any(not self.has_shown_out(p, s) for s in suits))
            reached += [place for place in takers if place not in reached]
        return any(self.length(places[place], suit) for place in reached)

    def _unshown(self, seat: Seat) -> list[str]:
        """Return the seat's cards, less those that a failed throw showed it to hold."""
        shown: list[str] = []
        for play in (p for trick in self.state.history for p in trick.plays if p.seat == seat):
            shown = minus(shown + minus(play.attempted, shown), play.cards)
        return minus(self.state.hands[seat], shown)
