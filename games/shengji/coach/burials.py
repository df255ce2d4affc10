"""What both coaches say about burying."""

from abc import abstractmethod
from collections.abc import Iterable

from games.cards.deck import Card
from games.core.moves import Action
from games.shengji.coach.explanations import Explainer, ViewT
from games.shengji.coach.facts import Estimate, Fact, Known, Quote
from games.shengji.coach.kept_cards import KeptCards, kept_by_suit
from games.shengji.coach.plays import CardsT
from games.shengji.state import action
from games.shengji.trumps import TRUMPS, points

MAX_OPTIONS = 3


class BaseBurialExplainer(Explainer[ViewT, CardsT]):
    @abstractmethod
    def ranked(self) -> Iterable[CardsT]: ...

    def shortlist(self) -> list[CardsT]:
        """Return the best burial, then the best that differ in their voids or in burying points."""
        kinds: dict[object, CardsT] = {}
        for option in self.ranked():
            kinds.setdefault((*self.voids(option), points(option.cards) > 0), option)
            if len(kinds) == MAX_OPTIONS:
                break
        return list(kinds.values())

    def action(self, option: CardsT) -> Action:
        return action("bury", option.cards)

    def pieces(self, option: CardsT) -> tuple[Card, ...]:
        return option.cards

    def versus(self, rival: CardsT, reason: Fact) -> Fact:
        return Fact(Quote.VERSUS_NEXT, reason=reason)

    def facts(self, option: CardsT) -> list[Fact]:
        return [*self.voids(option), *(self.stakes(option) or [Fact(Known.NOTHING_BURIED)])]

    def stakes(self, option: CardsT) -> list[Fact]:
        trumps, buried = len(kept_by_suit(self.view, option.cards)[TRUMPS]), points(option.cards)
        claim = Known.STAKE if trumps else Known.UNGUARDED
        return [Fact(claim, points=buried, count=trumps)] if buried else []

    def voids(self, option: CardsT) -> list[Fact]:
        """Return a fact for each plain suit of which the burial takes every card."""
        kept, buried = kept_by_suit(self.view, option.cards), self.view.trump.of_suit
        return [
            Fact(Known.EMPTIES, suit=suit, count=len(kept[TRUMPS]))
            for suit in kept
            if suit != TRUMPS and buried(option.cards, suit) and not kept[suit]
        ]

    def better_kitty(self, kept: KeptCards) -> list[Fact]:
        if more := points(kept.better) - points(kept.worse):
            claim = Estimate.BURIES_MORE if more > 0 else Known.BURIES_FEWER
            return [Fact(claim, points=abs(more))]
        return kept.last_trick_trump()
