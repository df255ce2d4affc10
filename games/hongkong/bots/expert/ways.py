"""Count the ways to complete a hand from the live tiles.

A way is one finished hand. It weighs the product, over the tiles that it still lacks, of how easily
each comes. So more live copies, wider waits and spare tiles that may yet be used all add weight.
"""

from functools import lru_cache
from math import comb, prod

from games.mahjong.distance import Build
from games.mahjong.tiles import INDEX, ORPHANS, Counts

DRAW = 0.01
"""The weight of one live copy."""
CLAIMED = {"run": 1.7, "pair": 1.3, "pung": 3.2}
"""How much more easily a tile comes when it may also be claimed."""

Ways = tuple[float, ...]
"""By the number of tiles used, 0-14, which says how many sets there are and whether a pair."""

_SIZES = [size for size in range(15) if size % 3 != 1]
_SPLITS = [
    [(part, size - part) for part in _SIZES if size - part in _SIZES] if size in _SIZES else []
    for size in range(15)
]
# Within a suit, `Ways` is one big integer with a fixed-point field for each size. Adding a group to
# every way at once is then a shift.
_POINT, _FIELD = 16, 156
_ONE_FIELD = (1 << _FIELD) - 1
_VALID = sum(_ONE_FIELD << size * _FIELD for size in _SIZES)
_ORPHANS = sorted(INDEX[tile] for tile in ORPHANS)


@lru_cache(maxsize=4096)
def in_suit(held: Counts, live: Counts, build: Build, claims: bool) -> Ways:
    # Keyed by the runs that need this number: those begun two numbers back, and one back.
    reach = {(0, 0): 1}
    for number, alike in enumerate(build.alike):
        steps = _steps(held[number], live[number], alike, number in build.runs, claims)
        onward: dict[tuple[int, int], int] = {}
        for (older, newer), ways in reach.items():
            for begun, weight, shift in steps[older + newer]:
                onward[newer, begun] = onward.get((newer, begun), 0) + (ways * weight << shift)
        reach = {runs: ways & _VALID for runs, ways in onward.items()}
    packed, unit = reach.get((0, 0), 0), 2.0 ** (_POINT * len(held))
    return tuple((packed >> size * _FIELD & _ONE_FIELD) / unit for size in range(15))


@lru_cache(maxsize=4096)
def joined(left: Ways, right: Ways) -> Ways:
    return tuple(of_size(left, right, size) for size in range(15))


def of_size(left: Ways, right: Ways, size: int) -> float:
    return sum([left[mine] * right[theirs] for mine, theirs in _SPLITS[size]])


def to_seven_pairs(held: Counts, live: Counts, kinds: tuple[int, ...]) -> float:
    ways = [1.0] + [0.0] * 7
    for index in kinds:
        weight = _drawn(2 - held[index], live[index])
        for pairs in range(7, 0, -1):
            ways[pairs] += ways[pairs - 1] * weight
    return ways[7]


def to_thirteen_orphans(held: Counts, live: Counts) -> float:
    return sum(
        prod(_drawn(1 + (index == doubled) - held[index], live[index]) for index in _ORPHANS)
        for doubled in _ORPHANS
    )


def _drawn(lacking: int, live: int) -> float:
    return comb(live, lacking) * DRAW**lacking if lacking > 0 else 1.0


@lru_cache(maxsize=4096)
def _steps(
    have: int, live: int, alike: tuple[int, ...], may_begin: bool, claims: bool
) -> list[list[tuple[int, int, int]]]:
    """By the runs that pass through a number: how many may begin there, the weight and shift."""
    steps: list[list[tuple[int, int, int]]] = [[] for _ in range(5)]
    for passing, options in enumerate(steps):
        for begun in range(3 if may_begin else 1):
            for copies in alike:
                runs = passing + begun
                lacking = runs + copies - have
                # Runs that need two more of one tile weigh too little to be worth the time.
                if runs > have + 1 or lacking > live:
                    continue
                weight = _drawn(lacking, live)
                if claims and lacking > 0:
                    weight *= CLAIMED["pung" if copies == 3 else "run" if runs else "pair"]
                if fixed := round(weight * 2**_POINT):
                    options.append((begun, fixed, (3 * begun + copies) * _FIELD))
    return steps
