"""The suit of dots. Positions are measured from the centre of the face."""

from collections.abc import Sequence
from math import cos, sin, tau

from .body import CENTRE_X, CENTRE_Y
from .palette import BLUE, GREEN, IVORY, RED
from .svg import element

Dot = tuple[float, float, str]


def _grid(xs: Sequence[float], ys: Sequence[float], colour: str) -> list[Dot]:
    return [(x, y, colour) for y in ys for x in xs]


def _corners(x: float, y: float) -> list[Dot]:
    return [(-x, -y, BLUE), (x, -y, GREEN), (-x, y, GREEN), (x, y, BLUE)]


# Each rank maps to the radius of a dot, and to the dots.
LAYOUTS: dict[int, tuple[float, list[Dot]]] = {
    2: (14.5, [(0, -16.5, GREEN), (0, 16.5, BLUE)]),
    3: (11, [(-13.5, -21.5, BLUE), (0, 0, RED), (13.5, 21.5, GREEN)]),
    4: (11.2, _corners(12.8, 16.5)),
    5: (10, [*_corners(14, 21.5), (0, 0, RED)]),
    6: (9.4, _grid((-11, 11), (-23.5,), GREEN) + _grid((-11, 11), (3.6, 23.8), RED)),
    7: (
        8,
        [
            (-16.4, -25.5, GREEN),
            (0, -19, GREEN),
            (16.4, -12.5, GREEN),
            *_grid((-10, 10), (8, 25.5), RED),
        ],
    ),
    8: (7.9, _grid((-10.5, 10.5), (-25.5, -8.5, 8.5, 25.5), BLUE)),
    9: (
        7.9,
        [
            (x, y, colour)
            for y, colour in ((-22.5, BLUE), (0, RED), (22.5, GREEN))
            for x in (-16.9, 0, 16.9)
        ],
    ),
}


def face(rank: int) -> str:
    if rank == 1:
        return _rosette()
    radius, dots = LAYOUTS[rank]
    return "".join(_dot(x, y, radius, colour) for x, y, colour in dots)


def _circle(x: float, y: float, radius: float, fill: str, **stroke: str | float) -> str:
    return element("circle", "", cx=CENTRE_X + x, cy=CENTRE_Y + y, r=radius, fill=fill, **stroke)


def _dot(x: float, y: float, radius: float, colour: str) -> str:
    # Mostly ink, with fine carving: on a small tile each dot must still count as one blob.
    ring = _circle(x, y, radius * 0.62, "none", stroke=IVORY, stroke_width=radius * 0.12)
    return _circle(x, y, radius, colour) + ring + _circle(x, y, radius * 0.15, IVORY)


def _beads(count: int, orbit: float, radius: float, colour: str) -> str:
    angles = (tau * index / count for index in range(count))
    return "".join(_circle(orbit * sin(a), -orbit * cos(a), radius, colour) for a in angles)


def _rosette() -> str:
    """Draw the one of dots, by tradition a single ornate wheel."""
    rim = _circle(0, 0, 24.5, GREEN) + _beads(16, 20.4, 1.9, IVORY)
    field = _circle(0, 0, 16.5, IVORY) + _circle(0, 0, 14, "none", stroke=BLUE, stroke_width=1.8)
    return rim + field + _beads(8, 8.4, 3.1, RED) + _circle(0, 0, 8, RED) + _dot(0, 0, 7.5, RED)
