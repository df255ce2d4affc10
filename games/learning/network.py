"""A small neural network whose outputs are probabilities, and fitting it to examples."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import ClassVar, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]

BATCH_SIZE = 256
_BETA1, _BETA2 = 0.9, 0.99
"""These are the decay rates of Adam's first and second moments."""


class Examples(NamedTuple):
    """Training data, with a row for each example. Every target is from 0 to 1."""

    inputs: Floats
    targets: Floats

    @classmethod
    def joined(cls, parts: Sequence[Self]) -> Self:
        return cls(*(np.concatenate(column) for column in zip(*parts, strict=True)))


@dataclass(frozen=True, eq=False)
class Network:
    layers: tuple[Floats, ...]
    """Each layer has a row for every input, and then a row of biases."""
    weight_decay: ClassVar[float] = 0.1
    """Weight decay stops the network from memorising rare examples."""

    @classmethod
    def untrained(cls, sizes: Sequence[int], rng: np.random.Generator) -> Self:
        """Return a network that gives every input the same small probability."""
        layers = [rng.normal(0, math.sqrt(2 / m), (m + 1, n)) for m, n in pairwise(sizes)]
        layers[-1][:-1], layers[-1][-1] = 0, -3
        return cls(tuple(layer.astype(np.float32) for layer in layers))

    def __call__(self, inputs: Floats) -> Floats:
        return self._activations(inputs)[-1]

    def error(self, examples: Examples) -> float:
        """Return the root mean square error."""
        return math.sqrt(np.mean((self(examples.inputs) - examples.targets) ** 2))

    def fitted(self, examples: Examples, steps: int, rate: float, rng: np.random.Generator) -> Self:
        """Return a copy after steps of Adam on the cross-entropy, at a rate that falls to zero."""
        fitted = type(self)(tuple(layer.copy() for layer in self.layers))
        means = [np.zeros_like(layer) for layer in self.layers]
        squares = [np.zeros_like(layer) for layer in self.layers]
        for step in range(1, steps + 1):
            rows = rng.integers(len(examples.inputs), size=BATCH_SIZE)
            gradients = fitted._gradients(Examples(examples.inputs[rows], examples.targets[rows]))
            step_size = rate * (1 - step / (steps + 1)) * math.sqrt(1 - _BETA2**step)
            for index, gradient in gradients:
                means[index] += (1 - _BETA1) * (gradient - means[index])
                squares[index] += (1 - _BETA2) * (gradient**2 - squares[index])
                fitted.layers[index][:-1] *= 1 - step_size * self.weight_decay
                fitted.layers[index][:] -= (
                    step_size * means[index] / (np.sqrt(squares[index]) + 1e-8)
                )
        return fitted

    def _outputs(self, sums: Floats) -> Floats:
        return _logistic(sums)

    def _errors(self, outputs: Floats, targets: Floats) -> Floats:
        """Return the gradient of each example's loss by the last layer's sums."""
        return outputs - targets

    def _activations(self, inputs: Floats) -> list[Floats]:
        found = [inputs]
        for layer in self.layers:
            sums = found[-1] @ layer[:-1]
            sums += layer[-1]
            found.append(self._outputs(sums) if layer is self.layers[-1] else np.maximum(sums, 0))
        return found

    def _gradients(self, examples: Examples) -> Iterator[tuple[int, Floats]]:
        """Yield each layer's gradient, the last first. A layer may be updated once yielded."""
        *layer_inputs, outputs = self._activations(examples.inputs)
        errors = self._errors(outputs, examples.targets) / len(outputs)
        for index, inputs in reversed(list(enumerate(layer_inputs))):
            gradient = np.vstack([inputs.T @ errors, errors.sum(axis=0)])
            if index:
                errors = (errors @ self.layers[index][:-1].T) * (inputs > 0)
            yield index, gradient


def _logistic(sums: Floats) -> Floats:
    """Return the logistic function, computed with tanh so that it cannot overflow."""
    return (0.5 + 0.5 * np.tanh(sums / 2)).astype(np.float32)


Networks = dict[str, Network]
"""This maps a name to each network that a bot has learnt."""


def untrained_networks(sizes: Mapping[str, Sequence[int]], seed: int) -> Networks:
    rng = np.random.default_rng(seed)
    return {name: Network.untrained(widths, rng) for name, widths in sizes.items()}
