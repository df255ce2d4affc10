"""What a game gives the search: one decision's candidates, and a fast way to play them out."""

import math
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING

from games.core.moves import Action

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


class Playouts(ABC):
    """The playouts of one decision. They are made from the seat's view and nothing else."""

    candidates: Sequence[Action]
    """These are the moves worth searching. The first is the expert's."""
    budget: int
    """This many playouts fit the default budget. It may depend on the view, but not on a clock."""
    negligible: float
    """A difference of score below this is not worth finding."""
    fault_multiple: float = 1.0
    """A player is told of a loss only from this multiple of `negligible`, because the error of
    sampling leaves out that of the playouts themselves.
    """
    batch_size: int = 32
    """This many samples are drawn at a time. No move is judged on fewer."""
    confidence: float = 1.5
    """A move replaces the expert's only if it gains this many standard errors, at least one."""
    ceiling: float = math.inf
    """The seat cannot score more than this, though a network may rate a rare hand higher."""
    is_exact: bool = False
    """If this is set, nothing is hidden and the ending is solved, so every sample is the same."""

    @abstractmethod
    def play(self, actions: Sequence[Action], seed: int, samples: int) -> "NDArray[np.float64]":
        """Return the score of the seat's side, with a row for each action and a column for each
        sample.

        The seed, which is below 2**32, alone decides the samples, so an action's row is the same
        whichever others are asked for. Any legal action may be asked for, candidate or not.
        """

    def handicap(self, action: Action) -> float:
        """Return how much more this move must gain, because playouts are known to flatter it."""
        return 0.0
