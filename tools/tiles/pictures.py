"""The bird, flowers and seasons, coloured in from the mahjong glyphs of Noto Sans Symbols 2.

Each glyph is a whole tile in one colour. We keep only the contours of its picture, and paint
them back to front, so that what was a hole in the glyph becomes a petal or a feather.
"""

from collections.abc import Sequence
from typing import NamedTuple

from .body import CENTRE_X, CENTRE_Y
from .fonts import Font, FontError
from .outlines import Box, fit, paint
from .palette import BARK, BLUE, GOLD, GREEN, LEAF, ORANGE, PINK, RED, SKY


class Layer(NamedTuple):
    colour: str
    contours: Sequence[int]
    weight: float = 0


class Picture(NamedTuple):
    glyph: str
    # Layers pick contours by position, so a redrawn glyph must be refused, not miscoloured.
    contour_count: int
    layers: Sequence[Layer]
    box: Box
    stretch: float = 1


# Both boxes sit under the label, though the thin tip of a tall plant may reach a little higher.
TALL = Box(CENTRE_X + 1.5, 50, 45, 43)
ROUND = Box(CENTRE_X, 51.5, 44, 39)

BIRD = Picture(
    "\N{MAHJONG TILE ONE OF BAMBOOS}",
    18,
    [
        Layer(GREEN, [2], 0.7),
        Layer(GOLD, [3]),
        Layer(BLUE, [4]),
        Layer(LEAF, [8, 9]),
        Layer(RED, [6, 10, 11, 12, 13], 0.4),
        Layer(GOLD, [7, 14, 15, 16, 17]),
    ],
    Box(CENTRE_X, CENTRE_Y + 0.5, 50, 67),
    1.1,
)

PLUM = Picture(
    "\N{MAHJONG TILE PLUM}",
    37,
    [
        Layer(BARK, [3]),
        Layer(RED, [7, 9, 12, 13, 16, 18, 25, 31, 32, 36]),
        Layer(RED, [8, 10, 11, 14, 15, 20, 24, 27, 30, 34], 3),
        Layer(PINK, [20]),
        Layer(RED, [21, 22, 23, 26, 28, 29]),
    ],
    TALL,
    1.2,
)

ORCHID = Picture(
    "\N{MAHJONG TILE ORCHID}",
    16,
    [Layer(GREEN, [3, 15], 0.3), Layer(RED, [10], 0.5), Layer(RED, [11], 3), Layer(PINK, [11, 13])],
    TALL,
    1.25,
)

PETALS = [8, 9, 10, 11, 16, 19, 27, 28, 29, 30]
CHRYSANTHEMUM = Picture(
    "\N{MAHJONG TILE CHRYSANTHEMUM}",
    33,
    [Layer(GREEN, [3]), Layer(ORANGE, PETALS, 4), Layer(GOLD, PETALS, 0.9), Layer(RED, [12])],
    TALL,
    1.35,
)

BAMBOO = Picture(
    "\N{MAHJONG TILE BAMBOO}",
    31,
    [Layer(GREEN, [3, 10, 11, 26, 29], 0.4), Layer(LEAF, [20, 21, 27, 28, 30]), Layer(RED, [6, 7])],
    TALL,
    1.2,
)

SPRING = Picture(
    "\N{MAHJONG TILE SPRING}",
    12,
    [Layer(GREEN, [9], 0.5), Layer(LEAF, [11]), Layer(RED, [4], 0.8), Layer(PINK, [5, 6, 8])],
    Box(CENTRE_X - 1, 50, 40, 43),
    1.3,
)

SUMMER = Picture(
    "\N{MAHJONG TILE SUMMER}",
    19,
    [Layer(ORANGE, [*range(5, 10), *range(12, 19)], 1), Layer(RED, [10]), Layer(GOLD, [11])],
    ROUND,
)

AUTUMN = Picture("\N{MAHJONG TILE AUTUMN}", 8, [Layer(RED, [6]), Layer(ORANGE, [7])], ROUND, 1.05)

WINTER = Picture("\N{MAHJONG TILE WINTER}", 7, [Layer(SKY, [6], 0.7)], ROUND)


def draw(font: Font, picture: Picture) -> str:
    contours = font.contours(picture.glyph)
    if len(contours) != picture.contour_count:
        raise FontError(
            f"U+{ord(picture.glyph):04X} has {len(contours)} contours in this {font.name}, "
            f"not the {picture.contour_count} of version 2.008"
        )
    kept = sorted({index for layer in picture.layers for index in layer.contours})
    fitted = fit([contours[index] for index in kept], picture.box, picture.stretch)
    placed = dict(zip(kept, fitted, strict=True))
    return "".join(
        paint([placed[index] for index in layer.contours], layer.colour, layer.weight)
        for layer in picture.layers
    )
