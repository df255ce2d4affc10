"""Comparing a decision's moves on the same samples, and dropping each once it is clearly behind."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING

from games.core.moves import Action
from games.search.playouts import Playouts

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

Z_95 = 1.96
DROP_ERRORS = 1.5
"""A move is dropped once a gain of this many standard errors more would not put it ahead."""
CLEAR_ERRORS = 3.0
"""A gap of this many standard errors needs no more samples."""
GROWTH = 1.5
"""Each round of the search brings the samples to this multiple of the last round's."""
FOLLOW_UP_SHARE = 0.25
"""Measuring one move's loss may take this share of the budget, beyond the search itself."""


@dataclass(frozen=True)
class Gap:
    """How much more one move scored than another on the same samples."""

    mean: float
    standard_error: float
    samples: int

    @property
    def error(self) -> float:
        """Return half the width of the 95% confidence interval."""
        return Z_95 * self.standard_error

    def plus_errors(self, count: float) -> float:
        return self.mean + count * self.standard_error


class Analysis:
    """The search of one decision. The same playouts, budget and seed give the same results."""

    def __init__(self, playouts: Playouts, budget: int, seed: int = 0) -> None:
        self.playouts, self.budget, self.seed = playouts, budget, seed
        self.expert_move = playouts.candidates[0]
        self.spent = 0
        """This counts the playouts that have been made."""
        self._batches: dict[Action, list[NDArray[np.float64]]] = defaultdict(list)
        self._searched: dict[Action, int] = {}

    @cached_property
    def best(self) -> Action:
        """Return the expert's move, unless another gains more than the sampling error."""
        expert, size = self.expert_move, self.playouts.batch_size
        affordable = max(2, self.budget // size)
        rivals, batches = list(self.playouts.candidates[1:affordable]), 0
        while rivals and (wanted := self._next_round(batches, 1 + len(rivals))) > batches:
            batches = wanted
            self._play([expert, *rivals], batches)
            self._searched |= dict.fromkeys([expert, *rivals], batches)
            rivals = self._still_in_the_running(rivals, batches)
            if len(rivals) == 1 and self._lead(rivals[0], expert, batches, -CLEAR_ERRORS) > 0:
                break
        leads = {m: self._lead(m, expert, batches, -self.playouts.confidence) for m in rivals}
        return max((m for m in rivals if leads[m] > 0), key=leads.__getitem__, default=expert)

    def loss(self, action: Action) -> Gap:
        """Return how far any legal move falls short of the best, with more samples if needed."""
        best, size = self.best, self.playouts.batch_size
        batches = self._searched.get(action, 1)
        most = int(self.budget * FOLLOW_UP_SHARE) // (2 * size)
        while True:
            self._play([best, action], batches)
            gap = self._within_ceiling(self._gap(best, action, batches), batches)
            is_clear = abs(gap.mean) > CLEAR_ERRORS * gap.standard_error
            is_slight = gap.plus_errors(Z_95) < self.least_fault
            if is_clear or is_slight or batches >= most:
                return gap
            batches = min(most, math.ceil(batches * GROWTH))

    def is_real(self, gap: Gap) -> bool:
        """Return whether a gap is beyond its error, and large enough to matter."""
        return gap.mean > max(gap.error, self.least_fault)

    @property
    def least_fault(self) -> float:
        return self.playouts.fault_multiple * self.playouts.negligible

    @property
    def is_exact(self) -> bool:
        return self.playouts.is_exact

    def _within_ceiling(self, gap: Gap, batches: int) -> Gap:
        """Shrink a gap by as much as the best move's mean passes what the seat could score."""
        mean = sum(float(each.mean()) for each in self._batches[self.best][:batches]) / batches
        share = self.playouts.ceiling / mean if mean > self.playouts.ceiling else 1
        return Gap(gap.mean * share, gap.standard_error * share, gap.samples)

    def _next_round(self, batches: int, moves: int) -> int:
        left = (self.budget - self.spent) // (moves * self.playouts.batch_size)
        return max(1, min(math.ceil(batches * GROWTH), batches + left))

    def _still_in_the_running(self, rivals: Sequence[Action], batches: int) -> list[Action]:
        expert, slight = self.expert_move, self.playouts.negligible
        hopeful = [m for m in rivals if self._lead(m, expert, batches, DROP_ERRORS) > slight]
        if not hopeful:
            return []
        leader = max(hopeful, key=lambda move: self._lead(move, expert, batches, 0))
        return [
            move
            for move in hopeful
            if move == leader or self._lead(move, leader, batches, DROP_ERRORS) > slight
        ]

    def _lead(self, action: Action, other: Action, batches: int, errors: float) -> float:
        """Return one move's lead over another after their handicaps, moved by some errors."""
        gap = self._gap(action, other, batches)
        return gap.plus_errors(errors) - self._handicap(action) + self._handicap(other)

    def _handicap(self, action: Action) -> float:
        return 0.0 if action == self.expert_move else self.playouts.handicap(action)

    def _gap(self, action: Action, other: Action, batches: int) -> Gap:
        # NumPy is imported late, because the server's own process never searches.
        import numpy as np

        ours, theirs = (np.concatenate(self._batches[m][:batches]) for m in (action, other))
        gains = ours - theirs
        spread = float(gains.std(ddof=1)) if len(gains) > 1 else 0.0
        return Gap(float(gains.mean()), spread / math.sqrt(len(gains)), len(gains))

    def _play(self, actions: Sequence[Action], batches: int) -> None:
        for batch in range(batches):
            if due := [m for m in dict.fromkeys(actions) if len(self._batches[m]) == batch]:
                seed = Random(f"{self.seed}/{batch}").getrandbits(32)
                scores = self.playouts.play(due, seed, self.playouts.batch_size)
                self.spent += scores.size
                for action, row in zip(due, scores, strict=True):
                    self._batches[action].append(row)
