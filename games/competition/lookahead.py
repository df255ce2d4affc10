"""Whether the meetings not yet played can fill the remaining rounds of a tournament.

Entrants are the vertices 0 to `size` - 1 of a graph, a possible meeting is an edge, and a round
is a perfect matching. Finding disjoint perfect matchings is NP-hard, so the search is bounded.
"""

from collections import Counter
from collections.abc import Collection
from itertools import chain
from random import Random

Edge = tuple[int, int]
"""The lower vertex comes first."""
Round = frozenset[Edge]

BASE_STEPS = 10_000
STEPS_PER_SEAT = 10
NOISE = 0.02
"""This share of the steps may undo two tables, which gets the search out of a dead end."""


def min_degree(size: int, edges: Collection[Edge]) -> int:
    degrees = Counter(chain.from_iterable(edges))
    return min(degrees[vertex] for vertex in range(size))


def is_always_pairable(size: int, edges: Collection[Edge], rounds: int) -> bool:
    """Tell whether these rounds can be paired whatever is chosen in each of them.

    By Dirac's theorem, a round exists while everyone may still meet half of the field.
    """
    return min_degree(size, edges) - (rounds - 1) >= size // 2


def find_rounds(size: int, edges: Collection[Edge], rounds: int) -> list[Round] | None:
    """Return this many rounds that share no edge, or None if hill climbing finds none."""
    # The seed is fixed so that the same standings always give the same pairing.
    rng = Random(0)
    schedule = _Schedule(size, edges, rounds)
    for _ in range(BASE_STEPS + STEPS_PER_SEAT * size * rounds):
        open_rounds = [number for number, waiting in enumerate(schedule.unpaired) if waiting]
        if not open_rounds:
            return schedule.rounds()
        number = rng.choice(open_rounds)
        vertex = rng.choice(tuple(schedule.unpaired[number]))
        candidates = schedule.least_conflicting(number, vertex)
        if not candidates or rng.random() < NOISE:
            candidates = schedule.neighbours[vertex]
        if not candidates:
            return None
        schedule.pair(number, vertex, rng.choice(tuple(candidates)))
    return None


class _Schedule:
    """Rounds that are partly paired, and in which no edge is used twice."""

    def __init__(self, size: int, edges: Collection[Edge], rounds: int) -> None:
        self.neighbours: list[set[int]] = [set() for _ in range(size)]
        for first, second in sorted(edges):
            self.neighbours[first].add(second)
            self.neighbours[second].add(first)
        self.unused = [set(neighbours) for neighbours in self.neighbours]
        self.unpaired = [set(range(size)) for _ in range(rounds)]
        self.opponents: list[dict[int, int]] = [{} for _ in range(rounds)]
        self.round_of: dict[Edge, int] = {}

    def least_conflicting(self, number: int, vertex: int) -> set[int]:
        """Return the opponents that undo no table, or else those that undo only one."""
        unused, unpaired = self.unused[vertex], self.unpaired[number]
        return unused & unpaired or unused | (self.neighbours[vertex] & unpaired)

    def pair(self, number: int, vertex: int, opponent: int) -> None:
        """Give an unpaired vertex this opponent, and undo the tables that conflict with that."""
        if opponent not in self.unpaired[number]:
            self._unpair(number, opponent)
        if opponent not in self.unused[vertex]:
            self._unpair(self.round_of[vertex, opponent], vertex)
        for one, other in ((vertex, opponent), (opponent, vertex)):
            self.opponents[number][one] = other
            self.round_of[one, other] = number
            self.unpaired[number].remove(one)
            self.unused[one].remove(other)

    def rounds(self) -> list[Round]:
        return [
            frozenset((one, other) for one, other in opponents.items() if one < other)
            for opponents in self.opponents
        ]

    def _unpair(self, number: int, vertex: int) -> None:
        opponent = self.opponents[number][vertex]
        for one, other in ((vertex, opponent), (opponent, vertex)):
            del self.opponents[number][one], self.round_of[one, other]
            self.unpaired[number].add(one)
            self.unused[one].add(other)
