"""Distances and live tiles, found by comparing a hand with every complete shape of each suit."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from functools import cache, lru_cache
from itertools import combinations_with_replacement, product

import numpy as np
from numpy.typing import NDArray

from games.mahjong.tiles import COPIES, KINDS, ORPHANS, Tile
from games.mahjong.view import MahjongView

SETS = 4
OUT_OF_REACH = 99
_FACES = {suit: [tile for tile in KINDS if tile[1] == suit] for suit in "mpsz"}
_SIZES = list(product(range(SETS + 1), (0, 1)))
"""A suit can supply any of these numbers of sets and of pairs."""
_Costs = tuple[int, ...]
"""This holds the fewest tiles lacking for each of `_SIZES`."""

Lacking = Callable[[Sequence[Tile]], int]


def sets_lacking(
    hand: Sequence[Tile],
    declared: int = 0,
    *,
    wild: Tile | None = None,
    melded: Iterable[Tile] = (),
    suits: str = "mpsz",
    runs: bool = True,
    pair_numbers: str = "123456789",
    copies: int = COPIES,
) -> int:
    """Return how many tiles the hand lacks for four sets and a pair, which is its shanten plus 1.

    `declared` counts the declared sets, and `melded` lists their tiles. No shape may need more
    than `copies` of a tile, so raise that where a wild tile may stand for a fifth.
    """
    held, used = Counter(tile for tile in hand if tile != wild), Counter(melded)
    least = tuple(0 if size == (declared, 0) else OUT_OF_REACH for size in _SIZES)
    for suit in suits:
        counts = tuple([held.get(tile, 0) for tile in _FACES[suit]])
        limits = tuple([copies - used.get(tile, 0) for tile in _FACES[suit]])
        least = _together(least, _suit_costs(counts, limits, runs and suit != "z", pair_numbers))
    wilds = len(hand) - held.total()
    return max(0, least[-1] - wilds)


def seven_pairs_lacking(
    hand: Sequence[Tile], *, wild: Tile | None = None, four_is_two_pairs: bool = False
) -> int:
    """Return how many tiles a hand with no declared set lacks for seven pairs."""
    held = Counter(tile for tile in hand if tile != wild)
    counts = [count if four_is_two_pairs else min(count, 2) for count in held.values()]
    pairs = sum(count // 2 for count in counts)
    singles = min(sum(count % 2 for count in counts), 7 - pairs)
    return max(0, 14 - 2 * pairs - singles - (len(hand) - held.total()))


def thirteen_orphans_lacking(hand: Sequence[Tile]) -> int:
    held = Counter(tile for tile in hand if tile in ORPHANS)
    return 14 - len(held) - any(count > 1 for count in held.values())


def shanten(
    hand: Sequence[Tile],
    declared: int = 0,
    *,
    wild: Tile | None = None,
    melded: Iterable[Tile] = (),
) -> int:
    """Return the distance from ready for four sets and a pair: 0 is ready, and -1 is complete."""
    return sets_lacking(hand, declared, wild=wild, melded=melded) - 1


def helpful_tiles(
    hand: Sequence[Tile], lacking: Lacking, kinds: Iterable[Tile] = KINDS
) -> list[Tile]:
    """Return the kinds whose draw lowers `lacking`, whether or not a copy is left."""
    now = lacking(hand)
    return [tile for tile in kinds if lacking([*hand, tile]) < now]


def seen_tiles(view: MahjongView) -> Counter[Tile]:
    """Count the seat's hand, the rivers, the face-up sets and a tile being added to a kong."""
    seen = Counter(view.hand)
    for side in view.sides:
        seen.update(side.discards)
        seen.update(tile for meld in side.melds for tile in meld.tiles)
    if view.last and view.last.adding and view.last.seat != view.seat:
        seen[view.last.tile] = COPIES
    return seen


def live_count(tiles: Collection[Tile], seen: Counter[Tile]) -> int:
    """Return how many copies of these kinds have not been seen."""
    return sum(COPIES - seen[tile] for tile in set(tiles))


@lru_cache(maxsize=100_000)
def _together(first: _Costs, second: _Costs) -> _Costs:
    """Return the costs when each size may be shared between two groups of suits."""
    least = dict.fromkeys(_SIZES, OUT_OF_REACH)
    sized = (zip(_SIZES, costs, strict=True) for costs in (first, second))
    for (one, cost), (other, more) in product(*sized):
        if (size := (one[0] + other[0], one[1] + other[1])) in least:
            least[size] = min(least[size], cost + more)
    return tuple(least.values())


@lru_cache(maxsize=100_000)
def _suit_costs(
    counts: tuple[int, ...], limits: tuple[int, ...], runs: bool, pair_numbers: str
) -> _Costs:
    held, least = np.array(counts, np.int8)[:, None], dict.fromkeys(_SIZES, OUT_OF_REACH)
    for size, shapes in _allowed_shapes(limits, runs, pair_numbers).items():
        least[size] = int(np.maximum(shapes - held, 0).sum(axis=0, dtype=np.int8).min())
    return tuple(least.values())


@lru_cache(maxsize=200)
def _allowed_shapes(
    limits: tuple[int, ...], runs: bool, pair_numbers: str
) -> dict[tuple[int, int], NDArray[np.int8]]:
    allowed = {}
    for size in _SIZES:
        shapes = _shapes(len(limits), *size, runs, pair_numbers)
        fitting = shapes[(shapes <= limits).all(axis=1)]
        if len(fitting):
            allowed[size] = np.ascontiguousarray(fitting.T)
    return allowed


@cache
def _shapes(kinds: int, sets: int, pairs: int, runs: bool, pair_numbers: str) -> NDArray[np.int8]:
    """Return a row of counts for each way to make that many sets and pairs in one suit."""
    groups = [(at, at, at) for at in range(kinds)]
    groups += [(at, at + 1, at + 2) for at in range(kinds - 2) if runs]
    eyes = [(at, at) for at in range(kinds) if str(at + 1) in pair_numbers] if pairs else [()]
    shapes = (
        sum(chosen, eye) for chosen in combinations_with_replacement(groups, sets) for eye in eyes
    )
    rows = [[shape.count(at) for at in range(kinds)] for shape in shapes]
    return np.array(rows, np.int8).reshape(-1, kinds)
