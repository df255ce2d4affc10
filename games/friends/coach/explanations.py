"""Turning a decision's ranked options and their facts into advice and verdicts."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cached_property
from typing import Generic, Protocol, TypeVar

from games.cards.deck import Card
from games.core.coaching import Advice, Verdict
from games.core.moves import Action
from games.core.text import Text
from games.core.text import gettext_noop as _
from games.friends.coach.facts import Estimate, Fact
from games.friends.coach.labels import label
from games.friends.view import FriendsView
from games.shengji.coach import verdicts
from games.shengji.coach.labels import RECOMMENDED

MIN_MARGIN_POINTS = 0.25
"""A smaller advantage is not worth a sentence."""


class Scored(Protocol):
    @property
    def score(self) -> float: ...


OptionT = TypeVar("OptionT", bound=Scored)


class Explainer(ABC, Generic[OptionT]):
    """The coach for one kind of decision."""

    def __init__(self, view: FriendsView) -> None:
        self.view = view

    @abstractmethod
    def shortlist(self) -> list[OptionT]:
        """Return the options to show, with the expert's own choice first."""

    @abstractmethod
    def option(self, move: Action) -> OptionT:
        """Return any legal move as a scored option."""

    @abstractmethod
    def action(self, option: OptionT) -> Action | None: ...

    @abstractmethod
    def name(self, option: OptionT) -> Text:
        """Return the words for the option that follow "You chose"."""

    @abstractmethod
    def facts(self, option: OptionT) -> list[Fact]:
        """Return what the option does, whatever the others are."""

    @abstractmethod
    def advantage(self, better: OptionT, worse: OptionT) -> list[Fact]:
        """Return what most puts one option ahead of another, or nothing if that is too slight."""

    def pieces(self, option: OptionT) -> tuple[Card, ...]:
        return ()

    def badges(self, option: OptionT) -> tuple[Text, ...]:
        return ()

    def versus(self, rival: OptionT, reason: Text) -> Text:
        return Text(_("Compared with %(rival)s: %(reason)s"), rival=self.name(rival), reason=reason)

    @cached_property
    def options(self) -> list[OptionT]:
        return self.shortlist()

    def advise(self) -> list[Advice]:
        """Return the options, or nothing while it is best to wait for more cards."""
        best, advice = self.options[0], []
        for option in self.options if self.action(best) else ():
            if not (move := self.action(option)):
                continue
            if option is best:
                reasons, badges = self._for_best(), (RECOMMENDED, *self.badges(option))
            else:
                reasons = [
                    *self._against(option),
                    verdicts.cost_sentence(best.score - option.score),
                ]
                badges = self.badges(option)
            name = label(self.view, move)
            advice.append(Advice(move, tuple(reasons), name, self.pieces(option), badges))
        return advice

    def assess(self, move: Action) -> Verdict | None:
        best, mine = self.options[0], self.option(move)
        if mine == best:
            return verdicts.agree(self.name(mine), self._for_best())
        gap = best.score - mine.score
        return verdicts.compare(*self.names(mine, best), gap, self._against(mine))

    def names(self, mine: OptionT, best: OptionT) -> tuple[Text, Text]:
        return self.name(mine), self.name(best)

    def _for_best(self) -> list[Text]:
        """Return first what puts the best option ahead of the next, and then what it does."""
        best, *others = self.options
        facts = self.facts(best)
        if not others:
            return self._texts(facts)
        if not (why := self.advantage(best, others[0])):
            return self._texts([*facts, Fact(Estimate.CLOSE)])
        said = {fact.claim for fact in why}
        said |= {Estimate.CHANCE} if Estimate.BETTER_CHANCE in said else set()
        first, *rest = self._texts([*why, *(fact for fact in facts if fact.claim not in said)])
        return [self.versus(others[0], first), *rest]

    def _against(self, option: OptionT) -> list[Text]:
        why = self._texts(self.advantage(self.options[0], option))
        my_way = [Text(_("My way: %(reason)s"), reason=reason) for reason in why[:1]]
        return [*self._texts(self.facts(option)), *my_way, *why[1:]]

    def _texts(self, facts: Sequence[Fact]) -> list[Text]:
        return [fact.text(self.view) for fact in facts]
