"""Actions, the prompts and timers that ask for them, and the events that they cause."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum
from typing import Final, Self

from games.core.inputs import Json
from games.core.text import Text

Seat = int
Face = str
"""A card or tile in the notation: `10H`, `5m`."""
Action = str
"""A verb and its arguments in the notation: `discard 5m`, `play 2S 2D`, `pass`."""
AS: Final = " as "
"""Joins an action to the reading that is meant: `play 7S 7D 7C 2H 2H as bomb:5:7`."""

TABLE: Final = None
"""The actor when no seat acts: a timer fell due, the host changed, a player left."""
Actor = Seat | None


@dataclass(frozen=True)
class Event:
    """Something that everyone at the table saw."""

    kind: str
    seat: Seat | None = None
    pieces: tuple[Face, ...] = ()
    number: int | None = None

    def to_json(self) -> Json:
        counted = {} if self.number is None else {"number": self.number}
        return {"kind": self.kind, "seat": self.seat, "pieces": list(self.pieces), **counted}

    @classmethod
    def from_json(cls, data: Json) -> Self:
        return cls(data["kind"], data["seat"], tuple(data["pieces"]), data.get("number"))


@dataclass(frozen=True)
class Phrase:
    """How a kind of event is told."""

    line: str
    """In the log. May use `%(name)s` for the seat, `%(pieces)s` and `%(number)s`."""
    call: str = ""
    """The caption at the seat, for what a player would call aloud."""
    routine: bool = False
    """Told in a replay, but left out of the table's log."""
    sound: str = ""
    """One of the effects in static/js/sound/effects.js."""
    spoken: str = ""
    """What is said aloud and captioned, if not just the call. May use `%(pieces)s`."""


NAMED: Final = "%(pieces)s"
"""As `Phrase.spoken`: the pieces' name and no more."""


class Allowance(Enum):
    """Which of the host's clocks times a prompt. Only a claim's asking may be a secret."""

    TURN = "turn"
    CLAIM = "claim"


@dataclass(frozen=True)
class Option:
    action: Action
    pieces: tuple[Face, ...] = ()
    """Drawn on its button."""

    @property
    def verb(self) -> str:
        return self.action.partition(" ")[0]


@dataclass(frozen=True)
class Select:
    """Choose pieces from the hand. The action is the verb followed by their faces."""

    verb: str
    least: int
    most: int
    forced: tuple[Face, ...] = ()
    """The pieces, when there is only one legal choice."""
    doubtful: tuple[Face, ...] = ()
    """Pieces that are so seldom meant that the page asks once, in the words of `doubt`."""
    doubt: Text | None = None


@dataclass(frozen=True)
class Prompt:
    """What one seat may do now."""

    options: tuple[Option, ...] = ()
    select: Select | None = None
    default: Action | None = None
    """Played when time runs out. With none, answering is optional and play does not wait."""
    allowance: Allowance = Allowance.TURN
    skips_offline: bool = False
    """Whether the default is played once everyone who is still asked is offline."""

    @property
    def actions(self) -> tuple[Action, ...]:
        return tuple(option.action for option in self.options)

    @property
    def is_idle(self) -> bool:
        """Nothing can be chosen yet, as in a deal before the first card that may be shown."""
        return not (self.options or self.select or self.default)


@dataclass(frozen=True)
class Timer:
    delay: float
    action: Action
    """Carries its own step number, so that it applies once."""
    is_window: bool = False
    """Whether it is people's time to answer, which is counted down in front of them."""
    is_skippable: bool = False
    """Whether it only gives people time to watch, so that they may all agree to cut it short."""


@dataclass(frozen=True)
class Waiting:
    step: int
    """Public, and never repeated in a hand. It lasts through a claim window or a paced deal."""
    prompts: Mapping[Seat, Prompt] = field(default_factory=dict)
    timer: Timer | None = None
    is_decided: bool = False
    """Only the timer stands before the result, so the hand can no longer be given up."""
