"""The loss that each network is fitted by."""

import numpy as np

from games.hongkong.bots.master.value import GAINS, MAX_LOG_CHIPS
from games.learning.network import Floats, Network

_OUTPUT_WEIGHTS = np.array([6, 6, 2, 2, 0.7, 2, 1, 0.2], np.float32)
"""A win on a tile is rare, and would otherwise get little of the shared layers."""
_SMALL_VALUE = 0.1
_MAX_ERROR = 3


class OpponentNetwork(Network):
    """This has the usual cross-entropy, without the targets that are not known."""

    weight_decay = 0.01

    def _errors(self, outputs: Floats, targets: Floats) -> Floats:
        return _OUTPUT_WEIGHTS * np.where(np.isnan(targets), 0, outputs - targets)


class ValueNetwork(Network):
    """Its outputs are signed chips, whose sum is fitted by squares relative to their size."""

    weight_decay = 0.01

    def _outputs(self, sums: Floats) -> Floats:
        chips = np.exp(np.minimum(sums, MAX_LOG_CHIPS))
        chips[:, GAINS:] *= -1
        return chips

    def _errors(self, outputs: Floats, targets: Floats) -> Floats:
        size = _SMALL_VALUE + np.abs(outputs).sum(axis=1, keepdims=True)
        error = (outputs.sum(axis=1, keepdims=True) - targets) / size
        gradient: Floats = np.clip(error, -_MAX_ERROR, _MAX_ERROR) * outputs / np.sqrt(size)
        return gradient
