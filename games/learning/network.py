"""A small neural network whose outputs are chances, and fitting it to examples."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]

BATCH = 256
_MOMENTUM, _MEMORY = 0.9, 0.99
"""Adam's two rates of decay."""
_SHRINK = 0.1
"""Weights fade unless the examples keep them up, so that rare ones are not learnt by heart."""


class Examples(NamedTuple):
    """A row for each. Every target is from 0 to 1."""

    inputs: Floats
    targets: Floats

    @classmethod
    def joined(cls, parts: Sequence[Self]) -> Self:
        return cls(*(np.concatenate(column) for column in zip(*parts, strict=True)))


@dataclass(frozen=True, eq=False)
class Network:
    layers: tuple[Floats, ...]
    """Each has a row for every input, and then one of biases."""

    @classmethod
    def untrained(cls, sizes: Sequence[int], rng: np.random.Generator) -> Self:
        """It gives every input the same small chance."""
        layers = [rng.normal(0, math.sqrt(2 / m), (m + 1, n)) for m, n in pairwise(sizes)]
        layers[-1][:-1], layers[-1][-1] = 0, -3
        return cls(tuple(layer.astype(np.float32) for layer in layers))

    def __call__(self, inputs: Floats) -> Floats:
        return self._activations(inputs)[-1]

    def error(self, examples: Examples) -> float:
        """The root of the mean square."""
        return math.sqrt(np.mean((self(examples.inputs) - examples.targets) ** 2))

    def fitted(self, examples: Examples, steps: int, rate: float, rng: np.random.Generator) -> Self:
        """A copy after some steps of Adam on the cross-entropy, at a rate that falls to nothing."""
        fitted = type(self)(tuple(layer.copy() for layer in self.layers))
        means = [np.zeros_like(layer) for layer in self.layers]
        squares = [np.zeros_like(layer) for layer in self.layers]
        for step in range(1, steps + 1):
            rows = rng.integers(len(examples.inputs), size=BATCH)
            slopes = fitted._slopes(Examples(examples.inputs[rows], examples.targets[rows]))
            pace = rate * (1 - step / (steps + 1)) * math.sqrt(1 - _MEMORY**step)
            for index, slope in slopes:
                means[index] += (1 - _MOMENTUM) * (slope - means[index])
                squares[index] += (1 - _MEMORY) * (slope**2 - squares[index])
                fitted.layers[index][:-1] *= 1 - pace * _SHRINK
                fitted.layers[index][:] -= pace * means[index] / (np.sqrt(squares[index]) + 1e-8)
        return fitted

    def _activations(self, inputs: Floats) -> list[Floats]:
        found = [inputs]
        for layer in self.layers:
            sums = found[-1] @ layer[:-1]
            sums += layer[-1]
            found.append(_logistic(sums) if layer is self.layers[-1] else np.maximum(sums, 0))
        return found

    def _slopes(self, examples: Examples) -> Iterator[tuple[int, Floats]]:
        """From the last layer back. Each may be changed once it has been given."""
        *feeds, outputs = self._activations(examples.inputs)
        blame = (outputs - examples.targets) / len(outputs)
        for index, fed in reversed(list(enumerate(feeds))):
            slope = np.vstack([fed.T @ blame, blame.sum(axis=0)])
            if index:
                blame = (blame @ self.layers[index][:-1].T) * (fed > 0)
            yield index, slope


def _logistic(sums: Floats) -> Floats:
    """By way of tanh, which cannot overflow."""
    return (0.5 + 0.5 * np.tanh(sums / 2)).astype(np.float32)


Networks = dict[str, Network]
"""All that a bot has learnt, by name."""


def untrained_networks(sizes: Mapping[str, Sequence[int]], seed: int) -> Networks:
    rng = np.random.default_rng(seed)
    return {name: Network.untrained(widths, rng) for name, widths in sizes.items()}
