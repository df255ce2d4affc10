"""Actions, the prompts and timers that ask for them, and the events that they cause."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum
from typing import Final, Self

from games.core.inputs import Json
from games.core.text import Text

Seat = int
Face = str
"""A face is a card or a tile in the notation, such as `10H` or `5m`."""
Action = str
"""An action is a verb and its arguments, such as `discard 5m`, `play 2S 2D` or `pass`."""
AS: Final = " as "
"""This joins an action to the reading that is meant: `play 7S 7D 7C 2H 2H as bomb:5:7`."""

TABLE: Final = None
"""This is the actor when no seat acts: a timer fires, the host changes or a player leaves."""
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
    """How one kind of event is logged, captioned and sounded."""

    line: str
    """This is the line in the log. It may use `%(name)s`, `%(pieces)s` and `%(number)s`."""
    call: str = ""
    """This is the caption at the seat, for what a player would call aloud."""
    routine: bool = False
    """A routine event is shown in a replay, but left out of the table's log."""
    sound: str = ""
    """This names one of the effects in static/js/sound/effects.js."""
    spoken: str = ""
    """This is spoken and captioned in place of `call`. It may use `%(pieces)s`."""


NAMED: Final = "%(pieces)s"
"""As a `Phrase.spoken`, this says the pieces' name and nothing more."""


class Allowance(Enum):
    """Which of the host's time limits applies to a prompt. Only a claim's prompt may be secret."""

    TURN = "turn"
    CLAIM = "claim"


@dataclass(frozen=True)
class Option:
    action: Action
    pieces: tuple[Face, ...] = ()
    """These pieces are drawn on the option's button."""

    @property
    def verb(self) -> str:
        return self.action.partition(" ")[0]


@dataclass(frozen=True)
class Select:
    """A request to choose pieces from the hand. The action is the verb followed by their faces."""

    verb: str
    least: int
    most: int
    forced: tuple[Face, ...] = ()
    """These are the pieces when there is only one legal choice."""
    doubtful: tuple[Face, ...] = ()
    """These pieces are so seldom meant that the page asks first, in the words of `doubt`."""
    doubt: Text | None = None


@dataclass(frozen=True)
class Prompt:
    """What one seat may do now."""

    options: tuple[Option, ...] = ()
    select: Select | None = None
    default: Action | None = None
    """This is played when time runs out. With None, answering is optional and play does
    not wait.
    """
    allowance: Allowance = Allowance.TURN
    skips_offline: bool = False
    """If this is set, the default is played as soon as everyone who is still asked is offline."""

    @property
    def actions(self) -> tuple[Action, ...]:
        return tuple(option.action for option in self.options)

    @property
    def is_idle(self) -> bool:
        """Return whether nothing can be chosen yet, as in a deal before any card may be shown."""
        return not (self.options or self.select or self.default)


@dataclass(frozen=True)
class Timer:
    delay: float
    action: Action
    """The action carries its own step number, so that it applies only once."""
    is_window: bool = False
    """This is True when people may act while it runs, and so are shown a countdown."""
    is_skippable: bool = False
    """A skippable timer only gives people time to watch, so they may all agree to cut it short."""


@dataclass(frozen=True)
class Waiting:
    step: int
    """The step is public and never repeats in a hand. It lasts through a claim window or a deal."""
    prompts: Mapping[Seat, Prompt] = field(default_factory=dict)
    timer: Timer | None = None
    is_decided: bool = False
    """This is True when only the timer stands before the result, so the hand cannot be
    abandoned.
    """
