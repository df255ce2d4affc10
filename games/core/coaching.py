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
    """What to select in order to follow it."""
    badges: tuple[Text, ...] = ()

    @property
    def reading(self) -> str:
        return self.action.partition(AS)[2]


@dataclass(frozen=True)
class Verdict:
    """A seat's decision, beside the coach's own."""

    agrees: bool
    text: Text
    reasons: tuple[Text, ...] = ()
    cost: float = 0
    """How much worse it was than the coach's choice, in the unit of the game's evaluation."""


@dataclass(frozen=True)
class Coaching:
    overview: tuple[Text, ...]
    options: tuple[Advice, ...] = ()
    """The recommended one first. Empty when the seat is not being asked."""
    verdict: Verdict | None = None
    plan: Stacks = ()
    """The groups that the coach sees in the hand."""
    played: Advice | None = None
    """For someone who watches a bot: its last move, with its reasons."""


@dataclass(frozen=True)
class Decision:
    """An action, with the view from which it was chosen."""

    view: View
    action: Action
