"""The pairs, tables and lines of the standings, as a tournament's pages show them."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from games.competition.standings import Standing
from lobby.models import Room


@dataclass(frozen=True)
class Person:
    entrant_id: int
    player_id: int | None
    name: str
    avatar: str
    is_claimed: bool


@dataclass(frozen=True)
class PairCard:
    """All that anyone may know of a pair, which leaves out its private link."""

    id: int
    name: str
    """No two pairs of a tournament have the same."""
    has_team_name: bool
    people: Sequence[Person]
    withdrawn: bool

    @cached_property
    def player_ids(self) -> str:
        return " ".join(str(person.player_id) for person in self.people if person.player_id)

    @cached_property
    def people_names(self) -> str:
        return " / ".join(person.name for person in self.people)


@dataclass(frozen=True)
class Side:
    """One pair's part of a meeting."""

    pair: PairCard
    points: int | None
    """This is None until the meeting has a result."""
    difference: int | float
    forfeits: bool
    level: str
    """This is the final level, if the director typed it."""


@dataclass(frozen=True)
class TableCard:
    id: int
    round_number: int
    number: int
    sides: Sequence[Side]
    is_finished: bool
    """A duplicate table has no result until the whole round has finished."""
    hands_ended: int
    room: Room | None
    """This is set while the room is open."""

    @property
    def is_bye(self) -> bool:
        return len(self.sides) == 1

    @property
    def hand_in_play(self) -> int:
        """Return the number of the hand that is being played or is next."""
        return self.hands_ended + 1

    @property
    def has_result(self) -> bool:
        return self.sides[0].points is not None


@dataclass(frozen=True)
class Row:
    """A line of the standings, with the pair's table in the latest round."""

    pair: PairCard
    standing: Standing
    table: TableCard | None

    @property
    def difference(self) -> int | float:
        return rounded(self.standing.difference)

    @property
    def side(self) -> Side | None:
        sides = self.table.sides if self.table else ()
        return next((side for side in sides if side.pair is self.pair), None)

    @property
    def opponents(self) -> PairCard | None:
        sides = self.table.sides if self.table else ()
        return next((side.pair for side in sides if side.pair is not self.pair), None)


def rounded(difference: Fraction | int) -> int | float:
    """Return a level difference to two places. Only a duplicate score has any."""
    return int(difference) if difference.denominator == 1 else round(float(difference), 2)
