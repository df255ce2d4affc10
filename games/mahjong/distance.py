"""How many tiles a hand lacks to be complete. Its distance to ready (shanten) is one fewer.

The answers are exact. `limits` says how many of each kind the finished concealed tiles may hold.
That rules out a fifth copy, and lets a bot ask about a hand of one suit by allowing no other.
"""

from collections.abc import Iterable
from functools import lru_cache, reduce
from typing import NamedTuple

from games.mahjong.tiles import COPIES, INDEX, ORPHANS, SPANS, Counts, Tile, count

IMPOSSIBLE = 99

_Costs = tuple[int, ...]
"""This holds the tiles lacking for 0-4 sets without a pair, and then for 0-4 sets with one."""

# The search of a suit uses one big integer as a bitset of the reachable (lacking, pairs, sets).
# Adding a group to every member is then one shift, and joining two branches is an OR.
_SET, _PAIR, _LACK = 1, 10, 32
_COLUMNS = [
    sum(1 << (lacking * _LACK + pairs * _PAIR + sets) for lacking in range(15))
    for pairs in range(2)
    for sets in range(5)
]
# This maps the copies of one number to the groups that they make. Five copies need wild tiles.
_ALIKE = {0: 0, 2: _PAIR, 3: _SET, 5: _PAIR + _SET}
_ANY_NUMBER = tuple(range(1, 10))
_VALID = sum(_COLUMNS)
_ORPHANS = [INDEX[tile] for tile in ORPHANS]


class AllowedGroups(NamedTuple):
    """The groups that one suit, or the honours, may hold. Numbers count from 0."""

    runs: tuple[int, ...]
    """A run may begin at these numbers."""
    alike: tuple[tuple[int, ...], ...]
    """For each number, this lists how many copies may stand outside runs: 0, a pair or a pung."""
    equal_runs: int = 2
    """This many runs may begin at one number. Three equal runs are the same tiles as three pungs,
    so more are needed only for an exact answer where those pungs are barred.
    """


def limits_beside(declared: Iterable[Tile]) -> Counts:
    """Return how many copies of each kind the seat's own melds leave."""
    return tuple(COPIES - used for used in count(declared))


def lacking_sets(
    held: Counts, limits: Counts, sets: int, runs: bool = True, pairs: tuple[int, ...] = _ANY_NUMBER
) -> int:
    """Return the tiles lacking for that many sets and a pair, whose number is one of `pairs`.

    Without `runs`, only three alike is a set.
    """
    first = _suit(held[:9], limits[:9], runs, pairs)
    second = _suit(held[9:18], limits[9:18], runs, pairs)
    third = _suit(held[18:27], limits[18:27], runs, pairs)
    honours = _suit(held[27:], limits[27:], False, pairs)
    return _joined(_joined(first, second), _joined(third, honours))[5 + sets]


def lacking_in_suits(
    held: Counts, limits: Counts, sets: int, builds: Iterable[tuple[str, AllowedGroups]]
) -> int:
    """Return the tiles lacking for that many sets and a pair, using only the groups allowed."""
    costs = (
        _cached_search(held[SPANS[suit]], limits[SPANS[suit]], allowed) for suit, allowed in builds
    )
    return reduce(_joined, costs)[5 + sets]


def lacking_pairs(held: Counts, limits: Counts) -> int:
    """Return the tiles lacking for seven different pairs."""
    usable = [have for have, limit in zip(held, limits, strict=True) if limit >= 2]
    if len(usable) < 7:
        return IMPOSSIBLE
    singles = usable.count(1)
    pairs = min(7, len(usable) - usable.count(0) - singles)
    return 14 - 2 * pairs - min(singles, 7 - pairs)


def lacking_orphans(held: Counts) -> int:
    """Return the tiles lacking for one of each terminal and honour, with one doubled."""
    orphans = [held[index] for index in _ORPHANS]
    return orphans.count(0) + (max(orphans) < 2)


@lru_cache(maxsize=50_000)
def _suit(held: Counts, limits: Counts, runs: bool, pairs: tuple[int, ...]) -> _Costs:
    alike = tuple((0, 2, 3, 5) if number + 1 in pairs else (0, 3) for number in range(len(held)))
    return _search(held, limits, AllowedGroups(tuple(range(7 * runs)), alike))


def _search(held: Counts, limits: Counts, allowed: AllowedGroups) -> _Costs:
    # The key counts the runs that need this number, which began two numbers back and one back.
    reach = {(0, 0): 1}
    for number, alike in enumerate(allowed.alike):
        most_begun = allowed.equal_runs * (number in allowed.runs)
        steps = _steps(held[number], limits[number], alike, most_begun)
        following: dict[tuple[int, int], int] = {}
        for (older, newer), members in reach.items():
            for begun, shifts in steps[older + newer]:
                moved = following.get((newer, begun), 0)
                for shift in shifts:
                    moved |= members << shift
                following[newer, begun] = moved & _VALID
        reach = following
    columns = (reach.get((0, 0), 0) & column for column in _COLUMNS)
    return tuple(((c & -c).bit_length() - 1) // _LACK if c else IMPOSSIBLE for c in columns)


_cached_search = lru_cache(maxsize=5_000)(_search)


@lru_cache(maxsize=5_000)
def _steps(
    have: int, limit: int, alike: tuple[int, ...], most_begun: int
) -> list[list[tuple[int, list[int]]]]:
    """Return, for each count of runs through a number, the runs that may begin and the shifts."""

    def shifts(passing: int, begun: int) -> list[int]:
        return [
            _ALIKE[copies] + begun * _SET + max(0, passing + begun + copies - have) * _LACK
            for copies in alike
            if passing + begun + copies <= limit
        ]

    return [
        [(begun, found) for begun in range(most_begun + 1) if (found := shifts(passing, begun))]
        for passing in range(5)
    ]


@lru_cache(maxsize=50_000)
def _joined(left: _Costs, right: _Costs) -> _Costs:
    costs = [IMPOSSIBLE] * 10
    for mine in range(5):
        for theirs in range(5 - mine):
            sets = mine + theirs
            costs[sets] = min(costs[sets], left[mine] + right[theirs])
            costs[5 + sets] = min(
                costs[5 + sets], left[5 + mine] + right[theirs], left[mine] + right[5 + theirs]
            )
    return tuple(costs)
