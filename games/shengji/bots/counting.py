"""An expert's additions to the simple odds: the cards that were shown, and likely voids."""

from collections import Counter
from math import comb

from games.cards.deck import Card
from games.core.moves import Seat
from games.shengji import inference
from games.shengji.bots.odds import Odds
from games.shengji.trumps import TRUMPS
from games.shengji.view import ShengjiView

BURIED_VOID_CHANCE = 0.25
"""This is the chance that the dealer has buried a plain suit that has not been led yet."""


class CardCount(Odds):
    def __init__(self, view: ShengjiView) -> None:
        super().__init__(view)
        self.shown = self._shown()
        self._voids: dict[tuple[Seat, str], float] = {}

    def _shown(self) -> dict[Card, list[Seat]]:
        """Return the holders of the unseen cards that a declaration or failed throw showed."""
        held = {
            seat: inference.declared(self.view.declarations, seat)
            for seat in self.view.seating.seats
        }
        for play in (play for trick in self.view.history for play in trick.plays):
            if play.attempted or held[play.seat]:
                held[play.seat] = (held[play.seat] | Counter(play.attempted)) - Counter(play.cards)
        shown: dict[Card, list[Seat]] = {}
        for seat in self.others:
            for card in held[seat].elements():
                # A dealer who is out of the suit must have buried the card after showing it.
                if (seat, self.trump.suits[card]) not in self.voids:
                    shown.setdefault(card, []).append(seat)
        return shown

    def void(self, seat: Seat, suit: str) -> float:
        if (seat, suit) not in self._voids:
            self._voids[seat, suit] = self._void(seat, suit)
        return self._voids[seat, suit]

    def _void(self, seat: Seat, suit: str) -> float:
        share, held, out = self.share(seat, suit), self.view.held[seat], self.outstanding(suit)
        if not share or not out:
            return 1
        if any(seat in self.shown.get(card, ()) for card in out):
            return 0
        places = max(round(held / share), len(out))
        chance = comb(places - held, len(out)) / comb(places, len(out))
        is_untried = suit != TRUMPS and all(
            self.trump.suits[trick.lead[0]] != suit for trick in self.view.tricks
        )
        return chance + (1 - chance) * BURIED_VOID_CHANCE * (
            is_untried and seat == self.view.dealer
        )
