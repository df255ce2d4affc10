"""The leads and follows that an expert scores."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from games.cards.deck import SUITS, Card
from games.shengji import following, units
from games.shengji.tricks import Trick
from games.shengji.trumps import TRUMPS, points
from games.shengji.units import Unit
from games.shengji.view import ShengjiView
from games.shengji.winning_follows import winning_follows

_DECISIVE_COST = 100


@dataclass(frozen=True)
class CandidatePlays:
    view: ShengjiView
    above: Mapping[Card, int]
    """This counts, for each card in the hand, the unseen cards of its suit that beat it."""
    rivals: Callable[[Unit], Sequence[Card]]
    """This finds the top cards of the unseen units that could beat a unit."""
    special: Collection[Card] = ()
    """These cards matter beyond their strength, so a follow is tried with and without them."""

    def all(self) -> list[tuple[Card, ...]]:
        plays = self._follows(self.view.trick) if self.view.trick else self._leads()
        return list(dict.fromkeys(map(self.view.trump.in_order, plays)))

    @cached_property
    def _suits(self) -> dict[str, list[Card]]:
        return {suit: self.view.trump.of_suit(self.view.hand, suit) for suit in (TRUMPS, *SUITS)}

    def _leads(self) -> Iterator[Sequence[Card]]:
        for suit in filter(None, self._suits.values()):
            found = units.split(suit, self.view.trump)
            yield from (unit for unit in found if len(unit) > 1)
            yield from self._singles(suit)
            safe = [unit for unit in found if not self.rivals(unit)]
            if len(safe) > 1 and self.view.rules.throws:
                yield [card for unit in safe for card in unit]

    def _singles(self, cards: Sequence[Card]) -> Iterator[tuple[Card]]:
        """Yield the lowest card of each group of cards that would have the same effect."""
        view, trump, kinds = self.view, self.view.trump, set()
        for card in dict.fromkeys(reversed(cards)):
            suit = trump.suits[card]
            leads = bool(view.trick and view.trick.is_beaten_by((card,), trump))
            rank = min(self.above[card], (4 if suit == TRUMPS else 2) * view.rules.deck_count + 1)
            special = card if card in self.special else None
            kind = (suit, rank, points([card]), cards.count(card), leads, special)
            if kind not in kinds:
                kinds.add(kind)
                yield (card,)

    def _follows(self, trick: Trick) -> Iterator[Sequence[Card]]:
        hand, owed = self.view.hand, self.view.duty
        if owed.size == 1:
            yield from self._singles(owed.held or hand)
            return
        # A follow may keep, ignore or give points, and may discard low cards or a short suit.
        for point_cost in (1, 0, -1):
            for length in (0, 1.5) if len(owed.held) < owed.size else (0,):
                costs = {card: self._worth(card, point_cost, length) for card in hand}
                yield following.cheapest(hand, owed, costs.__getitem__)
                if not length:
                    yield from winning_follows(hand, trick, owed, costs.__getitem__)
        for change in (_DECISIVE_COST, -_DECISIVE_COST) if self.special else ():
            costs = {c: self._worth(c, 1, 0) + change * (c in self.special) for c in hand}
            yield following.cheapest(hand, owed, costs.__getitem__)

    def _worth(self, card: Card, point_cost: float, length: float) -> float:
        """Return the rough worth of keeping a card, given costs for a point and for suit length."""
        trump, above = self.view.trump, self.above[card]
        held = self._suits[trump.suits[card]]
        worth = trump.steps[card] / 100 + point_cost * points([card]) + 3 * (held.count(card) > 1)
        if trump.suits[card] == TRUMPS:
            return worth + 6 + 10 * 0.8**above + 8 * length
        return worth + 6 * 0.4**above + length * len(held)
