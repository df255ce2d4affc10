"""The playout policy: a small neural network that rates each move from its seat's own view.

Its one hidden layer adds up a row of weights for each feature. The weights are integers, so every
processor plays alike.
"""

from typing import Annotated, Protocol

import numpy as np

from games.search.jit import compiled, subroutine
from games.search.records import record_dtype
from games.shengji.bots.master.card_sets import Cards, load
from games.shengji.bots.master.features import FEATURE_VALUES, describe_move, describe_position
from games.shengji.bots.master.follows import offer_follows
from games.shengji.bots.master.leads import offer_leads
from games.shengji.bots.master.table import Table
from games.shengji.bots.master.turn import (
    HIDDEN_UNITS,
    MOVE_FEATURES,
    POSITION_FEATURES,
    Turn,
    begin_turn,
)

WEIGHT_SCALE = 512
"""A weight of 1 is stored as this. A move's score over this is its logit."""
MAX_WEIGHT = 2
"""No sum of one row for each feature can then overflow 16 bits."""
WEIGHTS_SHAPE = (POSITION_FEATURES + MOVE_FEATURES, FEATURE_VALUES, HIDDEN_UNITS)


class Network(Protocol):
    weights: Annotated[list[list[list[int]]], np.int16, *WEIGHTS_SHAPE]


NETWORK = record_dtype(Network)


@compiled
def offer_moves(table: Table, turn: Turn) -> None:
    begin_turn(table, turn)
    if table.plays:
        offer_follows(table, turn)
    else:
        offer_leads(table, turn)


@compiled
def rate_moves(table: Table, turn: Turn, network: Network) -> None:
    describe_position(table, turn)
    for unit in range(HIDDEN_UNITS):
        total = 0
        for feature in range(POSITION_FEATURES):
            total += network.weights[feature][turn.position_features[feature]][unit]
        turn.hidden[unit] = total
    for move in range(turn.move_count):
        describe_move(table, turn, move)
        turn.scores[move] = _score(turn, network, move)


@subroutine
def hidden_input(turn: Turn, network: Network, move: int, unit: int) -> np.int16:
    total = turn.hidden[unit]
    for feature in range(MOVE_FEATURES):
        value = turn.move_features[move][feature]
        total += network.weights[POSITION_FEATURES + feature][value][unit]
    return np.int16(total)


@subroutine
def _score(turn: Turn, network: Network, move: int) -> int:
    """Add the even units and subtract the odd ones. Narrow types let this loop be vectorised."""
    score = np.int32(0)
    for unit in range(HIDDEN_UNITS):
        active = max(hidden_input(turn, network, move, unit), np.int16(0))
        score = np.int32(score + (-active if unit & 1 else active))
    return int(score)


@subroutine
def best_move(table: Table, turn: Turn, network: Network) -> Cards:
    offer_moves(table, turn)
    best = 0
    if turn.move_count > 1:
        rate_moves(table, turn, network)
        for move in range(1, turn.move_count):
            if turn.scores[move] > turn.scores[best]:
                best = move
    return load(turn.moves[best])
