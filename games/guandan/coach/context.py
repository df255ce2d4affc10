"""`OptionContext`: one option together with the ranking that the coach compares it against."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from games.core.moves import Seat
from games.guandan.bots.expert.evaluation import Evaluator, Factor, ScoredPlay
from games.guandan.coach.breaks import broken
from games.guandan.coach.counting import CardCount
from games.guandan.coach.facts import Estimate, Fact, Known
from games.guandan.readings import Play, Reading

MIN_NOTABLE = 0.25
"""A factor smaller than this is not worth a sentence."""
LIKELY = 0.65
NEARLY_OUT = 10


class Remark(NamedTuple):
    fact: Fact
    is_against: bool = False


class OptionContext:
    def __init__(
        self,
        evaluator: Evaluator,
        ranked: Sequence[ScoredPlay],
        option: ScoredPlay,
        count: CardCount | None = None,
    ) -> None:
        self.evaluator, self.ranked, self.option = evaluator, ranked, option
        self.view, self.odds, self.best = evaluator.view, evaluator.odds, ranked[0]
        self.count = count or CardCount(self.view)
        self.is_best = option == self.best

    def for_option(self, other: ScoredPlay) -> "OptionContext":
        return OptionContext(self.evaluator, self.ranked, other, self.count)

    @property
    def play(self) -> Play:
        assert self.option.play
        return self.option.play

    @property
    def runner_up(self) -> ScoredPlay | None:
        """Return the second option on show, which is the best one with another reading."""
        first = self.best.play and self.best.play.reading
        return next((o for o in self.ranked if (o.play and o.play.reading) != first), None)

    @cached_property
    def breaks(self) -> Play | None:
        afterwards = (*self.option.rest, self.play)
        return broken(self.evaluator.plan, self.play.cards, afterwards, self.view.wild)

    def value(self, factor: Factor) -> float:
        return self.option.factors.get(factor, 0)

    def advantage(self, factor: Factor, other: ScoredPlay) -> float:
        """Return how much more this option scores than the other in that factor."""
        return self.value(factor) - other.factors.get(factor, 0)

    def is_worth_praise(self, factor: Factor) -> bool:
        """Return whether this option is nearly as good as the best, and beats it in a factor."""
        is_close = self.best.score - self.option.score < 2 * MIN_NOTABLE
        return is_close and self.advantage(factor, self.best) > 0

    def is_nearly_out(self, seat: Seat) -> bool:
        return self.view.held[seat] <= NEARLY_OUT

    def goes_out(self, seat: Seat, reading: Reading) -> float:
        """Return the expert's chance that a seat goes out on a play, or 0 if it cannot."""
        chance = self.odds.goes_out(seat, reading)
        return chance if chance and self.count.may_go_out(seat, reading) else 0

    def fact(
        self,
        claim: Known | Estimate,
        seat: Seat | None = None,
        group: Play | None = None,
        other: ScoredPlay | None = None,
    ) -> Fact:
        """Return a fact about this option, which may name a seat, a group and another option."""
        fact = Fact(
            claim,
            self.option.play,
            group=group,
            plan=self.evaluator.plan,
            rest=self.option.rest,
            top=self.view.against,
            seat=seat,
            held=0 if seat is None else self.view.held[seat],
        )
        return replace(fact, other=other.play, other_rest=other.rest) if other else fact

    def praise(self, claim: Known | Estimate, seat: Seat | None = None) -> Remark:
        return Remark(self.fact(claim, seat))

    def warn(self, claim: Known | Estimate, seat: Seat | None = None) -> Remark:
        return Remark(self.fact(claim, seat), is_against=True)
