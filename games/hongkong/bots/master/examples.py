"""The training examples that self-play collects.

The value network learns the result of `look_ahead` for a hand that a seat might have kept. It is
worked out at the seat's next draw, so that it includes what the other seats really did meanwhile.
The opponent network learns what the other seats turn out to hold and to discard.
"""

from math import nan

import numpy as np

from games.hongkong.bots.master import opponents, value
from games.hongkong.bots.master.hands import KINDS, Hand, copies
from games.hongkong.bots.master.lookahead import look_ahead
from games.hongkong.bots.master.opponents import (
    DISCARDS,
    DRAW_SIZE,
    HOLDS,
    IS_FAST,
    PROGRESS,
    WIN_SIZE,
    WINS_BY_DRAW,
    WINS_ON,
)
from games.hongkong.bots.master.reading import OWN_DRAW, seat_of
from games.hongkong.bots.master.records import Record, layout
from games.hongkong.bots.master.scoring import win_unit
from games.hongkong.bots.master.table import SEATS
from games.hongkong.bots.master.value import State, state_value
from games.hongkong.bots.master.waits import waits
from games.search.jit import compiled

_VALUE_INPUTS, _OPPONENT_INPUTS = value.SIZES[0], opponents.SIZES[0]
_VALUE_ROWS, _MAX_AGE = 3, 2
_MAX_VALUES, _MAX_READINGS = 256, 64 * KINDS

EXAMPLES = layout(
    value_inputs=("f4", (_MAX_VALUES, _VALUE_INPUTS)),
    value_targets=("f4", (_MAX_VALUES, 1)),
    opponent_inputs=("f4", (_MAX_READINGS, _OPPONENT_INPUTS)),
    opponent_targets=("f4", (_MAX_READINGS, opponents.SIZES[-1])),
    unseen=("i8", _MAX_READINGS),
    value_count="i8",
    opponent_count="i8",
    open_value=("i8", SEATS),
    open_turn=("i8", SEATS),
    open_age=("i8", SEATS),
    open_reading=("i8", SEATS),
)
"""This holds one hand's examples. A target that is not known is NaN. Each seat may have an open
example of each kind, which is the first of its rows, or -1.
"""


@compiled
def open_value_example(examples: Record, position: Record, state: State) -> None:
    """Note the inputs for a hand after its discard, later in the round, and some rounds on."""
    first, (hand, wall, _) = examples.value_count, state
    if first + _VALUE_ROWS > _MAX_VALUES or wall <= 0:
        return
    turn = min(np.random.randint(1, OWN_DRAW + 1), wall - 1)
    age = SEATS * min(np.random.randint(1, _MAX_AGE + 1), (wall - 1) // SEATS)
    for row, each in enumerate(
        (state, State(hand, wall - turn, turn), State(hand, wall - age, 0)), first
    ):
        state_value(position, each)
        for index in range(_VALUE_INPUTS):
            examples.value_inputs[row, index] = position.value_network.inputs[index]
        examples.value_targets[row, 0] = nan
    seat = position.seat
    examples.open_value[seat], examples.open_turn[seat], examples.open_age[seat] = first, turn, age
    examples.value_count += _VALUE_ROWS


@compiled
def close_value_example(examples: Record, position: Record, state: State) -> None:
    seat, targets = position.seat, examples.value_targets
    first, examples.open_value[seat] = examples.open_value[seat], -1
    if first < 0:
        return
    # With a literal 0 for the barred tiles, numba would compile the look-ahead a second time.
    targets[first, 0] = look_ahead(position, state, int(np.int64(0)))
    targets[first + 1, 0] = position.coming_round.values[examples.open_turn[seat]]
    # Only a newer reading can show what the hand will be worth some rounds on.
    if state.wall > position.table.wall:
        aged = State(state.hand, state.wall - examples.open_age[seat], 0)
        targets[first + 2, 0] = state_value(position, aged)


@compiled
def open_opponent_examples(
    examples: Record, position: Record, turn: int, hand: Hand, progress: float, is_fast: bool
) -> None:
    """Note the reading of one other seat, with the hand that it really holds."""
    payoffs, table, seat = position.payoffs, position.table, seat_of(position, turn)
    first, wanted = examples.opponent_count, waits(payoffs, hand)
    if first + KINDS > _MAX_READINGS:
        return
    most = payoffs.units[payoffs.limit_fan]
    for tile in range(KINDS):
        for index in range(_OPPONENT_INPUTS):
            seen = position.reading.inputs[turn, tile, index]
            examples.opponent_inputs[first + tile, index] = seen
        claimed = drawn = 0.0
        if wanted >> tile & 1:
            claimed = win_unit(payoffs, table, seat, hand, tile, position.seat)
            drawn = win_unit(payoffs, table, seat, hand, tile, seat)
        targets, unseen = examples.opponent_targets[first + tile], position.unseen[tile]
        targets[WINS_ON], targets[WIN_SIZE] = claimed > 0, claimed / most if claimed else nan
        targets[WINS_BY_DRAW], targets[DRAW_SIZE] = drawn > 0, drawn / most if drawn else nan
        targets[HOLDS], targets[DISCARDS] = copies(hand, tile) / unseen if unseen else nan, nan
        targets[PROGRESS], targets[IS_FAST] = progress, is_fast
        examples.unseen[first + tile] = unseen
    examples.open_reading[seat] = first
    examples.opponent_count += KINDS


@compiled
def close_opponent_examples(examples: Record, seat: int, discarded: int) -> None:
    first = examples.open_reading[seat]
    if first < 0:
        return
    for tile in range(KINDS):
        unseen = examples.unseen[first + tile]
        if unseen:
            examples.opponent_targets[first + tile, DISCARDS] = (tile == discarded) / unseen
    examples.open_reading[seat] = -1
