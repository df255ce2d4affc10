"""Adjust the Guandan expert's weights by self-play, and print them for `weights.py`.

    python -m tools.tune_guandan DEALS

The method is SPSA. Every weight is nudged up or down at random, the two opposite nudges play a
deal from both sides, and the weights drift toward the winner. The nudges are factors, so no weight
changes its sign, and the coach's reasons keep their meaning.
"""

import math
import statistics
import sys
from dataclasses import asdict
from functools import partial
from multiprocessing import Pool
from random import Random
from typing import Any

from games.ai import arena
from games.guandan.bots.expert import Expert
from games.guandan.bots.expert.weights import CHANCES, WEIGHTS, Weights
from games.guandan.game import Guandan
from games.guandan.rules import Rules

NUDGE = 0.3
RATE = 0.002
"""A weight's logarithm moves this far for each level a hand that the upward nudge wins by."""
BATCH = 40
FIRST_SEED = 10**6
"""Tuning uses seeds far from the ones that published figures are measured on."""

Logs = dict[str, float]
"""This maps each weight's name to the logarithm of the factor that it has grown by."""


def scaled(logs: Logs) -> Weights:
    values = {name: value * math.exp(logs[name]) for name, value in asdict(WEIGHTS).items()}
    return Weights(**values | {name: min(values[name], 0.98) for name in CHANCES})


def choose(weights: Weights, view: Any) -> str | None:
    return Expert(weights).choose(view)


def drift(logs: Logs, seed: int) -> Logs:
    rng = Random(seed)
    signs = {name: rng.choice((-1, 1)) for name in logs}
    up, down = (
        partial(choose, scaled({name: logs[name] + way * signs[name] for name in logs}))
        for way in (NUDGE, -NUDGE)
    )
    preset = rng.choice(list(Rules.presets))
    rules = Rules.from_json({"preset": preset, "random_start": True})
    score = statistics.fmean(hand.score for hand in arena.play(Guandan(), rules, up, down, 2, seed))
    return {name: RATE * score * sign for name, sign in signs.items()}


def main(deals: int) -> None:
    path = [dict.fromkeys(asdict(WEIGHTS), 0.0)]
    with Pool() as pool:
        for first in range(FIRST_SEED, FIRST_SEED + deals, BATCH):
            drifts = pool.map(partial(drift, path[-1]), range(first, first + BATCH))
            path.append({name: at + sum(d[name] for d in drifts) for name, at in path[-1].items()})
            print(f"{first + BATCH - FIRST_SEED} of {deals} deals", end="\r", file=sys.stderr)
    # The steps are noisy, so the result is the average over the second half of them.
    settled = {
        name: statistics.fmean(at[name] for at in path[len(path) // 2 :]) for name in path[0]
    }
    for name, value in asdict(scaled(settled)).items():
        print(f"    {name}: float = {value:.3g}")


if __name__ == "__main__":
    main(int(sys.argv[1]))
