"""What the coach says about a position or a move."""

from dataclasses import dataclass

from games.core.moves import AS, Action, Face
from games.core.text import Text
from games.core.views import Stacks, View


@dataclass(frozen=True)
class Advice:
    action: Action
    reasons: tuple[Text, ...] = ()
    label: Text | None = None
    pieces: tuple[Face, ...] = ()
    """A player selects these pieces in order to follow the advice."""
    badges: tuple[Text, ...] = ()

    @property
    def reading(self) -> str:
        return self.action.partition(AS)[2]


@dataclass(frozen=True)
class Verdict:
    """The coach's judgement of a seat's decision."""

    agrees: bool
    text: Text
    reasons: tuple[Text, ...] = ()
    cost: float = 0
    """This is how much worse the move was than the coach's. A search counts it in the unit of
    the game's score, and the expert in that of its own evaluation.
    """
    is_searched: bool = False
    better: tuple[Face, ...] = ()
    """These are the pieces of the move that a search preferred."""


@dataclass(frozen=True)
class Coaching:
    overview: tuple[Text, ...]
    options: tuple[Advice, ...] = ()
    """The recommended option is first. There are none when the seat is not being asked."""
    verdict: Verdict | None = None
    plan: Stacks = ()
    """These are the groups that the coach sees in the hand."""
    played: Advice | None = None
    """This is a watched bot's last move, with its reasons."""


@dataclass(frozen=True)
class Decision:
    """An action, with the view from which it was chosen."""

    view: View
    action: Action
