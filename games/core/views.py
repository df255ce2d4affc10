"""What a seat may see of a hand."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from games.core.moves import (
    Face,
    Prompt,
    Seat,
)
from games.core.text import Text

Stacks = tuple[tuple[Face, ...], ...]
"""A hand in groups, from left to right."""


@dataclass(frozen=True)
class Progress:
    """A deal that is under way."""

    dealt: int
    total: int
    largest_hand: int
    """When it is over."""


@dataclass(frozen=True, kw_only=True)
class View:
    """What one seat, or the public, may see. Each game adds its own fields."""

    seat: Seat | None
    hand: tuple[Face, ...]
    """In the game's own order."""
    drawn: Face | None = None
    """The piece of `hand` that has just arrived, and is shown apart."""
    prompt: Prompt | None
    note: Text | None = None
    """For this seat alone, such as why a complete hand may not win."""
    turn: Seat | None
    """Whose turn it is. Never who may claim."""
    claiming: bool = False
    """That seat has played, and the others are being given their chance to answer."""
    dealer: Seat | None = None
    pending: Mapping[Seat, int] = field(default_factory=dict)
    """Score that has changed hands already, and will be part of the result."""
    marked: Mapping[Face, str] = field(default_factory=dict)
    """The faces that are special in this hand, each with a word such as `wild`."""
    partner_hand: tuple[Face, ...] | None = None
    """Filled in by the table, for a person in a room whose partners play face up."""
    dealing: Progress | None = None
    arrived: tuple[Face, ...] = ()
    """Pieces of `hand` that are new to it and are marked, such as a kitty just taken."""


@dataclass(frozen=True)
class Preview:
    """A selection named, or the reason that it cannot be played."""

    legal: bool
    text: Text
    pieces: tuple[Face, ...] = ()
    readings: tuple[tuple[str, Text], ...] = ()
    """The ways to play it, the strongest first, when the action must say which."""


@dataclass(frozen=True)
class Pile:
    """Pieces in one place. A hidden pile's list is the state's own, so it can be reshuffled."""

    pieces: list[Face]
    seen_by: frozenset[Seat] | None = None
    """None if face up."""
