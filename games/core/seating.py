"""Who sits where: the order of play, and the teams."""

from dataclasses import dataclass
from typing import Self

from games.core.moves import Seat


@dataclass(frozen=True)
class Seating:
    """Seats are numbered from 0 in turn order. Without teams, each seat plays for itself."""

    size: int
    teams: tuple[tuple[Seat, ...], ...] = ()

    def __post_init__(self) -> None:
        members = sorted(seat for team in self.teams for seat in team)
        if self.teams and members != list(self.seats):
            raise ValueError(f"the teams must hold each of the {self.size} seats once")

    @classmethod
    def alternating(cls, size: int, teams: int = 2) -> Self:
        """Return a seating in which the teams take alternate seats, team 0 having seat 0."""
        return cls(size, tuple(tuple(range(team, size, teams)) for team in range(teams)))

    @property
    def seats(self) -> range:
        return range(self.size)

    def next_seat(self, seat: Seat) -> Seat:
        return (seat + 1) % self.size

    def after(self, seat: Seat) -> tuple[Seat, ...]:
        """Return the other seats in the order in which they play after this one."""
        return (*range(seat + 1, self.size), *range(seat))

    def distance(self, start: Seat, end: Seat) -> int:
        """Return how many turns pass from one seat to another."""
        return (end - start) % self.size

    def team(self, seat: Seat) -> int:
        """Return the number of the seat's team. Without teams, that is the seat's own number."""
        for number, members in enumerate(self.teams):
            if seat in members:
                return number
        return seat

    def partners(self, seat: Seat) -> tuple[Seat, ...]:
        """Return the seat's team-mates in turn order."""
        return tuple(other for other in self.after(seat) if self.team(other) == self.team(seat))

    def opponents(self, seat: Seat) -> tuple[Seat, ...]:
        return tuple(other for other in self.after(seat) if self.team(other) != self.team(seat))

    def partner(self, seat: Seat) -> Seat:
        """Return the seat's next team-mate in turn order. A seat with none raises ValueError."""
        members = self.teams[self.team(seat)] if self.teams else ()
        if len(members) < 2:
            raise ValueError(f"seat {seat} has no partner")
        return min(members, key=lambda other: (other - seat - 1) % self.size)
