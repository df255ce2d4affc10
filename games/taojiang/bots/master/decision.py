"""One decision's playouts, and the moves that are worth searching."""

from collections.abc import Sequence

import numpy as np

from games.core.moves import Action
from games.search.playouts import Playouts
from games.taojiang.bots.master.hands import Array
from games.taojiang.bots.master.lines import Lines

ROUNDS = 2
"""A playout samples this many rounds after the first, and the value network judges the rest."""
MAX_RIVALS = 3
ESTIMATE_MARGIN, SEARCH_MARGIN = 0.8, 0.15
"""A move is a candidate only within these points of the best, before and after a round's search."""
EXPERT_MARGIN = 0.02
"""Later rounds seldom make a real gain of a move that is further behind the expert's than this."""


class TaojiangPlayouts(Playouts):
    budget = 144
    negligible = 0.1
    batch_size = 16
    confidence = 1.0

    def __init__(self, lines: Lines, expert_move: Action) -> None:
        self.lines = lines
        least = lines.best(expert_move).value - EXPERT_MARGIN
        rivals = [m for m in self._promising() if m != expert_move and lines.best(m).value >= least]
        self.candidates = [expert_move, *rivals[:MAX_RIVALS]]

    def play(self, actions: Sequence[Action], seed: int, samples: int) -> Array:
        rng = np.random.default_rng(seed)
        # Each round's random numbers are spread evenly, as in Latin hypercube sampling.
        strata = rng.permuted(np.tile(np.arange(samples), (ROUNDS, 1)), axis=1)
        randoms = ((strata + rng.random(strata.shape)) / samples).T.tolist()
        lines = [self.lines.best(action) for action in actions]
        return np.array([[line.playout(each) for each in randoms] for line in lines], np.float64)

    def _promising(self) -> list[Action]:
        """Return the moves that one round's search puts near the best, in its order."""
        estimates = {action: lines[0].estimate for action, lines in self.lines.by_action.items()}
        best = max((each for each in estimates.values() if each is not None), default=0)
        values = {
            action: self.lines.best(action).value
            for action, estimate in estimates.items()
            if estimate is None or estimate >= best - ESTIMATE_MARGIN
        }
        ranked = sorted(values, key=lambda action: -values[action])
        return [action for action in ranked if values[action] >= values[ranked[0]] - SEARCH_MARGIN]
