"""The coach on burying."""

from functools import cached_property

from games.cards.deck import Card, without
from games.core.moves import Action
from games.core.text import Text
from games.core.text import gettext_noop as _
from games.friends.bots.calling import Caller
from games.friends.bots.expert.burying import BurialEvaluator
from games.friends.bots.expert.options import Factor, ScoredOption
from games.friends.coach.explanations import MIN_MARGIN_POINTS, Explainer
from games.friends.coach.facts import Estimate, Fact, Known
from games.friends.coach.kept_cards import KeptCards
from games.shengji import words
from games.shengji.state import action
from games.shengji.trumps import TRUMPS, points

MAX_OPTIONS = 3


class BurialExplainer(Explainer[ScoredOption]):
    @cached_property
    def evaluator(self) -> BurialEvaluator:
        return BurialEvaluator(self.view)

    def shortlist(self) -> list[ScoredOption]:
        """Return the best burial, then the best that differ in their voids or in burying points."""
        kinds: dict[object, ScoredOption] = {}
        for option in self.evaluator.ranked():
            kinds.setdefault((*self._emptied(option), points(option.cards) > 0), option)
        return list(kinds.values())[:MAX_OPTIONS]

    def option(self, move: Action) -> ScoredOption:
        return self.evaluator.score(self.view.trump.in_order(move.split()[1:]))

    def action(self, option: ScoredOption) -> Action:
        return action("bury", option.cards)

    def name(self, option: ScoredOption) -> Text:
        return Text(_("that burial"))

    def names(self, mine: ScoredOption, best: ScoredOption) -> tuple[Text, Text]:
        return self._only_in(mine, best), self._only_in(best, mine)

    def versus(self, rival: ScoredOption, reason: Text) -> Text:
        return Text(_("Compared with the next best burial: %(reason)s"), reason=reason)

    def pieces(self, option: ScoredOption) -> tuple[Card, ...]:
        return option.cards

    def facts(self, option: ScoredOption) -> list[Fact]:
        trumps, buried = len(self.evaluator.hand.kept(option.cards)[TRUMPS]), points(option.cards)
        return [
            *(Fact(Known.EMPTIES, suit=suit, count=trumps) for suit in self._emptied(option)[:1]),
            Fact(Known.STAKE, points=buried, count=trumps)
            if buried
            else Fact(Known.NOTHING_BURIED),
        ]

    def advantage(self, better: ScoredOption, worse: ScoredOption) -> list[Fact]:
        kept = KeptCards(self.evaluator.hand, better.cards, worse.cards)
        own = {Factor.KITTY: self._kitty, Factor.CALLS: self._calls}
        for factor in better.advantages(worse, MIN_MARGIN_POINTS):
            if facts := own[factor](kept) if factor in own else kept.explain(factor):
                return facts
        return []

    def _kitty(self, kept: KeptCards) -> list[Fact]:
        if more := points(kept.better) - points(kept.worse):
            return [
                Fact(Estimate.BURIES_MORE if more > 0 else Known.BURIES_FEWER, points=abs(more))
            ]
        return [Fact(Known.KEEPS_FOR_LAST, kept.saved_trumps[:1])] if kept.saved_trumps else []

    def _calls(self, kept: KeptCards) -> list[Fact]:
        better, worse = (
            Caller(self.view, without(self.view.hand, burial), burial)
            for burial in (kept.better, kept.worse)
        )
        for call in self.evaluator.planned_calls:
            if (entries := better.entries(call.card)) and not worse.entries(call.card):
                return [Fact(Known.KEEPS_ENTRY, (entries[-1],), call=call)]
        return []

    def _emptied(self, option: ScoredOption) -> list[str]:
        hand, kept = self.evaluator.hand, self.evaluator.hand.kept(option.cards)
        return [suit for suit in kept if suit != TRUMPS and hand.suits[suit] and not kept[suit]]

    def _only_in(self, option: ScoredOption, other: ScoredOption) -> Text:
        cards = KeptCards(self.evaluator.hand, other.cards, option.cards).saved
        return Text(_("to bury %(cards)s"), cards=words.named(cards, len(cards)))
