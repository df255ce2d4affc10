"""What a game gives the hall."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any, Generic, TypeVar

from games.inputs import Json
from games.lessons import Lesson
from games.switches import Switches
from games.text import Text
from games.values import (
    Action,
    Actor,
    Advice,
    Coaching,
    Event,
    Face,
    Phrase,
    Pile,
    Preview,
    Result,
    Seat,
    Stacks,
    Traits,
    Verdict,
    View,
    Waiting,
)

RulesT = TypeVar("RulesT", bound=Switches)
StateT = TypeVar("StateT")
ViewT = TypeVar("ViewT", bound=View)


class Game(ABC, Generic[RulesT, StateT, ViewT]):
    """The rules of one game. It holds no state, tells no time and rolls no dice of its own."""

    id: str
    name: str
    summary: str
    revision: int
    """Raised by a fix that changes how stored actions apply. Older deals must still replay."""
    traits: Traits
    rules: type[RulesT]
    templates: tuple[str, ...]
    """The folders searched for its fragments, before the table's own."""
    faces: tuple[Face, ...]
    phrases: Mapping[str, Phrase]
    """By kind of event."""
    outcomes: Mapping[str, str]
    """The label of each `Share.outcome`."""
    asks: Mapping[str, Callable[[RulesT, Json], Json]]
    """The questions that `judge` answers."""
    panels: tuple[str, ...] = ()
    """Fragments of its own for each viewer, which its `extras` and `recap` templates place."""
    public_panels: tuple[str, ...] = ()
    """Those that are the same for everyone, and so are rendered once from the public view."""
    arrangements: Mapping[str, str] = {}
    """The label of each way in which `arrange` stacks a hand, the default first."""
    lessons: tuple[Lesson, ...] = ()
    """The chapters of its tutorial."""

    @abstractmethod
    def deal(
        self, rules: RulesT, seats: Sequence[Seat], standing: Json | None, rng: Random
    ) -> Json:
        """All of a hand's chance and settings, as plain data. A new match has no standing."""

    @abstractmethod
    def start(self, deal: Json) -> tuple[StateT, list[Event]]:
        """The opening position. Raises `BadInput` for a deal that this game did not make."""

    @abstractmethod
    def apply(self, state: StateT, actor: Actor, action: Action) -> list[Event]:
        """Check, then change, then say what all saw. `Refused` leaves the state as it was."""

    @abstractmethod
    def waiting(self, state: StateT) -> Waiting:
        """Who may act, and the timer. Until the hand ends, one or the other is there."""

    @abstractmethod
    def view(self, state: StateT, seat: Seat | None) -> ViewT:
        """What that seat, or the public, may see. It shares nothing mutable with the state."""

    @abstractmethod
    def preview(self, view: ViewT, selection: Sequence[Face]) -> Preview:
        """Name a selection or say why not, by the rules that `apply` uses."""

    @abstractmethod
    def result(self, state: StateT) -> Result | None:
        """None until the hand ends. The changes sum to zero."""

    @abstractmethod
    def advise(self, view: ViewT, level: str) -> list[Advice]:
        """Options, the best first. Empty only when there is nothing that must be answered."""

    @abstractmethod
    def baseline(self, view: ViewT) -> Action | None:
        """The fixed opponent that `arena` measures bots against."""

    @abstractmethod
    def piles(self, state: StateT) -> list[Pile]:
        """Every piece, by where it lies and who may see it."""

    @abstractmethod
    def piece_name(self, face: Face) -> Text:
        """What players call a piece."""

    def name_aloud(self, view: ViewT, pieces: Sequence[Face]) -> Text | str:
        """What stands for an event's pieces in `Phrase.spoken`. The view is the public one."""
        return self.piece_name(pieces[0])

    def fanfare(self, result: Json) -> str:
        """The effect for a stored result, after those of the hand's last events."""
        return "match_won" if result["match_over"] else ""

    def can_hold(self, face: Face) -> bool:
        """False for a piece that never stays in a hand, which no reshuffle may put there."""
        return True

    def sizes(self, rules: RulesT) -> Sequence[int]:
        """How many may play under these switches."""
        return self.traits.sizes

    def keeps_order(self, before: ViewT, after: ViewT) -> bool:
        """Whether a dragged order outlasts the move between two views, or the hand sorts afresh."""
        return True

    def gives_up_win(self, view: ViewT, action: Action) -> bool:
        """Whether the seat could have won instead of making this move."""
        return False

    def arrange(self, view: ViewT, arrangement: str) -> Stacks:
        """The hand in stacks, by one of `arrangements`."""
        return (view.hand,)

    def coach(self, view: ViewT) -> Coaching:
        """What a teacher beside that seat would say, in a game whose traits name a coach."""
        return Coaching((), tuple(self.advise(view, self.traits.coach)))

    def assess(self, view: ViewT, action: Action) -> Verdict | None:
        """The coach's word on a legal action from that view. None if there was no real choice."""
        return None


AnyGame = Game[Any, Any, Any]
