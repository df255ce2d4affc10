"""Facts about what a play or a burial leaves in the hand, and its rival does not."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from games.cards.deck import Card, without
from games.shengji.coach.facts import Fact, Known
from games.shengji.trumps import TRUMPS, points
from games.shengji.view import ShengjiView


def kept_by_suit(view: ShengjiView, gone: Sequence[Card]) -> dict[str, list[Card]]:
    kept = without(view.hand, gone)
    return {suit: view.trump.of_suit(kept, suit) for suit in view.trump.suits_in_play}


@dataclass(frozen=True)
class KeptCards:
    view: ShengjiView
    unseen: Sequence[Card]
    better: tuple[Card, ...]
    worse: tuple[Card, ...]

    @property
    def saved(self) -> tuple[Card, ...]:
        """Return the cards that only the worse option gives up, the highest of a suit first."""
        return self.view.trump.in_order((Counter(self.worse) - Counter(self.better)).elements())

    @property
    def saved_trumps(self) -> tuple[Card, ...]:
        return tuple(self.view.trump.of_suit(self.saved, TRUMPS))

    def above(self, card: Card) -> int:
        """Count the unseen cards of the card's suit that beat it."""
        trump = self.view.trump
        rivals = trump.of_suit(self.unseen, trump.suits[card])
        return sum(trump.steps[rival] > trump.steps[card] for rival in rivals)

    def high_card(self) -> list[Fact]:
        return self._highest([card for card in self.saved if card not in self.saved_trumps])

    def point_cards(self) -> list[Fact]:
        saved = tuple(card for card in self.saved if points([card]))
        return [Fact(Known.KEEPS_POINTS, saved, points=points(saved))] if saved else []

    def widest_set(self) -> list[Fact]:
        held = self.view.hand
        sets = [(card,) * (held.count(card) - self.better.count(card)) for card in self.saved]
        widest = max(sets, key=lambda each: (len(each), -self.above(each[0])), default=())
        if len(widest) < 2:
            return []
        is_spent_whole = self.worse.count(widest[0]) == held.count(widest[0])
        return [Fact(Known.KEEPS_SET if is_spent_whole else Known.KEEPS_TOGETHER, widest)]

    def trumps(self) -> list[Fact]:
        left, otherwise = (kept_by_suit(self.view, g)[TRUMPS] for g in (self.better, self.worse))
        if len(left) > len(otherwise):
            return [Fact(Known.KEEPS_TRUMPS, self.saved_trumps, count=len(left))]
        return self._highest(self.saved_trumps)

    def void(self) -> list[Fact]:
        better, worse = (kept_by_suit(self.view, gone) for gone in (self.better, self.worse))
        shorter = [s for s in better if s != TRUMPS and len(better[s]) < len(worse[s])]
        if not (shorter and better[TRUMPS]):
            return []
        suit = min(shorter, key=lambda each: len(better[each]))
        if better[suit]:
            return [Fact(Known.SHORTENS, suit=suit, count=len(better[suit]))]
        return [Fact(Known.EMPTIES, suit=suit, count=len(better[TRUMPS]))]

    def last_trick_trump(self) -> list[Fact]:
        return [Fact(Known.KEEPS_FOR_LAST, self.saved_trumps[:1])] if self.saved_trumps else []

    def _highest(self, cards: Sequence[Card]) -> list[Fact]:
        """Return the best of the cards, unless the better option spends a higher of its suit."""
        trump, spent = self.view.trump, Counter(self.better) - Counter(self.worse)
        cards = [
            card
            for card in cards
            if all(
                trump.steps[c] < trump.steps[card] for c in trump.of_suit(spent, trump.suits[card])
            )
        ]
        if not cards:
            return []
        card = min(cards, key=self.above)
        above = self.above(card)
        # A level card bears a plain suit's name, so "its suit" would point to the wrong cards.
        if trump.suits[card] == TRUMPS:
            claim = Known.KEEPS_HIGH_TRUMP if above else Known.KEEPS_TOP_TRUMP
        else:
            claim = Known.KEEPS_HIGH if above else Known.KEEPS_TOP
        return [Fact(claim, (card,), count=above)]
