"""The shapes of hand whose completions are summed side by side, one to each vector lane."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property

import numpy as np

from games.hongkong.rules import Rules
from games.learning.network import Floats
from games.mahjong.tiles import COPIES, KINDS, ORPHANS, Tile, run_from

PAIR, PUNG = 2, 3
USES = tuple((runs, alike) for alike in (0, PAIR, PUNG) for runs in range(COPIES + 1 - alike))
"""A complete hand uses a kind in some number of runs, and perhaps in a pair or a pung."""
NEAREST_LANE, PUNGS_LANE = 0, 3

_ALL = frozenset(KINDS)
_RUNS = frozenset(tile for tile in KINDS if run_from(tile))
_OUTER_RUNS = frozenset(tile for tile in _RUNS if tile[0] in "17")
_RUN_CLAIM, _PAIR_CLAIM, _PUNG_CLAIM = 1.4, 1.1, 2.8
"""A missing tile comes this many times more easily if it may be claimed."""


@dataclass(frozen=True)
class Shape:
    patterns: tuple[str, ...] = ()
    runs: frozenset[Tile] = _RUNS
    """These are the lowest tiles of the runs that the shape allows."""
    pungs: frozenset[Tile] = _ALL
    pairs: frozenset[Tile] = _ALL
    is_concealed: bool = False
    copy_weight: float = 0.018
    """Each missing tile multiplies a completion's weight by this, for each live copy. A small
    figure measures the distance to a win, and a large one the number of ways.
    """

    @cached_property
    def _in_runs(self) -> set[Tile]:
        return {tile for start in self.runs for tile in run_from(start) or ()}

    def weight(self, tile: Tile, runs: int, alike: int, missing: int) -> float:
        """Return the weight of using the tile so, if one copy of each that is missing is live."""
        allowed = self.pungs if alike == PUNG else self.pairs if alike else _ALL
        if tile not in allowed or (runs and tile not in self._in_runs):
            return 0
        claim = _PUNG_CLAIM if alike == PUNG else _RUN_CLAIM if runs else _PAIR_CLAIM
        return self.copy_weight**missing * (claim if missing and not self.is_concealed else 1)


_NEAREST, _WIDEST = Shape(copy_weight=0.008), Shape(copy_weight=0.035)
_CONCEALED = Shape(("concealed_hand",), is_concealed=True)
_PUNGS = Shape(("all_pungs",), runs=frozenset(), copy_weight=0.025)
_TERMINAL_PUNGS = replace(
    _PUNGS, patterns=("all_pungs", "mixed_terminals"), pungs=ORPHANS, pairs=ORPHANS
)
_CHOWS = Shape(("all_chows",), pungs=frozenset())
_SIMPLES = Shape(("all_simples",), _RUNS - _OUTER_RUNS, _ALL - ORPHANS, _ALL - ORPHANS)
_OUTSIDE = Shape(("mixed_terminals",), _OUTER_RUNS, ORPHANS, ORPHANS, copy_weight=0.025)
_CONCEALED_CHOWS = replace(
    _CHOWS, patterns=("all_chows", "concealed_hand"), pairs=_SIMPLES.pairs, is_concealed=True
)
_SIMPLE_CHOWS = replace(
    _CONCEALED_CHOWS, patterns=(*_CONCEALED_CHOWS.patterns, "all_simples"), runs=_SIMPLES.runs
)
_CONCEALED_PUNGS = replace(
    _PUNGS, patterns=("all_pungs", "concealed_hand", "concealed_pungs"), is_concealed=True
)


def shapes(rules: Rules) -> tuple[Shape, ...]:
    common = (_NEAREST, _WIDEST, _CONCEALED, _PUNGS)
    if rules.is_old_style:
        nearest_pungs = replace(_PUNGS, copy_weight=_NEAREST.copy_weight)
        return (*common, _CHOWS, nearest_pungs, _CONCEALED_PUNGS, _TERMINAL_PUNGS)
    terminals = _TERMINAL_PUNGS if rules.strict_terminals else _OUTSIDE
    return (*common, _CONCEALED_CHOWS, _SIMPLES, _SIMPLE_CHOWS, terminals)


@cache
def use_weights(lanes: Sequence[Shape]) -> Floats:
    """Return the weights by tile, use, number of missing copies and lane."""
    found = [
        [
            [
                [shape.weight(tile, *use, missing) for shape in lanes]
                for missing in range(COPIES + 1)
            ]
            for use in USES
        ]
        for tile in KINDS
    ]
    return np.array(found, np.float32)
