"""The coach on burying."""

from collections.abc import Callable
from functools import cached_property

from games.core.moves import Action
from games.shengji.coach.burials import BaseBurialExplainer
from games.shengji.coach.facts import Fact
from games.shengji.coach.kept_cards import KeptCards
from games.shengji.trumps import ACE, TRUMPS
from games.tractor.bots.expert.burying import BurialEvaluator
from games.tractor.bots.expert.weights import ScoredOption
from games.tractor.coach.facts import TractorKnown
from games.tractor.coach.terms import Term, Terms
from games.tractor.view import TractorView


class BurialExplainer(BaseBurialExplainer[TractorView, ScoredOption]):
    @cached_property
    def evaluator(self) -> BurialEvaluator:
        return BurialEvaluator(self.view)

    @cached_property
    def terms(self) -> Terms:
        return Terms(self.evaluator)

    def ranked(self) -> list[ScoredOption]:
        return self.evaluator.ranked()

    def option(self, move: Action) -> ScoredOption:
        return self.evaluator.score(self.view.trump.in_order(move.split()[1:]))

    def voids(self, option: ScoredOption) -> list[Fact]:
        """Add the suits that are left with only winners, which are not voids until they are led."""
        analysis, kept = self.evaluator.analysis, self.evaluator.analysis.kept(option.cards)
        return super().voids(option) + [
            Fact(TractorKnown.ONLY_WINNERS, kept[suit], suit=suit)
            for suit in analysis.plain_suits
            if 0 < len(kept[suit]) < len(analysis.suits[suit])
            and not any(map(analysis.above.get, kept[suit]))
        ]

    def facts(self, option: ScoredOption) -> list[Fact]:
        keeps_the_best = [] if self.drawbacks(option) else [Fact(TractorKnown.KEEPS_THE_BEST)]
        return super().facts(option) + keeps_the_best

    def drawbacks(self, option: ScoredOption) -> list[Fact]:
        """Return the most costly kind of good card that is buried."""
        trump, buried = self.view.trump, option.cards
        paired = [card for card in buried if card in self.evaluator.analysis.paired]
        losses = {
            TractorKnown.BURIES_TRUMPS: trump.of_suit(buried, TRUMPS),
            TractorKnown.BURIES_TOP: [card for card in buried if trump.height(card) == ACE],
            TractorKnown.BURIES_PAIR: paired[:1] * 2,
        }
        return [Fact(claim, tuple(cards)) for claim, cards in losses.items() if cards][:1]

    def advantage(self, better: ScoredOption, worse: ScoredOption) -> list[Fact]:
        kept = KeptCards(self.view, self.evaluator.count.unseen, better.cards, worse.cards)
        explain: dict[Term, Callable[[KeptCards], list[Fact]]] = {
            Term.POINTS: self.better_kitty,
            Term.SETS: KeptCards.widest_set,
            Term.HIGH_CARDS: KeptCards.high_card,
            Term.TRUMPS: KeptCards.trumps,
            Term.VOID: lambda _: self._further_void(better, worse) or kept.void(),
        }
        ahead = self.terms.advantages(better.cards, worse.cards)
        return next(filter(None, (explain[term](kept) for term in ahead)), [])

    def _further_void(self, better: ScoredOption, worse: ScoredOption) -> list[Fact]:
        shared = {fact.suit for fact in self.voids(worse)}
        return [fact for fact in self.voids(better) if fact.suit not in shared][:1]
