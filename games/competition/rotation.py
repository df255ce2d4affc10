"""Who gets up and who sits down at one table, between two hands of an evening."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import combinations

Seats = tuple[int, ...]
Party = tuple[int, ...]
"""A party is one person, or a couple who sit down together."""


class Rotation(StrEnum):
    IN_TURN = "in_turn"
    LOSERS = "losers"
    NONE = "none"


@dataclass(frozen=True)
class Sitter:
    person: int
    seat: int
    since: int
    """Whoever sat down earlier has the smaller number."""
    change: int
    """This is what the person won, or lost if negative, since the last rotation."""
    is_away: bool = False


@dataclass(frozen=True)
class Plan:
    leaving: tuple[int, ...]
    """These people join the back of the queue, in this order."""
    arriving: dict[int, int]
    """This maps a seat to the person who takes it."""


def plan(
    size: int,
    teams: Sequence[Sequence[int]],
    sitters: Sequence[Sitter],
    queue: Sequence[int],
    couples: Mapping[int, int],
    rotation: Rotation,
) -> Plan:
    """Serve the queue in order: from free seats, then from those away, then by the rotation.

    `teams` lists each team's seats, and is empty where all play for themselves. `couples` maps
    each partner to the other, and matters only with teams.
    """
    has_partners = any(len(team) > 1 for team in teams)
    table = _Table(size, teams, sitters, couples if has_partners else {}, rotation)
    seated = {sitter.person for sitter in sitters}
    waiting = [person for person in dict.fromkeys(queue) if person not in seated]
    waiting = [person for person in waiting if not table.join_partner(person)]
    for party in _parties(waiting, table.couples):
        if not table.seat(party):
            # Nobody gets up for those further back, so this party is first at the next rotation.
            table.changes_left = 0
    return Plan(tuple(table.leaving), table.arriving)


def _parties(queue: Sequence[int], couples: Mapping[int, int]) -> list[Party]:
    """Group the queue. A couple stands where the earlier of the two does."""
    parties: dict[int, Party] = {}
    for person in queue:
        partner = couples.get(person)
        if partner is not None and partner in parties:
            parties[partner] = (partner, person)
        else:
            parties[person] = (person,)
    return list(parties.values())


class _Table:
    """The table while a plan is being made."""

    def __init__(
        self,
        size: int,
        teams: Sequence[Sequence[int]],
        sitters: Sequence[Sitter],
        couples: Mapping[int, int],
        rotation: Rotation,
    ) -> None:
        self.teams = teams or [range(size)]
        self.couples = couples
        self.rotation = rotation
        self.sitters = {sitter.seat: sitter for sitter in sitters}
        self.changes_left = size // 2
        self.leaving: list[int] = []
        self.arriving: dict[int, int] = {}
        self.settled: set[int] = set()
        """These seats change no further in this plan."""

    def join_partner(self, person: int) -> bool:
        """Seat the person in a seated partner's team, if it has a free seat."""
        partner = self._seated_partner(person)
        free = self._free_in_team(partner.seat) if partner else []
        if not partner or not free:
            return False
        self.arriving[free[0]] = person
        self.settled |= {free[0], partner.seat}
        return True

    def seat(self, party: Party) -> bool:
        """Seat the party in one team, and stand up whoever has to make room."""
        options = [
            seats
            for team in self.teams
            for seats in combinations(team, len(party))
            if self.settled.isdisjoint(seats) and all(map(self._may_rotate, self._rotated(seats)))
        ]
        if not options:
            return False
        seats = min(options, key=self._preference)
        if len(rotated := self._rotated(seats)) > self.changes_left:
            return False
        self.changes_left -= len(rotated)
        for sitter in sorted(self._displaced(seats), key=self._turn):
            self._stand_up(sitter)
        self.arriving.update(zip(seats, party, strict=True))
        self.settled.update(seats)
        for sitter in rotated:
            self._stand_up_opposing_partner(sitter)
        return True

    def _preference(self, seats: Seats) -> tuple[object, ...]:
        displaced = self._displaced(seats)
        return (
            bool(self._rotated(seats)),
            sum(seat in self.sitters for seat in seats),
            min(map(self._turn, displaced), default=()),
            # An away sitter's seat is taken before that of the partner who gets up with them.
            sorted(self._turn(self.sitters[seat]) for seat in seats if seat in self.sitters),
            # Filling the fuller team first keeps a whole team free for a couple.
            len(self._free_in_team(seats[0])),
            seats,
        )

    def _turn(self, sitter: Sitter) -> tuple[int, ...]:
        """Order the sitters by who gets up first."""
        change = sitter.change if self.rotation == Rotation.LOSERS else 0
        return not sitter.is_away, change, sitter.since, sitter.seat

    def _may_rotate(self, sitter: Sitter) -> bool:
        if self.rotation == Rotation.LOSERS:
            return sitter.change < 0
        return self.rotation == Rotation.IN_TURN

    def _displaced(self, seats: Seats) -> set[Sitter]:
        """Return who gets up if these seats are taken."""
        sitters = [self.sitters[seat] for seat in seats if seat in self.sitters]
        return {each for sitter in sitters for each in self._with_partner(sitter)}

    def _rotated(self, seats: Seats) -> list[Sitter]:
        """Return those of the displaced whom only the rotation can stand up."""
        return [
            sitter
            for sitter in sorted(self._displaced(seats), key=self._turn)
            if not any(each.is_away for each in self._with_partner(sitter))
        ]

    def _with_partner(self, sitter: Sitter) -> list[Sitter]:
        partner = self._seated_partner(sitter.person)
        is_teammate = partner and partner.seat in self._team(sitter.seat)
        return [sitter, partner] if partner and is_teammate else [sitter]

    def _stand_up(self, sitter: Sitter) -> None:
        del self.sitters[sitter.seat]
        self.leaving.append(sitter.person)

    def _stand_up_opposing_partner(self, sitter: Sitter) -> None:
        """Let a couple who sat as opponents queue together, so that they come back as a team."""
        partner = self._seated_partner(sitter.person)
        if partner and self.changes_left and self._may_rotate(partner):
            self.changes_left -= 1
            self._stand_up(partner)

    def _seated_partner(self, person: int) -> Sitter | None:
        partner = self.couples.get(person)
        return next((each for each in self.sitters.values() if each.person == partner), None)

    def _team(self, seat: int) -> Sequence[int]:
        return next(team for team in self.teams if seat in team)

    def _free_in_team(self, seat: int) -> list[int]:
        taken = self.sitters.keys() | self.arriving.keys()
        return [each for each in self._team(seat) if each not in taken]
