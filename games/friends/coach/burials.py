"""The coach on burying."""

from functools import cached_property

from games.cards.deck import without
from games.core.moves import Action
from games.friends.bots.calling import Caller
from games.friends.bots.expert.burying import BurialEvaluator
from games.friends.bots.expert.options import Factor, ScoredOption
from games.friends.coach.facts import CallFact, FriendsKnown
from games.friends.coach.kept_cards import KEPT_CARDS
from games.friends.view import FriendsView
from games.shengji.coach.burials import BaseBurialExplainer
from games.shengji.coach.explanations import MIN_MARGIN_POINTS
from games.shengji.coach.facts import Fact
from games.shengji.coach.kept_cards import KeptCards


class BurialExplainer(BaseBurialExplainer[FriendsView, ScoredOption]):
    @cached_property
    def evaluator(self) -> BurialEvaluator:
        return BurialEvaluator(self.view)

    def ranked(self) -> list[ScoredOption]:
        return self.evaluator.ranked()

    def option(self, move: Action) -> ScoredOption:
        return self.evaluator.score(self.view.trump.in_order(move.split()[1:]))

    def advantage(self, better: ScoredOption, worse: ScoredOption) -> list[Fact]:
        kept = KeptCards(self.view, self.view.unseen, better.cards, worse.cards)
        explain = KEPT_CARDS | {Factor.KITTY: self.better_kitty, Factor.CALLS: self._calls}
        ahead = better.advantages(worse, MIN_MARGIN_POINTS)
        return next(filter(None, (explain[factor](kept) for factor in ahead)), [])

    def _calls(self, kept: KeptCards) -> list[Fact]:
        better, worse = (
            Caller(self.view, without(self.view.hand, burial), burial)
            for burial in (kept.better, kept.worse)
        )
        for call in self.evaluator.planned_calls:
            if (entries := better.entries(call.card)) and not worse.entries(call.card):
                return [CallFact(FriendsKnown.KEEPS_ENTRY, (entries[-1],), call=call)]
        return []
