"""Train the master's three networks: `python -m tools.train_guandan ROUNDS`."""

import argparse
import time
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from games.cards.deck import RANKS
from games.guandan.bots.master import inference, policy, value, weights
from games.guandan.bots.master.encoding import tables_for
from games.guandan.bots.master.network import SCALE, WIDTH, Network
from games.guandan.rules import Rules
from tools.train_guandan.deals import random_deals
from tools.train_guandan.gradients import Gradient
from tools.train_guandan.self_play import Trainer, practise

HANDS_A_ROUND = 256
ROUNDS_A_REPORT = 500
LEARNING_RATE = 0.0025
RESUMED_SHARE = 0.3
"""The rate and the bonus fall over a run. One from trained weights has only this last part."""
FIRST_ENTROPY_BONUS, LAST_ENTROPY_BONUS = 0.03, 0.008
TRACE_DECAY = 0.8
INFERENCE_FROM, INFERENCE_SHARE = 0.85, 0.012
"""The inference network is slow to train, so it waits until this share of the rounds is over."""
ROWS = {
    "policy": policy.LAYOUT.rows,
    "value": value.LAYOUT.rows,
    "inference": inference.LAYOUT.rows,
}
_BETA1, _BETA2, _WEIGHT_DECAY = 0.9, 0.99, 0.02


class Adam:
    """One network's real weights, with the output layer as the last row, and their optimiser."""

    def __init__(self, network: Network, gradient: Gradient, table: NDArray[np.float32]) -> None:
        self.network, self.gradient, self.table = network, gradient, table
        self.mean, self.square, self.steps = np.zeros_like(table), np.zeros_like(table), 0
        weights.set_weights(network, self.fixed_point())

    def fixed_point(self) -> NDArray[np.int16]:
        rounded: NDArray[np.int16] = np.rint(self.table * SCALE).astype(np.int16)
        return rounded

    def step(self, rate: float) -> None:
        rows, output = self.gradient.rows[: len(self.table) - 1], self.gradient.output
        change = np.vstack([rows, output])
        rows[:], output[:] = 0, 0
        self.steps += 1
        # The small terms keep the moments of unused rows from becoming slow denormal numbers.
        self.mean += (1 - _BETA1) * (change - self.mean) + 1e-20
        self.square += (1 - _BETA2) * (change**2 - self.square) + 1e-6
        self.table *= 1 - rate * _WEIGHT_DECAY
        self.table += rate * (1 - _BETA2**self.steps) ** 0.5 * self.mean / np.sqrt(self.square)
        weights.set_weights(self.network, self.fixed_point())


def _first_table(name: str, start: Path | None, rng: np.random.Generator) -> NDArray[np.float32]:
    if not start:
        return rng.normal(0, 0.05, (ROWS[name] + 1, WIDTH)).astype(np.float32)
    with np.load(start) as tables:
        return np.asarray(tables[name] / SCALE, np.float32)


def _report(trainer: Trainer, rounds: int) -> None:
    count = trainer.decision_count
    print(
        f"{rounds * HANDS_A_ROUND} hands in {time.process_time():.0f} s:"
        f" entropy {trainer.entropy / count:.3f},"
        f" value error {(trainer.squared_error / count) ** 0.5:.3f}",
        flush=True,
    )
    trainer.decision_count, trainer.entropy, trainer.squared_error = 0, 0, 0


def train(rounds: int, seed: int, start: Path | None, out: Path) -> None:
    rng, trainer = np.random.default_rng(seed), Trainer.zeros()
    trainer.trace_decay, trainer.dealer.trust = TRACE_DECAY, 1
    learners = {
        name: Adam(
            getattr(trainer.networks, name), getattr(trainer, name), _first_table(name, start, rng)
        )
        for name in weights.NAMES
    }
    presets = [Rules.from_json({"preset": preset}) for preset in Rules.presets]
    for number in range(rounds):
        done, level = number / rounds, RANKS[rng.integers(len(RANKS))]
        left = (1 - done) * (RESUMED_SHARE if start else 1)
        trainer.entropy_bonus = FIRST_ENTROPY_BONUS * left + LAST_ENTROPY_BONUS * (1 - left)
        trainer.inference_share = INFERENCE_SHARE * (done >= INFERENCE_FROM)
        tables = tables_for(level, presets[number % len(presets)])
        practise(trainer, tables, random_deals(level, HANDS_A_ROUND, rng), int(rng.integers(2**32)))
        learners["policy"].step(LEARNING_RATE * left)
        learners["value"].step(LEARNING_RATE * left)
        if trainer.inference_share:
            learners["inference"].step(LEARNING_RATE * left / (1 - INFERENCE_FROM))
        if (number + 1) % ROUNDS_A_REPORT == 0:
            _report(trainer, number + 1)
    policy_table, value_table, inference_table = (each.fixed_point() for each in learners.values())
    np.savez_compressed(out, policy=policy_table, value=value_table, inference=inference_table)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rounds", type=int, help=f"each has {HANDS_A_ROUND} hands")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--start", type=Path, help="weights to go on from")
    parser.add_argument("--out", type=Path, default=weights.SHIPPED)
    train(**vars(parser.parse_args()))


if __name__ == "__main__":
    main()
