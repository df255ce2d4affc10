"""`OptionContext`: one option together with the ranking that the coach compares it against."""

from collections.abc import Sequence
from typing import NamedTuple

from games.core.moves import Seat
from games.core.text import Param, Text
from games.guandan import words
from games.guandan.bots.expert.evaluation import Evaluator, Factor, ScoredPlay
from games.guandan.coach.breaks import broken
from games.guandan.readings import Play

MIN_NOTABLE = 0.25
"""A factor smaller than this is not worth a sentence."""
LIKELY, UNLIKELY = 0.65, 0.35
NEARLY_OUT = 10


class Remark(NamedTuple):
    text: Text
    is_against: bool = False


class OptionContext:
    def __init__(
        self, evaluator: Evaluator, ranked: Sequence[ScoredPlay], option: ScoredPlay
    ) -> None:
        self.evaluator, self.ranked, self.option = evaluator, ranked, option
        self.view, self.odds, self.best = evaluator.view, evaluator.odds, ranked[0]
        self.is_best = option == self.best

    def for_option(self, other: ScoredPlay) -> "OptionContext":
        return OptionContext(self.evaluator, self.ranked, other)

    @property
    def play(self) -> Play:
        assert self.option.play
        return self.option.play

    @property
    def breaks(self) -> Play | None:
        afterwards = (*self.option.rest, self.play)
        return broken(self.evaluator.plan, self.play.cards, afterwards, self.view.wild)

    def value(self, factor: Factor) -> float:
        return self.option.factors.get(factor, 0)

    def advantage(self, factor: Factor, other: ScoredPlay) -> float:
        """Return how much more this option scores than the other in that factor."""
        return self.value(factor) - other.factors.get(factor, 0)

    def is_nearly_out(self, seat: Seat) -> bool:
        return self.view.held[seat] <= NEARLY_OUT

    def say(self, line: str, about: Seat | None = None, **names: Param) -> Text:
        """Fill in a line. It may use `play` and `kind`, and with a seat, `who` and `cards`."""
        if play := self.option.play:
            names |= {"play": words.play(play.reading), "kind": words.kind(play.reading)}
        if about is not None:
            names["who"] = words.who(about, self.view.me)
            names["cards"] = words.cards(self.view.held[about])
        return Text(line, **names)

    def praise(self, line: str, about: Seat | None = None, **names: Param) -> Remark:
        return Remark(self.say(line, about, **names))

    def warn(self, line: str, about: Seat | None = None, **names: Param) -> Remark:
        return Remark(self.say(line, about, **names), is_against=True)
