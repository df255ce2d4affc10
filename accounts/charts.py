"""Placing the points of a line chart, in the box that accounts/chart_axes.html draws."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

WIDTH, HEIGHT = 300, 100


@dataclass(frozen=True)
class Dot:
    x: int
    y: int
    trend: int
    """This is the `y` of the value averaged with the few before it."""


@dataclass(frozen=True)
class Plot:
    dots: list[Dot]
    ticks: tuple[str, str, str]
    """These label the top, the middle and the bottom."""


def plot(values: Sequence[float], low: float, high: float, smoothing: int = 1) -> Plot:
    def y(value: float) -> int:
        return round(HEIGHT * (high - value) / (high - low))

    dots = [
        Dot(
            x_of(index, len(values)),
            y(value),
            y(fmean(values[max(0, index + 1 - smoothing) : index + 1])),
        )
        for index, value in enumerate(values)
    ]
    return Plot(dots, (f"{high:g}", f"{(high + low) / 2:g}", f"{low:g}"))


def x_of(index: int, count: int) -> int:
    return WIDTH * index // (count - 1) if count > 1 else WIDTH // 2


def round_up(value: float) -> float:
    """Return the least number of one figure that is at least this positive value."""
    step = 10.0 ** math.floor(math.log10(value))
    return math.ceil(value / step) * step
