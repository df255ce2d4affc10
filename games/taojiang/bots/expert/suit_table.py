"""How many tiles a suit lacks for some sets and a pair, from a table of every possible suit.

An entry packs fifteen targets at four bits each: 0-4 sets with each kind of pair. So one
subtraction says which of the targets a tile would bring nearer.
"""

from enum import IntEnum
from functools import cache
from itertools import combinations_with_replacement, product
from typing import NamedTuple, TypeVar

import numpy as np

from games.mahjong.tiles import COPIES
from games.taojiang.bots.expert.hands import KINDS, Array
from games.taojiang.rules import EYE_NUMBERS


class Pair(IntEnum):
    NONE = 0
    EYES = 1
    ANY = 2


class Distance(NamedTuple):
    lacking: Array
    helps: Array
    """These tiles would reduce `lacking`."""


_Sets = TypeVar("_Sets", int, Array)


def _target(sets: _Sets, pair: int) -> _Sets:
    target: _Sets = sets * len(Pair) + pair
    return target


_BITS, _OUT_OF_REACH, _TARGETS = 4, 15, 5 * len(Pair)
_PLACES = (COPIES + 1) ** np.arange(8, -1, -1, dtype=np.int32)
_SPLITS = np.array(
    [
        [_target(sets[suit], Pair.EYES * (suit == paired)) for suit in range(3)]
        for sets in product(range(5), repeat=3)
        if sum(sets) == 4
        for paired in range(3)
    ]
).T
"""This lists each way to share four sets and a pair of eyes, as a target for each suit."""


class Suits:
    """The three suits of some hands, with no tile wild."""

    def __init__(self, held: Array, melds: Array) -> None:
        suits = held.reshape(3, 9, -1)
        codes = np.einsum("n,snh->sh", _PLACES, suits)
        self.entries = lacking_table().take(codes)
        with_one_more = codes[:, None] + _PLACES[:, None] * (suits < COPIES)
        self.gains = self.entries[:, None] - lacking_table().take(with_one_more)
        self.melds = melds.astype(np.int64)

    def flushes(self, pair: Pair) -> list[Distance]:
        shift = _BITS * _target(4 - self.melds, pair)
        lacking = (self.entries >> shift & _OUT_OF_REACH).astype(np.int8)
        helps = self.gains & (1 << shift) != 0
        own = np.eye(3, dtype=bool)[:, :, None, None]
        return [
            Distance(lacking[suit], (helps & own[suit]).reshape(KINDS, -1)) for suit in range(3)
        ]

    def plain(self) -> tuple[Distance, Array]:
        """Return the distance to a plain hand, and the tiles that help a split one further off."""
        # Melds count as sets that the first suit has already.
        shifts = np.outer([_BITS * len(Pair), 0, 0], self.melds)
        entries = self.entries << shifts | (1 << shifts) - 1
        places = _BITS * np.arange(_TARGETS)[:, None]
        lacks = (entries[:, None] >> places).astype(np.int8) & _OUT_OF_REACH
        splits = lacks[0, _SPLITS[0]] + lacks[1, _SPLITS[1]] + lacks[2, _SPLITS[2]]
        lacking = splits.min(axis=0)
        helps, widens = (self._helping(splits == lacking + more, shifts) for more in (0, 1))
        return Distance(lacking, helps), widens & ~helps

    def _helping(self, splits: Array, shifts: Array) -> Array:
        bits = 1 << _BITS * _SPLITS[:, :, None]
        targets = np.bitwise_or.reduce(bits * splits, axis=1) >> shifts
        helps: Array = self.gains & targets[:, None] != 0
        return helps.reshape(KINDS, -1)


@cache
def lacking_table() -> Array:
    """Return the table, whose index is the copies of each number, read as digits in base five."""
    packed = np.zeros((8, (COPIES + 1) ** 9), np.uint8)
    for sets, pair in product(range(5), Pair):
        byte, half = divmod(_target(sets, pair), 2)
        packed[byte] |= _lacking_for(_finished(sets, pair)) * np.uint8(1 << _BITS * half)
    return np.stack(tuple(packed), axis=1).view("<i8").ravel()


def _lacking_for(finished: Array) -> Array:
    """Return, for every suit, how many tiles it lacks for the nearest finished suit."""
    kept, side = np.minimum(finished, COPIES), COPIES + 1
    # NumPy is quick only along long rows, so each half of the numbers is moved to the front in
    # turn.
    lacks = np.full((side**4, side**5), _OUT_OF_REACH, np.uint8)
    fifth_copies = (finished - kept).sum(axis=1).astype(np.uint8)
    np.minimum.at(lacks.ravel(), np.roll(kept, 4, axis=1) @ _PLACES, fifth_copies)
    _spread(lacks, 4)
    lacks = lacks.T.copy()
    _spread(lacks, 5)
    return lacks.ravel()


def _spread(lacks: Array, numbers: int) -> None:
    """Propagate distances: one tile fewer lacks at most one more, and one tile more never does."""
    for number in range(numbers):
        copies = lacks.reshape((COPIES + 1) ** number, COPIES + 1, -1).swapaxes(0, 1)
        for fewer in reversed(range(COPIES)):
            np.minimum(copies[fewer], copies[fewer + 1] + 1, out=copies[fewer])
        for fewer in range(COPIES):
            np.minimum(copies[fewer + 1], copies[fewer], out=copies[fewer + 1])


def _finished(sets: int, pair: Pair) -> Array:
    """Return the copies of each number in every suit that has exactly those groups."""
    one = np.eye(9, dtype=np.int8)
    groups = np.vstack([3 * one, one[:-2] + one[1:-1] + one[2:]])
    choices = np.array(list(combinations_with_replacement(range(len(groups)), sets)), int)
    eyes = [number - 1 for number in EYE_NUMBERS]
    pairs = {Pair.NONE: 0 * one[:1], Pair.EYES: 2 * one[eyes], Pair.ANY: 2 * one}[pair]
    finished: Array = groups[choices].sum(axis=1)[:, None] + pairs
    return finished.reshape(-1, 9)
