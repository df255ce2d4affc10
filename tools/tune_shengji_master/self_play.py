"""Compiled self-play of the playout policy, and the gradient of its reward."""

import math

import numpy as np
from numpy.typing import NDArray

from games.search.jit import compiled, subroutine
from games.shengji.bots.master.card_sets import (
    MAX_COPIES,
    load,
    minus,
    no_cards,
    plus,
    singles,
    store,
)
from games.shengji.bots.master.policy import (
    WEIGHT_SCALE,
    Network,
    best_move,
    hidden_input,
    offer_moves,
    rate_moves,
)
from games.shengji.bots.master.records import FACE_COUNT, KITTY
from games.shengji.bots.master.table import Table
from games.shengji.bots.master.tricks import final_total, play
from games.shengji.bots.master.turn import (
    HIDDEN_UNITS,
    MAX_MOVES,
    MOVE_FEATURES,
    POSITION_FEATURES,
    Turn,
)

REPLAYS = 4
"""Each position is played on this many times, and each result is compared with the others'."""
MAX_DECISIONS = REPLAYS * MAX_COPIES * FACE_COUNT
FROM_THE_START = 0.6
"""The other positions are from later in a hand, where one move's effect is easier to see."""
MIN_SLOPE = 0.0002
"""A move with a smaller share in the gradient is skipped, to save time."""

Floats = NDArray[np.float32]


@compiled
def add_gradient(
    openings: list[Table],
    seed: int,
    network: Network,
    entropy_bonus: float,
    gradient: Floats,
    tables: list[Table],
    turns: list[Turn],
) -> None:
    """Play each opening with the other hands dealt afresh, and add the REINFORCE gradient."""
    np.random.seed(seed)
    chances, slopes = np.empty((MAX_DECISIONS, MAX_MOVES)), np.empty((2, HIDDEN_UNITS), np.float32)
    record, rewards = np.empty((MAX_DECISIONS, 3), np.int64), np.empty((REPLAYS, KITTY))
    for opening in range(len(openings)):
        tables[0] = openings[opening]
        start, count = tables[0], 0
        _deal(start)
        until = start.hand_size * min(1, 0.15 + np.random.random() / (1 - FROM_THE_START) * 0.85)
        while start.hand_size > until:
            play(start, best_move(start, turns[0], network))
        for replay in range(REPLAYS):
            tables[1] = start
            table = tables[1]
            while table.hand_size:
                turn, move = turns[count], 0
                offer_moves(table, turn)
                if turn.move_count > 1:
                    rate_moves(table, turn, network)
                    move = _draw_move(turn, chances[count])
                    record[count, 0], record[count, 1], record[count, 2] = replay, table.turn, move
                    count += 1
                play(table, load(turn.moves[move]))
            for seat in range(table.seats):
                rewards[replay, seat] = _reward(table, seat)
        for number in range(count):
            replay, seat, move = record[number, 0], record[number, 1], record[number, 2]
            advantage = 0.0
            for other in range(REPLAYS):
                advantage += (rewards[replay, seat] - rewards[other, seat]) / (REPLAYS - 1)
            _to_logit_slopes(
                chances[number], turns[number].move_count, move, advantage, entropy_bonus
            )
            _backpropagate(turns[number], network, chances[number], slopes, gradient)


@compiled
def duel(
    openings: list[Table], tested: Network, other: Network, tables: list[Table], turn: Turn
) -> float:
    """Return one network's mean reward, when it plays the even seats and then the odd ones."""
    np.random.seed(0)
    reward = 0.0
    for opening in range(len(openings)):
        tables[0] = openings[opening]
        _deal(tables[0])
        for parity in range(2):
            tables[1] = tables[0]
            table = tables[1]
            while table.hand_size:
                play(table, best_move(table, turn, tested if table.turn % 2 == parity else other))
            for seat in range(parity, table.seats, 2):
                reward += _reward(table, seat) / table.seats
    return reward / len(openings)


@compiled
def _deal(table: Table) -> None:
    rest = minus(
        minus(load(table.unplayed), load(table.hands[table.dealer])), load(table.hands[KITTY])
    )
    cards, count = np.empty(MAX_COPIES * FACE_COUNT, np.int64), 0
    for mask in rest:
        for card in range(FACE_COUNT):
            cards[count] = card
            count += mask >> card & 1
    for seat in range(table.seats):
        if seat != table.dealer:
            hand = no_cards()
            for _ in range(table.hand_size):
                drawn = int(np.random.random() * count)
                hand, count = plus(hand, singles(1 << cards[drawn])), count - 1
                cards[drawn] = cards[count]
            store(table.hands[seat], hand)


@subroutine
def _reward(table: Table, seat: int) -> float:
    """Return a smooth stand-in for the levels won, which is steepest where the winner changes."""
    bands = (final_total(table) + 2.5) / (20 * table.decks) - 2
    reward = 0.7 * min(bands, 2.5) + 0.6 * math.tanh(3 * bands)
    return -reward if table.dealers >> seat & 1 else reward


@compiled
def _draw_move(turn: Turn, chances: NDArray[np.float64]) -> int:
    total = 0.0
    for move in range(turn.move_count):
        chances[move] = math.exp((turn.scores[move] - turn.scores[0]) / WEIGHT_SCALE)
        total += chances[move]
    drawn, left = 0, np.random.random()
    for move in range(turn.move_count):
        chances[move] /= total
        drawn = move if left >= 0 else drawn
        left -= chances[move]
    return drawn


@subroutine
def _to_logit_slopes(
    chances: NDArray[np.float64], count: int, drawn: int, advantage: float, entropy_bonus: float
) -> None:
    """Replace each move's chance with the slope of the objective along that move's logit."""
    entropy = 0.0
    for move in range(count):
        entropy -= chances[move] * math.log(chances[move])
    for move in range(count):
        chance = chances[move]
        spread = -chance * (math.log(chance) + entropy)
        chances[move] = advantage * ((move == drawn) - chance) + entropy_bonus * spread


@subroutine
def _backpropagate(
    turn: Turn,
    network: Network,
    logit_slopes: NDArray[np.float64],
    slopes: Floats,
    gradient: Floats,
) -> None:
    for unit in range(HIDDEN_UNITS):
        slopes[0, unit] = 0
    for move in range(turn.move_count):
        slope = np.float32(logit_slopes[move])
        if abs(slope) < MIN_SLOPE:
            continue
        for unit in range(HIDDEN_UNITS):
            is_active = hidden_input(turn, network, move, unit) > 0
            slopes[1, unit] = (-slope if unit & 1 else slope) if is_active else np.float32(0)
            slopes[0, unit] += slopes[1, unit]
        for feature in range(MOVE_FEATURES):
            value = turn.move_features[move][feature]
            for unit in range(slopes.shape[1]):
                gradient[POSITION_FEATURES + feature, value, unit] += slopes[1, unit]
    for feature in range(POSITION_FEATURES):
        for unit in range(slopes.shape[1]):
            gradient[feature, turn.position_features[feature], unit] += slopes[0, unit]
