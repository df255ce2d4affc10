"""Facts about what a play or a burial leaves in the hand, and its rival does not."""

from collections import Counter
from dataclasses import dataclass

from games.cards.deck import Card
from games.friends.bots.expert.hand_worth import HandWorth
from games.friends.bots.expert.options import Factor
from games.friends.coach.facts import Fact, Known
from games.shengji.trumps import TRUMPS


@dataclass(frozen=True)
class KeptCards:
    hand: HandWorth
    better: tuple[Card, ...]
    worse: tuple[Card, ...]

    @property
    def saved(self) -> tuple[Card, ...]:
        """Return the cards that only the worse option gives up, the highest of a suit first."""
        return self.hand.trump.in_order((Counter(self.worse) - Counter(self.better)).elements())

    @property
    def saved_trumps(self) -> tuple[Card, ...]:
        return tuple(self.hand.trump.of_suit(self.saved, TRUMPS))

    def explain(self, factor: Factor) -> list[Fact]:
        if factor is Factor.HIGH_CARDS:
            return self._highest([card for card in self.saved if card not in self.saved_trumps])
        if factor is Factor.SETS:
            return self._set()
        if factor is Factor.VOID:
            return self._void() or self._trumps()
        return self._trumps() if factor is Factor.TRUMPS else []

    def _highest(self, cards: list[Card]) -> list[Fact]:
        if not cards:
            return []
        card = min(cards, key=self.hand.above.__getitem__)
        above = self.hand.above[card]
        return [Fact(Known.KEEPS_HIGH if above else Known.KEEPS_TOP, (card,), count=above)]

    def _set(self) -> list[Fact]:
        held = self.hand.view.hand
        sets = [(card,) * (held.count(card) - self.better.count(card)) for card in self.saved]
        widest = max(sets, key=lambda each: (len(each), -self.hand.above[each[0]]), default=())
        if len(widest) < 2:
            return []
        is_spent_whole = self.worse.count(widest[0]) == held.count(widest[0])
        return [Fact(Known.KEEPS_SET if is_spent_whole else Known.KEEPS_TOGETHER, widest)]

    def _trumps(self) -> list[Fact]:
        left, otherwise = (len(self.hand.kept(gone)[TRUMPS]) for gone in (self.better, self.worse))
        if left > otherwise:
            return [Fact(Known.KEEPS_TRUMPS, self.saved_trumps, count=left)]
        return self._highest(list(self.saved_trumps))

    def _void(self) -> list[Fact]:
        better, worse = self.hand.kept(self.better), self.hand.kept(self.worse)
        shorter = [s for s in better if s != TRUMPS and len(better[s]) < len(worse[s])]
        if not (shorter and better[TRUMPS]):
            return []
        suit = min(shorter, key=lambda each: len(better[each]))
        if better[suit]:
            return [Fact(Known.SHORTENS, suit=suit, count=len(better[suit]))]
        return [Fact(Known.EMPTIES, suit=suit, count=len(better[TRUMPS]))]
