"""The summed weight of every way to make sets from one suit, by dynamic programming over ranks.

The result is a polynomial. Its term `2 * sets + pairs` is a row with a lane for each shape.
"""

from collections.abc import Iterator
from itertools import count

import numpy as np
from numpy.typing import NDArray

from games.hongkong.bots.master.hands import BITS, COPIES_MASK, RANKS, SETS
from games.hongkong.bots.master.records import Record
from games.hongkong.bots.master.shapes import PAIR, PUNG, USES
from games.hongkong.bots.master.simd import LANES, add_product
from games.learning.network import Floats
from games.search.jit import compiled, inlined

TERMS = 2 * (SETS + 1)

_State = tuple[int, int, int]
"""This has the runs that end at the next rank, those that end at the one after, and the term."""
_Step = tuple[int, int, int]
"""This has a row of states, the row that it adds to, and the use of the tile between them."""
_MAX_EQUAL_RUNS = 2
"""Three equal runs are the same tiles as three pungs."""


def _successors(state: _State, rank: int, sets: int) -> Iterator[tuple[int, _State]]:
    ending, going_on, term = state
    for use, (runs, alike) in enumerate(USES):
        begun = runs - ending - going_on
        reached = term + 2 * (begun + (alike == PUNG)) + (alike == PAIR)
        fits = reached // 2 <= sets and not (alike == PAIR and term % 2)
        if fits and 0 <= begun <= (_MAX_EQUAL_RUNS if rank < RANKS - 2 else 0):
            yield use, (going_on, begun, reached)


def _steps(sets: int) -> Iterator[list[_Step]]:
    """Yield each rank's steps. The first rows hold the result, and the next is the start."""
    rows, new_row = {(0, 0, 0): TERMS}, count(TERMS + 1)
    for rank in range(RANKS):
        moves = [(row, *each) for at, row in rows.items() for each in _successors(at, rank, sets)]
        reached = dict.fromkeys(state for _, _, state in moves)
        rows = {state: state[2] if rank == RANKS - 1 else next(new_row) for state in reached}
        yield [(row, rows[state], use) for row, use, state in moves]


def _tables() -> tuple[NDArray[np.uint16], NDArray[np.uint16]]:
    ranks = [steps for sets in range(SETS + 1) for steps in _steps(sets)]
    starts = np.cumsum([0, *map(len, ranks)], dtype=np.uint16)
    return np.array([step for steps in ranks for step in steps], np.uint16), starts


_STEPS, _STARTS = _tables()
STATES = int(_STEPS.max()) + 1


@compiled
def clear(rows: Floats) -> None:
    for row in range(len(rows)):
        for lane in range(LANES):
            rows[row, lane] = 0


@inlined
def sum_suit(completions: Record, suit: int, counts: int, found: Floats) -> None:
    states = completions.states
    clear(states)
    for lane in range(LANES):
        states[TERMS, lane] = 1
    for rank in range(RANKS):
        weights = completions.weights[suit * RANKS + rank, counts >> BITS * rank & COPIES_MASK]
        stage = completions.sets_wanted * RANKS + rank
        for step in range(_STARTS[stage], _STARTS[stage + 1]):
            add_product(states[_STEPS[step, 1]], states[_STEPS[step, 0]], weights[_STEPS[step, 2]])
    for term in range(TERMS):
        for lane in range(LANES):
            found[term, lane] = states[term, lane]
