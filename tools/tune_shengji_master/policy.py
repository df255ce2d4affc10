"""Train a game's playout policy by self-play, and write it to its `bots/master/policy.npy`.

    python -m tools.tune_shengji_master.policy GAME STEPS [START.npy]

Experts declare, bury and call in some deals. Each step deals the other hands of a few hundred of
those afresh, lets the policy play them on several times, and moves its weights, by Adam, towards
the moves of the better results. Each line of output is the levels a hand won against the last.
"""

import sys
from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from games.friends.bots.master import FriendsPlayouts
from games.shengji.bots.master.playouts import ShengjiPlayouts
from games.shengji.bots.master.policy import (
    MAX_WEIGHT,
    NETWORK,
    WEIGHT_SCALE,
    WEIGHTS_SHAPE,
    Network,
)
from games.shengji.bots.master.records import new_records
from games.shengji.bots.master.table import TABLE
from games.shengji.bots.master.turn import TURN
from games.tractor.bots.master import TractorPlayouts
from tools.tune_shengji_master import hands, self_play

PLAYOUTS: dict[str, type[ShengjiPlayouts[Any]]] = {
    "tractor": TractorPlayouts,
    "friends": FriendsPlayouts,
}
OPENINGS, OPENINGS_A_STEP, DUEL_ROUNDS, REPORTS = 600, 128, 10, 10
LEARNING_RATE, ENTROPY_BONUS = 0.012, 0.02
"""Both fall in a straight line during a run, the rate to nothing and the bonus to a half."""
MOMENTUM, SQUARES_MOMENTUM, EPSILON = 0.9, 0.995, 0.5
"""The large epsilon keeps the rows that are seldom used from moving on noise alone."""
INITIAL_SPREAD = 0.05


def openings(game_id: str) -> Any:
    """Return tables at which the dealer is about to make the first lead."""
    tables = new_records(TABLE, OPENINGS)
    for seed in range(OPENINGS):
        _, view = next(hands.decisions(game_id, seed, ["expert"]))
        tables[seed] = PLAYOUTS[game_id](view, [f"play {view.hand[0]}"]).table[0]
    return tables


def network_of(weights: NDArray[np.float32]) -> Network:
    networks = new_records(NETWORK)
    networks["weights"] = np.rint(weights * WEIGHT_SCALE)
    network: Network = networks[0]
    return network


def train(tables: Any, weights: NDArray[np.float32], steps: int) -> Iterator[Network]:
    """Change the weights step by step, and yield the network a few times on the way."""
    rng, stack = np.random.default_rng(steps), new_records(TABLE, 2)
    turns = new_records(TURN, self_play.MAX_DECISIONS)
    mean, squares = np.zeros_like(weights), np.zeros_like(weights)
    for step in range(1, steps + 1):
        gradient, left = np.zeros_like(weights), 1 - (step - 1) / steps
        batch = tables[rng.integers(len(tables), size=OPENINGS_A_STEP)]
        seed, bonus = int(rng.integers(1 << 31)), ENTROPY_BONUS * (1 + left) / 2
        self_play.add_gradient(batch, seed, network_of(weights), bonus, gradient, stack, turns)
        mean += (1 - MOMENTUM) * (gradient - mean)
        squares += (1 - SQUARES_MOMENTUM) * (gradient**2 - squares)
        spread = np.sqrt(squares / (1 - SQUARES_MOMENTUM**step))
        weights += LEARNING_RATE * left * mean / (spread + EPSILON)
        np.clip(weights, -MAX_WEIGHT, MAX_WEIGHT, out=weights)
        if step * REPORTS % steps < REPORTS:
            yield network_of(weights)


def main(game_id: str, steps: str, start: str = "") -> None:
    fresh = np.random.default_rng(0).normal(0, INITIAL_SPREAD, WEIGHTS_SHAPE)
    weights = (np.load(start) / WEIGHT_SCALE if start else fresh).astype(np.float32)
    tables, last = openings(game_id), network_of(weights)
    duels: Any = np.tile(tables, DUEL_ROUNDS)
    stack, turn = new_records(TABLE, 2), new_records(TURN)[0]
    for network in train(tables, weights, int(steps)):
        print(f"{self_play.duel(duels, network, last, stack, turn):+.3f}", flush=True)
        last = network
    np.save(PLAYOUTS[game_id].network_file, last.weights)


if __name__ == "__main__":
    main(*sys.argv[1:])
