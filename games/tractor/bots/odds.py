"""The chance that another seat beats a play, where a pair is both copies of a card."""

from collections.abc import Sequence
from math import prod

from games.cards.deck import Card
from games.core.moves import Seat
from games.shengji import tricks, units
from games.shengji.bots import odds
from games.shengji.trumps import STEPS, TRUMPS
from games.tractor.rules import SEATING
from games.tractor.view import TractorView


class Odds(odds.Odds):
    view: TractorView

    def __init__(self, view: TractorView) -> None:
        super().__init__(view)
        self.partner, self.opponents = SEATING.partner(view.me), SEATING.opponents(view.me)

    def beats(self, seat: Seat, best: Sequence[Card], lead: Sequence[Card]) -> float:
        """Return the chance that the seat, which is still to play, could beat that play."""
        suit, shape = self.trump.suits[lead[0]], units.split(lead, self.trump)
        to_beat = tricks.strength(best, lead, self.trump)
        # A throw that stood cannot be beaten in its own suit.
        higher = self._holds(seat, suit, len(shape[0]), to_beat) if len(shape) == 1 else 0
        if suit == TRUMPS:
            return higher
        ruff = self._holds(seat, TRUMPS, len(shape[0]), to_beat)
        ruff *= prod(self._holds(seat, TRUMPS, len(unit), tricks.LOSES) for unit in shape[1:])
        return min(1, higher + self.void(seat, suit) * ruff)

    def _holds(self, seat: Seat, suit: str, size: int, to_beat: int) -> float:
        """Return the chance that the seat has a unit of that suit and size above that strength."""
        if size > 1 and (seat, suit) in self.pairless:
            return 0
        pool, floor = self.outstanding(suit), to_beat - STEPS * (suit == TRUMPS)
        tops = pool if size == 1 else [unit[0] for unit in units.of_size(pool, size, self.trump)]
        count = sum(self.trump.steps[card] > floor for card in tops)
        return 1 - (1 - self.share(seat, suit) ** size) ** count
