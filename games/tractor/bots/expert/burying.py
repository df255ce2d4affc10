"""The expert's burial, scored by the hand that it keeps and the points that it puts at stake."""

from collections.abc import Iterator

from games.cards.deck import Card
from games.shengji.bots import burying
from games.shengji.trumps import TRUMPS, points
from games.tractor.bots.expert.counting import CardCount
from games.tractor.bots.expert.hand_analysis import HandAnalysis
from games.tractor.bots.expert.weights import (
    WEIGHTS,
    Factor,
    Features,
    ScoredOption,
    best_first,
    score_option,
)
from games.tractor.rules import KITTY_SIZE
from games.tractor.view import TractorView

POINT_COSTS = (1, 0.1, -0.5)
"""Candidates are made with each of these costs, to avoid, ignore or seek buried points."""


class BurialEvaluator:
    kind = "bury"

    def __init__(self, view: TractorView) -> None:
        self.view, self.trump, self.count = view, view.trump, CardCount(view)
        self.analysis = HandAnalysis(self.count)

    def ranked(self) -> list[ScoredOption]:
        """Return the candidate burials, the best first."""
        return best_first(map(self.score, self.candidates()))

    def score(self, burial: tuple[Card, ...]) -> ScoredOption:
        return score_option(burial, self.features(burial), WEIGHTS[self.kind], len(self.view.hand))

    def features(self, burial: tuple[Card, ...]) -> Features:
        features = self.analysis.features(burial, points(burial))
        features[Factor.KITTY]["buried"] = points(burial)
        return features

    def candidates(self) -> list[tuple[Card, ...]]:
        return list(dict.fromkeys(self._burials()))

    def _burials(self) -> Iterator[tuple[Card, ...]]:
        """Yield burials that each empty up to three suits of their losers."""
        analysis = self.analysis
        suits = [analysis.suits[suit] for suit in analysis.plain_suits]
        # Winners and pairs can be led before their suit is ruffed, so they need not be buried.
        losers = [[card for card in suit if analysis.above[card]] for suit in suits]
        singles = [[card for card in suit if card not in analysis.paired] for suit in losers]
        for emptied in (losers, singles):
            for gone in burying.emptyings(emptied, 3, KITTY_SIZE):
                yield from (self._filled(gone, point_cost) for point_cost in POINT_COSTS)

    def _filled(self, gone: list[Card], point_cost: float) -> tuple[Card, ...]:
        analysis, trump = self.analysis, self.trump

        def worth(card: Card) -> float:
            if trump.suits[card] == TRUMPS:
                return 30 + trump.steps[card]
            strength = trump.steps[card] / 3 if analysis.above[card] else 16
            return strength + 6 * (card in analysis.paired) + point_cost * points([card])

        return trump.in_order(burying.filled(gone, self.view.hand, KITTY_SIZE, worth))
