"""Back-propagation through the master's networks."""

from typing import Annotated

import numpy as np
from numpy.typing import NDArray

from games.guandan.bots.master.network import (
    MAX_ALTERNATIVES,
    MAX_ROWS,
    SCALE,
    WIDTH,
    Inputs,
    Network,
    Question,
)
from games.search.jit import jitable
from games.search.records import Record

_UNSCALE = np.float32(1 / SCALE)


class Gradient(Record):
    rows: Annotated[NDArray[np.float32], MAX_ROWS, WIDTH]
    output: Annotated[NDArray[np.float32], WIDTH]
    pulls: Annotated[NDArray[np.float32], MAX_ALTERNATIVES]
    """The caller puts here how much each alternative's score should rise."""
    own: Annotated[NDArray[np.float32], WIDTH]
    shared: Annotated[NDArray[np.float32], WIDTH]


@jitable
def back_propagate(network: Network, question: Question, gradient: Gradient) -> None:
    own, shared, output, weights = gradient.own, gradient.shared, gradient.output, network.output
    for unit in range(network.width):
        shared[unit] = 0
    for index in range(question.length):
        inputs, pull = question.alternatives[index], gradient.pulls[index] * _UNSCALE
        if not pull:
            continue
        first, second = question.shared.sums, inputs.sums
        for unit in range(network.width):
            active = max(np.float32(0), np.float32(first[unit]) + np.float32(second[unit]))
            output[unit] += pull * active
            own[unit] = pull * np.float32(weights[unit]) * np.float32(active > 0)
        for unit in range(network.width):
            shared[unit] += own[unit]
        _add_to_rows(network, gradient, inputs, own)
    _add_to_rows(network, gradient, question.shared, shared)


@jitable
def _add_to_rows(
    network: Network, gradient: Gradient, inputs: Inputs, change: NDArray[np.float32]
) -> None:
    for index in range(inputs.length):
        row = gradient.rows[inputs.rows[index]]
        for unit in range(network.width):
            row[unit] += change[unit]
