"""A batch of hands that one seat might come to hold, and the moves that change them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from games.mahjong.shapes import is_run, melded
from games.mahjong.tiles import INDEX, SUITED, Tile, count
from games.taojiang.rules import EYES, Rules
from games.taojiang.scoring import Setting

Array = NDArray[Any]

KINDS = len(SUITED)
ONE_HOT = np.eye(KINDS, dtype=np.int8)
"""Each column is the one-hot vector of a tile."""
IS_EYE = np.array([[tile in EYES] for tile in SUITED])

_HELD, _MELDED, _UNSEEN = (slice(part * KINDS, (part + 1) * KINDS) for part in range(3))
_HAS_RUN, _IS_LOCKED, _HAS_DECLARED, _WALL = range(3 * KINDS, 3 * KINDS + 4)


def counted(tiles: Iterable[Tile]) -> Array:
    return np.array(count(tiles)[:KINDS], np.int8)


def total(rows: Array) -> Array:
    """Return the sum of each column as int8, which NumPy adds several times faster."""
    summed: Array = rows.sum(axis=-2, dtype=np.int8)
    return summed


def shifted(rows: Array, by: int) -> Array:
    """Return, for each tile, the row of the tile that many above it in its suit, or zeros."""
    suits = rows.reshape(3, 9, -1)
    moved = np.zeros_like(suits)
    moved[:, max(0, -by) : 9 - max(0, by)] = suits[:, max(0, by) : 9 + min(0, by)]
    return moved.reshape(rows.shape)


@dataclass(frozen=True, eq=False)
class HandBatch:
    rules: Rules
    earth: int
    king: int
    rows: Array

    @classmethod
    def of(
        cls, hand: Iterable[Tile], setting: Setting, unseen: Array, wall: int, is_locked: bool
    ) -> Self:
        has_run = any(is_run(meld.tiles) for meld in setting.melds)
        flags = np.array([has_run, is_locked, setting.declared, wall], np.int8)
        rows = np.concatenate([counted(hand), counted(melded(setting.melds)), unseen, flags])
        return cls(setting.rules, INDEX[setting.earth], INDEX[setting.king], rows[:, None])

    @classmethod
    def joined(cls, parts: Sequence[Self]) -> Self:
        return parts[0]._with(np.hstack([part.rows for part in parts]))

    def __len__(self) -> int:
        return len(self.rows[0])

    def __getitem__(self, columns: Array | Sequence[int]) -> Self:
        return self._with(self.rows.take(columns, axis=1))

    @property
    def held(self) -> Array:
        return self.rows[_HELD]

    @property
    def real(self) -> Array:
        """Return the held tiles without the kings."""
        return self.held * (1 - ONE_HOT[:, [self.king]])

    @property
    def kings(self) -> Array:
        return self.rows[self.king, :]

    @property
    def melded(self) -> Array:
        return self.rows[_MELDED]

    @property
    def unseen(self) -> Array:
        return self.rows[_UNSEEN]

    @property
    def has_run(self) -> Array:
        return self.rows[_HAS_RUN, :] > 0

    @property
    def is_locked(self) -> Array:
        return self.rows[_IS_LOCKED, :] > 0

    @property
    def has_declared(self) -> Array:
        return self.rows[_HAS_DECLARED, :] > 0

    @property
    def wall(self) -> Array:
        return self.rows[_WALL, :]

    def taking(self, tiles: Array, draws: int) -> Self:
        """Return each hand with one unseen tile added, and the wall shorter by `draws`."""
        rows, columns = self.rows.copy(), np.arange(len(self))
        rows[_HELD][tiles, columns] += 1
        rows[_UNSEEN][tiles, columns] -= 1
        rows[_WALL] -= draws
        return self._with(rows)

    def discarding(self, tiles: Array) -> Self:
        rows = self.rows.copy()
        rows[_HELD][tiles, np.arange(len(self))] -= 1
        return self._with(rows)

    def melding(self, sets: Array) -> Self:
        """Return each hand with the tiles of its column of `sets` melded."""
        rows = self.rows.copy()
        rows[_HELD] -= sets
        rows[_MELDED] += sets
        rows[_HAS_RUN] |= total(sets > 0) == 3
        return self._with(rows)

    def konging(self, tiles: Array) -> Self:
        return self.melding(self.held * ONE_HOT[:, tiles]).locked()

    def locked(self, *, declaring: bool = False) -> Self:
        rows = self.rows.copy()
        rows[_IS_LOCKED] = 1
        rows[_HAS_DECLARED] |= declaring
        return self._with(rows)

    def _with(self, rows: Array) -> Self:
        return type(self)(self.rules, self.earth, self.king, rows)
