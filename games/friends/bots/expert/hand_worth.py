"""The worth of the cards that a play or a burial leaves in the hand, suit by suit."""

from collections import Counter
from collections.abc import Sequence
from math import exp, prod

from games.cards.deck import Card, without
from games.friends.bots.expert.counting import CardCount
from games.friends.bots.expert.options import Factor, Factors
from games.friends.bots.expert.weights import Weights, round_points
from games.shengji.trumps import TRUMPS, points
from games.shengji.units import SINGLE

ENOUGH_TRUMPS = 4
"""With this many trumps, every void can be used for a ruff."""


class HandWorth:
    def __init__(self, count: CardCount, with_me: Sequence[float], weights: Weights) -> None:
        self.count, self.view, self.trump, self.weights = count, count.view, count.trump, weights
        view, trump, steps = self.view, self.trump, self.trump.steps
        self.round, self.with_me = round_points(view.rules), with_me
        self.suits = {s: tuple(trump.of_suit(view.hand, s)) for s in trump.suits_in_play}
        self.above = {
            card: sum(steps[other] > steps[card] for other in count.outstanding(trump.suits[card]))
            for card in set(view.hand)
        }
        """This counts, for each card in the hand, the unseen cards of its suit that beat it."""
        self._unruffed: dict[str, float] = {}
        self._by_suit: dict[tuple[Card, ...], Factors] = {}
        self._set_worths: dict[tuple[Card, int], float] = {}

    def kept(self, gone: Sequence[Card]) -> dict[str, tuple[Card, ...]]:
        """Return the hand without those cards, by suit."""
        kept = dict(self.suits)
        for card in gone:
            suit = self.trump.suits[card]
            kept[suit] = tuple(without(kept[suit], [card]))
        return kept

    def change(self, gone: Sequence[Card]) -> Factors:
        """Return how the hand's worth changes when those cards leave it."""
        kept, change = self.kept(gone), dict.fromkeys(Factor, 0.0)
        for suit, cards in kept.items():
            if len(cards) < len(self.suits[suit]):
                for factor, worth in self._suit(self.suits[suit]).items():
                    change[factor] -= worth
                for factor, worth in self._suit(cards).items():
                    change[factor] += worth
        change[Factor.VOID] = self._voids(kept)
        return change

    def winners(self, gone: Sequence[Card]) -> float:
        """Return the worth of the kept plain cards that need the lead in order to win."""
        plain = (self._suit(cards) for suit, cards in self.kept(gone).items() if suit != TRUMPS)
        return sum(each[Factor.HIGH_CARDS] + each[Factor.SETS] for each in plain if each)

    def last_trick_chance(self, gone: Sequence[Card]) -> float:
        """Return the chance that the kept cards hold the winner of the last trick."""
        if not (trumps := self.kept(gone)[TRUMPS]):
            return 0
        held, out = len(self.view.hand) - len(gone), len(self.count.outstanding(TRUMPS))
        # With many tricks to go, the higher trumps will mostly have been played by then.
        best: float = 0.8 ** (self.above[trumps[0]] * 6 / (held + 1))
        return 0.7 * best + 0.3 * len(trumps) / (len(trumps) + out / len(self.count.others))

    def unruffed(self, suit: str) -> float:
        """Return the chance that no opponent can ruff a single card of the suit."""
        if suit not in self._unruffed:
            self._unruffed[suit] = prod(
                1 - self.count.ruffs(seat, suit, (SINGLE,)) * (1 - self.with_me[seat])
                for seat in self.count.others
            )
        return self._unruffed[suit]

    def _suit(self, cards: tuple[Card, ...]) -> Factors:
        if cards and cards not in self._by_suit:
            self._by_suit[cards] = self._worth(cards, self.trump.suits[cards[0]])
        return self._by_suit.get(cards, {})

    def _worth(self, cards: tuple[Card, ...], suit: str) -> Factors:
        weights, steps = self.weights, self.trump.steps
        rounds = len(self.count.outstanding(suit)) / len(self.count.others)
        # Of two cards that are otherwise worth the same, the higher is kept.
        height = sum(steps[card] for card in cards) / 200
        if suit == TRUMPS:
            wins = [exp(-self.above[card] / (0.6 * rounds + 0.5)) for card in cards]
            kind, worth = Factor.TRUMPS, weights.trump * len(cards) + weights.top_trump * sum(wins)
        else:
            live = 0.25 + 0.75 * self.unruffed(suit)
            wins = [live * 0.5 ** self.above[card] * 0.8**n for n, card in enumerate(cards)]
            kind, worth = Factor.HIGH_CARDS, weights.winner * sum(wins)
        kept = weights.kept_point + 0.1 * (suit == TRUMPS)
        both = zip(cards, wins, strict=True)
        sets = {card: width for card, width in Counter(cards).items() if width > 1}
        tops = {steps[card] for card in sets}
        links = sum(step + 1 in tops for step in tops)
        in_sets = sum(self._set(*each) for each in sets.items()) + 2 * weights.set_card * links
        return {
            kind: self.round * worth + height,
            Factor.SETS: self.round * in_sets,
            Factor.POINTS: sum(points([card]) * (kept + 0.3 * win) for card, win in both),
        }

    def _set(self, card: Card, width: int) -> float:
        if (card, width) not in self._set_worths:
            wins = self.count.unbeaten((card,) * width)
            worth = self.weights.set_card + self.weights.winning_set_card * wins
            # A set is worth less as the hand ends, with fewer chances to lead it.
            self._set_worths[card, width] = width * worth * min(1, 0.4 + len(self.view.hand) / 20)
        return self._set_worths[card, width]

    def _voids(self, kept: dict[str, tuple[Card, ...]]) -> float:
        ruffers, worth = min(1, len(kept[TRUMPS]) / ENOUGH_TRUMPS), 0.0
        for suit, cards in kept.items():
            if suit != TRUMPS:
                rounds = len(self.count.outstanding(suit)) / len(self.count.others)
                worth += 0.6 ** len(cards) * min(1, rounds / 4)
        return self.round * self.weights.void * ruffers * worth
