"""What a seat may see of a hand."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Self

from games.core.moves import (
    Face,
    Prompt,
    Seat,
)
from games.core.text import Text

Stacks = tuple[tuple[Face, ...], ...]
"""Stacks are a hand's groups of pieces, from left to right."""


@dataclass(frozen=True)
class Progress:
    """A deal that is under way."""

    dealt: int
    total: int
    largest_hand: int
    """This is the size of the largest hand once the deal is over."""


@dataclass(frozen=True, kw_only=True)
class View:
    """What one seat, or the public, may see. Each game adds its own fields."""

    seat: Seat | None
    hand: tuple[Face, ...]
    """The pieces are in the game's own order."""
    drawn: Face | None = None
    """This piece of `hand` has just been drawn, and is shown apart."""
    prompt: Prompt | None
    note: Text | None = None
    """This note is for the seat alone, such as why a complete hand may not win."""
    turn: Seat | None
    """This is the seat whose turn it is. It never reveals who may claim."""
    claiming: bool = False
    """This is True once that seat has played, while the others may answer."""
    dealer: Seat | None = None
    pending: Mapping[Seat, int] = field(default_factory=dict)
    """These scores have changed hands already, and will be part of the result."""
    marked: Mapping[Face, str] = field(default_factory=dict)
    """These faces are special in this hand, and each has a word such as `wild`."""
    partner_hand: tuple[Face, ...] | None = None
    """The table fills this in for a person in a room whose partners play face up."""
    dealing: Progress | None = None
    arrived: tuple[Face, ...] = ()
    """These pieces of `hand` are marked as new, such as a kitty that was just taken."""

    def for_spectator(self) -> Self:
        """Return this view without what is told to its own player alone."""
        return replace(self, partner_hand=None, note=None)


@dataclass(frozen=True)
class Preview:
    """The name of a selection, or the reason that it cannot be played."""

    legal: bool
    text: Text
    pieces: tuple[Face, ...] = ()
    readings: tuple[tuple[str, Text], ...] = ()
    """These are the ways to play the selection, the strongest first, if the action must
    name one.
    """


@dataclass(frozen=True)
class Hint:
    """A legal selection for the Hint button to make."""

    pieces: tuple[Face, ...]
    reading: str = ""
    """This is the key in `Preview.readings` to play it as, if it may have several."""


@dataclass(frozen=True)
class Pile:
    """The pieces in one place. A hidden pile's list is the state's own, so that it can be
    reshuffled.
    """

    pieces: list[Face]
    seen_by: frozenset[Seat] | None = None
    """This is None for a pile that lies face up."""
