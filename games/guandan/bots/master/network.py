"""A network with one hidden layer, whose inputs are each on or off.

An input that is on adds its row of weights to the hidden layer. The alternatives of one question
share most of their inputs, which are added only once. The arithmetic is in fixed point, so it is
fast and gives the same result on every processor.
"""

from collections.abc import MutableSequence
from typing import Annotated

import numpy as np
from numpy.typing import NDArray

from games.search.jit import jitable
from games.search.records import Record

WIDTH = 64
MAX_ROWS = 1792
MAX_INPUTS = 128
MAX_ALTERNATIVES = 32
SCALE = 256
"""A stored weight is the real one times this."""


class Network(Record):
    rows: Annotated[NDArray[np.int16], MAX_ROWS, WIDTH]
    output: Annotated[NDArray[np.int16], WIDTH]
    width: int
    """The compiler vectorises a loop over the layer only if its length is not a constant."""


class Inputs(Record):
    sums: Annotated[NDArray[np.int16], WIDTH]
    length: int
    rows: Annotated[NDArray[np.int16], MAX_INPUTS]
    """Training needs to know which inputs were on."""


class Question(Record):
    shared: Inputs
    length: int
    alternatives: Annotated[MutableSequence[Inputs], MAX_ALTERNATIVES]
    scores: Annotated[NDArray[np.float64], MAX_ALTERNATIVES]


class Layout:
    """This hands out the rows of a network in blocks."""

    def __init__(self) -> None:
        self.rows = 0

    def block(self, length: int) -> int:
        """Return the first row of a new block."""
        self.rows += length
        assert self.rows <= MAX_ROWS
        return self.rows - length


@jitable
def clear(inputs: Inputs) -> None:
    inputs.length = 0
    for unit in range(WIDTH):
        inputs.sums[unit] = 0


@jitable
def switch_on(network: Network, inputs: Inputs, row: int) -> None:
    inputs.rows[inputs.length] = row
    inputs.length += 1
    sums, weights = inputs.sums, network.rows[row]
    for unit in range(network.width):
        sums[unit] += weights[unit]


@jitable
def score(network: Network, question: Question, index: int) -> float:
    """Work out the score of one alternative, and keep it in the question."""
    shared, own, output = question.shared.sums, question.alternatives[index].sums, network.output
    result = np.int32(0)
    for unit in range(network.width):
        active = max(np.int16(shared[unit] + own[unit]), np.int16(0))
        result = np.int32(result + np.int32(active) * output[unit])
    question.scores[index] = real = float(result) / SCALE**2
    return real
