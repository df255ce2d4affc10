"""Turning a decision's ranked options and their facts into advice and verdicts."""

from abc import ABC, abstractmethod
from dataclasses import replace
from functools import cached_property
from typing import Generic, Protocol, TypeVar

from games.cards.deck import Card
from games.core.coaching import Advice, Verdict
from games.core.moves import Action
from games.core.text import Text
from games.shengji.coach.facts import Badge, Estimate, Fact, Judgement, Quote
from games.shengji.coach.wording import Wording
from games.shengji.view import ShengjiView

MIN_MARGIN_POINTS = 0.25
"""A smaller advantage is not worth a sentence."""
MIN_GAP_POINTS = 1.5
"""A smaller difference is too small to call one option better."""


class Scored(Protocol):
    @property
    def score(self) -> float: ...


ViewT = TypeVar("ViewT", bound=ShengjiView)
OptionT = TypeVar("OptionT", bound=Scored)


class Explainer(ABC, Generic[ViewT, OptionT]):
    """The coach for one kind of decision."""

    quote = Quote.MY_WAY
    """This introduces a fact about the best option. `INSTEAD` also names that option."""

    def __init__(self, view: ViewT, wording: Wording) -> None:
        self.view, self.wording = view, wording

    @abstractmethod
    def shortlist(self) -> list[OptionT]:
        """Return the options to show, with the expert's own choice first."""

    @abstractmethod
    def option(self, move: Action) -> OptionT:
        """Return any legal move as a scored option."""

    def unranked_option(self, move: Action) -> OptionT:
        """Return the move as an option whose score need not compare with the others'."""
        return self.option(move)

    @abstractmethod
    def action(self, option: OptionT) -> Action | None: ...

    @abstractmethod
    def facts(self, option: OptionT) -> list[Fact]:
        """Return what the option does, whatever the others are."""

    @abstractmethod
    def advantage(self, better: OptionT, worse: OptionT) -> list[Fact]:
        """Return what most puts one option ahead of another, or nothing if that is too slight."""

    def drawbacks(self, option: OptionT) -> list[Fact]:
        """Return what speaks against the option, which must not pass for a reason to choose it."""
        return []

    def stakes(self, option: OptionT) -> list[Fact]:
        """Return those of the option's facts that no verdict may leave out."""
        return []

    def pieces(self, option: OptionT) -> tuple[Card, ...]:
        return ()

    def badges(self, option: OptionT) -> list[Fact]:
        return []

    def versus(self, rival: OptionT, reason: Fact) -> Fact:
        return Fact(Quote.VERSUS, rival_move=self.action(rival), reason=reason)

    def my_way(self, best: OptionT, reason: Fact) -> Fact:
        """Quote a fact about the best option beside another, so that nobody mixes the two up."""
        quoted = replace(reason, is_about_rival=True)
        return Fact(self.quote, rival_move=self.action(best), reason=quoted)

    def cost(self, option: OptionT) -> Fact:
        if (gap := self._gap(option)) < MIN_GAP_POINTS:
            return Fact(Estimate.AS_GOOD)
        return Fact(Estimate.COSTS, points=round(gap))

    @cached_property
    def options(self) -> list[OptionT]:
        return self.shortlist()

    def advise(self) -> list[Advice]:
        """Return the options, or nothing while it is best to wait for more cards."""
        best, say, advice = self.options[0], self.wording.say_all, []
        for option in self.options if self.action(best) else ():
            if not (move := self.action(option)):
                continue
            reasons = self._for_best() if option is best else self._for_other(option)
            badges = [Fact(Badge.RECOMMENDED)] * (option is best) + self.badges(option)
            label = self.wording.label(move)
            advice.append(Advice(move, say(reasons), label, self.pieces(option), say(badges)))
        return advice

    def describe(self, move: Action) -> Advice:
        """Return what any legal move does, with no word on how good it is."""
        option, say = self.unranked_option(move), self.wording.say_all
        reasons = say([*self.facts(option), *self.drawbacks(option)])
        label = self.wording.label(move)
        return Advice(move, reasons, label, self.pieces(option), say(self.badges(option)))

    def contrast(self, move: Action, better: Action) -> tuple[Text, ...]:
        """Return what a move does, and what counts for a better one that the search has found.

        The expert may rank the two the other way, so only what favours the better one is quoted.
        """
        option, best = self.unranked_option(move), self.unranked_option(better)
        return self.wording.say_all(dict.fromkeys(self._with_stakes(option, best)))

    def assess(self, move: Action) -> Verdict | None:
        best, mine = self.options[0], self.option(move)
        chosen, advised, gap = self.action(mine), self.action(best), self._gap(mine)
        if mine == best:
            claim, reasons = Judgement.SAME, self._for_best()[:1]
        elif gap < MIN_GAP_POINTS:
            claim, reasons = Judgement.AS_GOOD, []
        else:
            name = self.wording.move_name
            is_named_alike = name(chosen, advised) == name(advised, chosen)
            claim = Judgement.WORSE_CARDS if is_named_alike else Judgement.WORSE
            # The cost comes first, or it would seem to be about the coach's own move.
            reasons = [self.cost(mine), *self._with_stakes(mine, best)]
        text = self.wording.say(Fact(claim, move=chosen, rival_move=advised))
        said = self.wording.say_all(dict.fromkeys([*reasons, *self.stakes(mine)]))
        return Verdict(gap < MIN_GAP_POINTS, text, said, round(max(0, gap), 2))

    def _gap(self, option: OptionT) -> float:
        return self.options[0].score - option.score

    def _for_best(self) -> list[Fact]:
        """Return first what puts the best option ahead of the next, and then what it does."""
        best, *others = self.options
        facts = self.facts(best)
        drawbacks = [Fact(Quote.DRAWBACK, reason=fact) for fact in self.drawbacks(best)]
        if not others:
            return facts + drawbacks
        if not (why := self.advantage(best, others[0])):
            is_close = self._gap(others[0]) < MIN_GAP_POINTS
            return [*facts, *drawbacks, Fact(Estimate.CLOSE if is_close else Estimate.ON_THE_WHOLE)]
        said = {fact.claim for fact in why}
        if Estimate.BETTER_CHANCE in said:
            facts = [fact for fact in facts if fact.chance != why[0].chance]
        first, *rest = *why, *(fact for fact in facts if fact.claim not in said)
        return [self.versus(others[0], first), *rest, *drawbacks]

    def _for_other(self, option: OptionT) -> list[Fact]:
        """If the option is about as good as the best, say first what makes up for its lack."""
        against = self._against(option)
        is_close = self._gap(option) < MIN_GAP_POINTS
        merits = self.advantage(option, self.options[0])[:1] if is_close else []
        said = {fact.claim for fact in against}
        merits = [fact for fact in merits if fact.claim not in said]
        if merits and merits[0].claim is Estimate.BETTER_CHANCE:
            against = [fact for fact in against if fact.claim is not Estimate.CHANCE]
        return [*merits, *against]

    def _against(self, option: OptionT) -> list[Fact]:
        return [*self._set_against(option, self.options[0]), self.cost(option)]

    def _with_stakes(self, option: OptionT, best: OptionT) -> list[Fact]:
        said = self._set_against(option, best)
        return [*said, *(self.my_way(best, f) for f in self.stakes(best) if f not in said)]

    def _set_against(self, option: OptionT, best: OptionT) -> list[Fact]:
        own = [*self.facts(option), *self.drawbacks(option)]
        why = [fact for fact in self.advantage(best, option) if fact not in own]
        return [*own, *(self.my_way(best, fact) for fact in why[:1]), *why[1:]]
