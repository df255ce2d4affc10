"""`Scorer`, through which the hall scores a hand that was played with real pieces.

A hand and the answers about it are a few short strings, which an address holds as its parameters.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from games.core.coaching import Advice
from games.core.inputs import Json
from games.core.moves import Face, Seat
from games.core.switches import Switches
from games.core.text import Text

RulesT = TypeVar("RulesT", bound=Switches)

Params = Mapping[str, str]

MAX_PARAM_LENGTH = 400
"""Characters. Fourteen tiles that are spelt out in English fit in this."""


@dataclass(frozen=True)
class PadState:
    """What a score pad knows about its table before the hand, so that it need not be asked."""

    standing: Json
    """This has the form of `Result.standing`. The dealer and any round wind are read from it."""
    names: tuple[str, ...] = ()
    """These are the players' names, by seat."""


@dataclass(frozen=True)
class Line:
    """One line of a count."""

    key: str
    name: Text
    worth: int
    multiplies: bool = False


@dataclass(frozen=True)
class Outcome:
    """A complete hand's count, and what each seat pays for it."""

    lines: tuple[Line, ...]
    total: int
    winner: Seat
    by: str
    """This is how the hand was won, in the words of `judge`."""
    payer: Seat | None
    """This seat gave the winning piece. It is None if the winner drew it."""
    changes: tuple[int, ...]
    """These are the seats' changes of score, which sum to zero."""
    roles: tuple[Text, ...]
    """These name the seats by their part in the hand, for a reader who knows no names."""
    minimum: int | None = None
    objection: Text | None = None
    """This says why the hand may not win, though it is complete. Nobody then pays."""
    liable: Seat | None = None
    notes: tuple[Text, ...] = ()
    """These sentences lead from the total to the payments."""
    groups: tuple[tuple[Face, ...], ...] = ()
    """These are the concealed pieces, in the grouping that was scored."""

    @property
    def wins(self) -> bool:
        return self.objection is None

    @property
    def seats_from_winner(self) -> list[Seat]:
        return [(self.winner + turns) % len(self.changes) for turns in range(len(self.changes))]


@dataclass(frozen=True)
class Choice:
    value: str
    label: Text | str = ""
    faces: tuple[Face, ...] = ()
    """These pieces are drawn on the choice's button."""


@dataclass(frozen=True)
class Question:
    key: str
    label: Text
    choices: tuple[Choice, ...]
    value: str
    """This is the answer that was given, or else the one that is assumed."""
    is_assumed: bool = True
    is_required: bool = False
    """A pad takes no hand while this is only assumed."""
    is_common: bool = False
    """It is often answered otherwise than assumed, so it is asked above the count."""

    @property
    def chosen(self) -> Choice:
        return next(choice for choice in self.choices if choice.value == self.value)


@dataclass(frozen=True)
class Worth:
    total: int
    wins: bool


@dataclass(frozen=True)
class Wait:
    """A piece that would complete the hand. A worth is None if the hand cannot be won that way."""

    face: Face
    by_discard: Worth | None
    by_draw: Worth | None


@dataclass(frozen=True)
class TextField:
    key: str
    label: Text
    value: str
    example: str


@dataclass(frozen=True)
class Keyboard:
    rows: tuple[tuple[Face, ...], ...]
    modes: tuple[Choice, ...]
    """A mode decides what the next key enters, such as one tile or a pung."""
    mode: str
    hint: Text | None = None
    pressed: tuple[Face, ...] = ()
    """These keys stay down, as a flower's does while it is in the hand."""


@dataclass(frozen=True)
class DeclaredSet:
    faces: tuple[Face, ...]
    is_concealed: bool
    removal: str
    """This tap takes the set out."""


@dataclass(frozen=True)
class Report:
    """All that the scorer's page shows of one hand."""

    params: Params
    """These are the parameters in their clean form, or as typed if they could not be read."""
    keyboard: Keyboard
    fields: tuple[TextField, ...]
    summary: Text
    """This states the result, or what is missing or wrong, in one line."""
    held: tuple[Face, ...] = ()
    sets: tuple[DeclaredSet, ...] = ()
    marked: Mapping[Face, str] = field(default_factory=dict)
    is_impossible: bool = False
    is_unreadable: bool = False
    outcome: Outcome | None = None
    waits: tuple[Wait, ...] = ()
    notes: tuple[Text, ...] = ()
    questions: tuple[Question, ...] = ()
    """These are the questions whose answers can change the result."""
    advice: tuple[Advice, ...] = ()
    """These are the coach's discards from a full hand that does not win, the best first."""

    @property
    def winning_place(self) -> int | None:
        """Return the index in `held` of the winning piece, if it matters which piece that is."""
        face = next((question.value for question in self.questions if question.key == "tile"), "")
        return max((place for place, each in enumerate(self.held) if each == face), default=None)

    @property
    def assumed(self) -> list[Question]:
        return [question for question in self.questions if question.is_assumed]

    @property
    def unanswered(self) -> list[Question]:
        return [question for question in self.assumed if question.is_required]


class Scorer(ABC, Generic[RulesT]):
    """A scorer holds no state, and counts with the functions that the game's table uses."""

    keys: tuple[str, ...]
    """These are the parameters that it reads. It ignores any other."""

    @abstractmethod
    def report(self, rules: RulesT, params: Params, pad: PadState | None = None) -> Report:
        """Return what can be said of the hand, however incomplete or wrong it is."""

    @abstractmethod
    def tap(self, rules: RulesT, params: Params, tap: str, pad: PadState | None = None) -> Params:
        """Return the parameters after a tap on the page, or raise `Refused`.

        A tap is `key FACE`, `mode MODE`, `remove FACE`, `answer KEY VALUE`, `add FACE`, `back`
        or a set's `removal`.
        """

    @abstractmethod
    def outcome(self, rules: RulesT, params: Params, pad: PadState) -> Outcome:
        """Return the win that a pad should record.

        This raises `Refused` if the hand is impossible or incomplete, if it may not win, or if
        a required question has no answer.
        """
