"""`ScorePad`, through which the hall keeps the score of a table with real tiles or cards."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Generic, Self, TypeVar

from games.core.inputs import Json, folded
from games.core.moves import Seat
from games.core.results import Share
from games.core.scorer import Outcome
from games.core.switches import Switches
from games.core.text import Reason, Refused, Text, gettext_noop

RulesT = TypeVar("RulesT", bound=Switches)

PAD_SEATS = range(4)
MAX_ANSWER = 20
"""Characters. A longer answer is refused before it is read."""


class Why(Reason):
    UNANSWERED = gettext_noop("Answer this first: %(question)s")
    NOT_A_NUMBER = gettext_noop("Type a whole number from %(least)s to %(most)s.")


@dataclass(frozen=True)
class Choice:
    value: str
    label: Text | str = ""
    seat: Seat | None = None
    """A choice of a seat is shown as the name of whoever sits there."""
    is_refused: bool = False
    """It is offered only so that whoever picks it is told why the rules do not allow it."""


SEAT_CHOICES = tuple(Choice(str(seat), seat=seat) for seat in PAD_SEATS)


@dataclass(frozen=True)
class Question:
    """One thing that the pad asks about a hand. Without choices, a number is typed."""

    name: str
    label: Text
    choices: tuple[Choice, ...] = ()
    is_rare: bool = False
    """Most hands leave it unanswered, so it is folded away."""
    seat: Seat | None = None
    """The same question may be asked of each seat, under one label."""
    help: Text | None = None


class Answers:
    """What was entered for a hand, read against the questions that were asked."""

    def __init__(self, questions: Sequence[Question], given: Mapping[str, str]) -> None:
        self._questions = {question.name: question for question in questions}
        self._given = {name: given[name] for name in self._questions if given.get(name)}

    def __contains__(self, name: str) -> bool:
        return bool(self._given.get(name, "").strip())

    def choice(self, name: str) -> str:
        question = self._questions[name]
        if name in self and any(each.value == self._given[name] for each in question.choices):
            return self._given[name]
        raise Refused(Why.UNANSWERED, question=question.label)

    def seat(self, name: str) -> Seat | None:
        """Return the chosen seat, or None if the choice is not a seat."""
        chosen = self.choice(name)
        return next(each.seat for each in self._questions[name].choices if each.value == chosen)

    def number(self, name: str, allowed: range, default: int | None = None) -> int:
        if name not in self:
            if default is None:
                raise Refused(Why.UNANSWERED, question=self._questions[name].label)
            return default
        typed = self._given[name]
        digits = folded(typed) if len(typed) <= MAX_ANSWER else ""
        if digits.isdecimal() and int(digits) in allowed:
            return int(digits)
        raise Refused(Why.NOT_A_NUMBER, least=allowed[0], most=allowed[-1])


@dataclass(frozen=True)
class Note:
    """A few words in a hand's row. The seat's name, if there is one, goes before them."""

    text: Text
    seat: Seat | None = None

    def to_json(self) -> Json:
        return {"text": self.text.to_json(), "seat": self.seat}

    @classmethod
    def from_json(cls, data: Json) -> Self:
        return cls(Text.from_json(data["text"]), data["seat"])


@dataclass(frozen=True)
class PadResult:
    shares: tuple[Share, ...]
    standing: Json
    """The next hand of the match starts from this."""
    notes: tuple[Note, ...]
    champions: tuple[Seat, ...] = ()
    """These seats won the match, which is over if there are any."""


@dataclass(frozen=True)
class Board:
    """Where a match stands before a hand."""

    headline: tuple[Text, ...]
    dealer: Seat | None = None
    winds: tuple[Text, ...] = ()
    """This has each seat's wind, in a game that has winds."""
    levels: tuple[str, ...] = ()
    """This has each team's level, in a game that is played for levels."""
    playing_team: int | None = None
    """The hand is played at this team's level."""
    remarks: tuple[Text | None, ...] = (None, None)
    """This has what else matters about each team, such as its failures at the last level."""


class ScorePad(ABC, Generic[RulesT]):
    """A game's part of a score pad. It works everything out by the table's own functions."""

    lead_question = ""
    """A tap on a player begins a hand with that seat as the answer to this question."""

    @abstractmethod
    def opening(self, rules: RulesT, rng: Random) -> Json:
        """Return the standing from which a match starts."""

    @abstractmethod
    def board(self, rules: RulesT, standing: Json) -> Board: ...

    @abstractmethod
    def questions(self, rules: RulesT, standing: Json) -> list[Question]:
        """Return what to ask about the next hand, leaving out what these rules do not use."""

    @abstractmethod
    def settle(self, rules: RulesT, standing: Json, answers: Answers) -> PadResult:
        """Return the hand's result, or raise `Refused` with the reason."""

    def settle_scored(self, rules: RulesT, standing: Json, win: Outcome) -> PadResult:
        """Return the result of a hand that the scorer has counted, in a game that has one."""
        raise NotImplementedError

    def result(self, rules: RulesT, standing: Json, given: Mapping[str, str]) -> PadResult:
        return self.settle(rules, standing, Answers(self.questions(rules, standing), given))
