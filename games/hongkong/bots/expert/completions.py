"""A weighted count of the complete hands that can be reached with the live tiles.

A completion is one finished hand. Its weight is the product, over the tiles that it still lacks, of
how easily each comes. So live copies, wide waits and usable spare tiles all add weight.
"""

from functools import lru_cache
from math import comb, prod

from games.mahjong.distance import AllowedGroups
from games.mahjong.tiles import INDEX, ORPHANS, Counts

LIVE_COPY_WEIGHT = 0.01
"""One live copy has this weight."""
CLAIM_FACTORS = {"run": 1.7, "pair": 1.3, "pung": 3.2}
"""A tile comes this many times more easily when it may also be claimed."""

Weights = tuple[float, ...]
"""The index is the number of tiles used, 0-14, which implies the number of sets and pairs."""

_SIZES = [size for size in range(15) if size % 3 != 1]
_SPLITS = [
    [(part, size - part) for part in _SIZES if size - part in _SIZES] if size in _SIZES else []
    for size in range(15)
]
# Within a suit, the weights are packed in one big integer, with a fixed-point field for each size.
# Adding a group to every completion is then one shift.
_POINT, _FIELD = 16, 156
_ONE_FIELD = (1 << _FIELD) - 1
_VALID = sum(_ONE_FIELD << size * _FIELD for size in _SIZES)
_ORPHANS = sorted(INDEX[tile] for tile in ORPHANS)


@lru_cache(maxsize=4096)
def in_suit(held: Counts, live: Counts, allowed: AllowedGroups, claims: bool) -> Weights:
    # The key counts the runs that need this number, which began two numbers back and one back.
    partial_sums = {(0, 0): 1}
    for number, alike in enumerate(allowed.alike):
        steps = _steps(held[number], live[number], alike, number in allowed.runs, claims)
        following: dict[tuple[int, int], int] = {}
        for (older, newer), weights in partial_sums.items():
            for begun, weight, shift in steps[older + newer]:
                following[newer, begun] = following.get((newer, begun), 0) + (
                    weights * weight << shift
                )
        partial_sums = {runs: weights & _VALID for runs, weights in following.items()}
    packed, unit = partial_sums.get((0, 0), 0), 2.0 ** (_POINT * len(held))
    return tuple((packed >> size * _FIELD & _ONE_FIELD) / unit for size in range(15))


@lru_cache(maxsize=4096)
def joined(left: Weights, right: Weights) -> Weights:
    return tuple(of_size(left, right, size) for size in range(15))


def of_size(left: Weights, right: Weights, size: int) -> float:
    return sum([left[mine] * right[theirs] for mine, theirs in _SPLITS[size]])


def for_seven_pairs(held: Counts, live: Counts, kinds: tuple[int, ...]) -> float:
    weights = [1.0] + [0.0] * 7
    for index in kinds:
        weight = _drawn(2 - held[index], live[index])
        for pairs in range(7, 0, -1):
            weights[pairs] += weights[pairs - 1] * weight
    return weights[7]


def for_thirteen_orphans(held: Counts, live: Counts) -> float:
    return sum(
        prod(_drawn(1 + (index == doubled) - held[index], live[index]) for index in _ORPHANS)
        for doubled in _ORPHANS
    )


def for_group(lacking: int, live: int, size: int, claims: bool) -> float:
    """Return the weight of one pair or pung that lacks that many tiles."""
    factor = CLAIM_FACTORS["pung" if size == 3 else "pair"] if claims and lacking else 1
    return factor * _drawn(lacking, live)


def _drawn(lacking: int, live: int) -> float:
    return comb(live, lacking) * LIVE_COPY_WEIGHT**lacking if lacking > 0 else 1.0


@lru_cache(maxsize=4096)
def _steps(
    have: int, live: int, alike: tuple[int, ...], may_begin: bool, claims: bool
) -> list[list[tuple[int, int, int]]]:
    """Return, for each count of runs through a number, the (runs begun, weight, shift) steps."""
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
                    weight *= CLAIM_FACTORS["pung" if copies == 3 else "run" if runs else "pair"]
                if fixed := round(weight * 2**_POINT):
                    options.append((begun, fixed, (3 * begun + copies) * _FIELD))
    return steps
