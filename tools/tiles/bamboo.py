"""The suit of bamboo from 2 to 9. Positions are measured from the centre of the face."""

from typing import NamedTuple

from .body import CENTRE_X, CENTRE_Y
from .palette import BLUE, GREEN, IVORY, RED
from .svg import element, number, path


class Stick(NamedTuple):
    x: float
    y: float
    colour: str = GREEN
    # The lean is in degrees clockwise from upright.
    lean: float = 0


def _row(y: float, *colours: str, pitch: float = 16.5) -> list[Stick]:
    middle = (len(colours) - 1) / 2
    return [Stick((i - middle) * pitch, y, colour) for i, colour in enumerate(colours)]


def _eight() -> list[Stick]:
    """Arrange a W above an M."""
    sticks: list[Stick] = []
    for side in (-1, 1):
        for half in (-1, 1):
            sticks.append(Stick(side * 20.3, half * 17.5))
            sticks.append(Stick(side * 8.4, half * 16.5, lean=side * half * 30))
    return sticks


def _pairs(pitch: float) -> list[Stick]:
    return _row(-17.3, GREEN, GREEN, pitch=pitch) + _row(17.3, GREEN, GREEN, pitch=pitch)


# Each rank maps to the width and length of a stick, and to the sticks.
LAYOUTS: dict[int, tuple[float, float, list[Stick]]] = {
    2: (13, 31, [Stick(0, -17.3), Stick(0, 17.3)]),
    3: (12.5, 31, [Stick(0, -17.3), *_row(17.3, GREEN, GREEN, pitch=27)]),
    4: (12.5, 31, _pairs(25)),
    5: (11.5, 30, [*_pairs(33), Stick(0, 0, RED)]),
    6: (11, 30, _row(-17.3, GREEN, GREEN, GREEN) + _row(17.3, GREEN, GREEN, GREEN)),
    7: (10.5, 20, [Stick(0, -23, RED), *(s for y in (0, 23) for s in _row(y, GREEN, BLUE, GREEN))]),
    8: (8.8, 29, _eight()),
    9: (10.5, 20, [s for y in (-23, 0, 23) for s in _row(y, GREEN, RED, GREEN)]),
}


def face(rank: int) -> str:
    width, length, sticks = LAYOUTS[rank]
    return "".join(_stick(stick, width, length) for stick in sticks)


def _stick(stick: Stick, width: float, length: float) -> str:
    """Draw two waisted sections of cane between three swollen joints."""
    joint = width * 0.32
    end = (length - joint) / 2
    reach = (width - joint) / 2
    edge, waist = width * 0.42, width * 0.24
    cane = path(
        "M{} {}" + "q{} {} 0 {}" * 2 + "H{}" + "q{} {} 0 {}" * 2 + "z",
        *(edge, -end, *(-waist, end / 2, end) * 2),
        *(-edge, *(waist, -end / 2, -end) * 2),
        fill=stick.colour,
    )
    joints = path(
        "M{} {}H{}" * 3,
        *(value for y in (-end, 0, end) for value in (-reach, y, reach)),
        stroke=stick.colour,
        stroke_width=joint,
    )
    groove = end - 1.5 * joint
    grooves = path(
        "M0 {}v{}" * 2,
        *(joint * 0.75, groove, -joint * 0.75, -groove),
        stroke=IVORY,
        stroke_width=width * 0.1,
    )
    place = f"translate({number(CENTRE_X + stick.x)} {number(CENTRE_Y + stick.y)})"
    if stick.lean:
        place += f" rotate({number(stick.lean)})"
    return element("g", cane + joints + grooves, transform=place, stroke_linecap="round")
