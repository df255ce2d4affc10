"""The expert's burial: what the kept hand can do, against the points that it puts at stake."""

from collections.abc import Iterator
from itertools import combinations

from games.cards.deck import Card, without
from games.shengji.trumps import TRUMPS, points
from games.tractor.bots.counting import Count
from games.tractor.bots.holding import Holding
from games.tractor.bots.weights import WEIGHTS, Factor, Measures, Weighed, best_first, weigh
from games.tractor.rules import KITTY_SIZE
from games.tractor.view import TractorView

PRICES = (1, 0.1, -0.5)
"""Of a buried point, when the candidates are made: shunned, ignored and sought."""


class Burier:
    kind = "bury"

    def __init__(self, view: TractorView) -> None:
        self.view, self.trump, self.count = view, view.trump, Count(view)
        self.holding = Holding(self.count)

    def ranked(self) -> list[Weighed]:
        return best_first(map(self.weigh, self.candidates()))

    def weigh(self, burial: tuple[Card, ...]) -> Weighed:
        return weigh(burial, self.measures(burial), WEIGHTS[self.kind], len(self.view.hand))

    def measures(self, burial: tuple[Card, ...]) -> Measures:
        measures = self.holding.measures(burial, points(burial))
        measures[Factor.KITTY]["buried"] = points(burial)
        return measures

    def candidates(self) -> list[tuple[Card, ...]]:
        return list(dict.fromkeys(self._burials()))

    def _burials(self) -> Iterator[tuple[Card, ...]]:
        holding = self.holding
        suits = [holding.suits[suit] for suit in holding.plain_suits]
        # A winner is cashed before its suit is ruffed, and so may a pair be.
        losers = [[card for card in suit if holding.above[card]] for suit in suits]
        singles = [[card for card in suit if card not in holding.paired] for suit in losers]
        for emptied in (losers, singles):
            for count in range(4):
                for chosen in combinations(filter(None, emptied), count):
                    gone = [card for suit in chosen for card in suit]
                    if len(gone) <= KITTY_SIZE:
                        yield from (self._filled(gone, price) for price in PRICES)

    def _filled(self, gone: list[Card], price: float) -> tuple[Card, ...]:
        holding, trump = self.holding, self.trump

        def worth(card: Card) -> float:
            if trump.suits[card] == TRUMPS:
                return 30 + trump.steps[card]
            strength = trump.steps[card] / 3 if holding.above[card] else 16
            return strength + 6 * (card in holding.paired) + price * points([card])

        rest = sorted(without(self.view.hand, gone), key=worth)
        return trump.in_order(gone + rest[: KITTY_SIZE - len(gone)])
