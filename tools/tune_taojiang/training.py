"""The schedule of training. Each generation plays hands, fits the model of the opponents to them,
and then improves the value network by fitted value iteration under that model.
"""

from collections import deque
from typing import NamedTuple

import numpy as np

from games.learning.network import Examples, untrained_networks
from games.taojiang.bots.master.moves import empty_moves
from games.taojiang.bots.master.networks import SIZES, VALUE_RANGE
from tools.tune_taojiang.examples import opponent_examples, trend_examples, value_examples
from tools.tune_taojiang.selfplay import SelfPlay, Turn

TREND_TURNS = 15_000
"""The trend's targets have little noise, so this many turns are enough for it."""
MODEL_RATE = 0.003


class Generation(NamedTuple):
    hands: int
    """With no new hands, the last ones and their model are kept."""
    model_steps: int
    iterations: int
    turns: int
    """Each iteration searches hands that follow from this many turns."""
    window: int
    """The value network is fitted to the examples of this many iterations."""
    value_steps: int
    value_rate: float


GENERATIONS = (
    Generation(20, 0, 6, 150, 1, 500, 0.004),
    Generation(300, 3_000, 6, 300, 2, 1_200, 0.003),
    Generation(600, 5_000, 4, 800, 2, 4_000, 0.002),
    Generation(6_500, 50_000, 4, 1_500, 2, 8_000, 0.002),
    Generation(0, 0, 7, 900, 3, 4_000, 0.001),
    Generation(0, 0, 4, 2_400, 6, 14_000, 0.001),
)


class Training:
    def __init__(self) -> None:
        self.networks, self.rng = untrained_networks(SIZES, seed=0), np.random.default_rng(0)
        self.turns: list[Turn] = []
        self.recent: deque[Examples] = deque()

    def run(self, generation: Generation) -> None:
        if generation.hands:
            self._play(generation.hands)
        if generation.model_steps:
            self._fit_model(generation.model_steps)
        for _ in range(generation.iterations):
            self._iterate_values(generation)

    def _play(self, hands: int) -> None:
        scratch = empty_moves()
        played = (SelfPlay(self.networks, scratch, self.rng).play() for _ in range(hands))
        self.turns = [turn for turns in played for turn in turns]
        print(f"{hands} hands of {len(self.turns) / hands:.1f} turns")

    def _fit_model(self, steps: int) -> None:
        self._fit("opponents", opponent_examples(self.turns, self.rng), steps, MODEL_RATE)
        trends = trend_examples(self.turns[:TREND_TURNS], self.networks, self.rng)
        self._fit("trend", trends, steps // 3, MODEL_RATE)

    def _iterate_values(self, generation: Generation) -> None:
        turns = [self.turns[at] for at in self.rng.integers(len(self.turns), size=generation.turns)]
        self.recent.append(fresh := value_examples(turns, self.networks, self.rng))
        error = VALUE_RANGE * self.networks["value"].error(fresh)
        print(f"{len(fresh.inputs)} new hands, valued to within {error:.3f} points")
        while len(self.recent) > generation.window:
            self.recent.popleft()
        examples = Examples.joined(self.recent)
        self._fit("value", examples, generation.value_steps, generation.value_rate)

    def _fit(self, name: str, examples: Examples, steps: int, rate: float) -> None:
        self.networks[name] = self.networks[name].fitted(examples, steps, rate, self.rng)
