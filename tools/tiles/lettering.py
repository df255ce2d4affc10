"""Everything written with the brush: characters, winds, dragons and the bonus tiles' labels."""

from .body import CENTRE_X, CENTRE_Y
from .fonts import Font
from .outlines import Box, fit, paint
from .palette import BLUE, RED

# Hong Kong sets write five as 伍, which cannot be mistaken for 三.
NUMERALS = "一二三四伍六七八九"


def character(font: Font, rank: int) -> str:
    # The numeral gets the heavier stroke: it is all that tells the nine tiles apart.
    numeral = _write(font, NUMERALS[rank - 1], Box(CENTRE_X, 20, 41, 28), BLUE, 1.2, 1.3)
    return numeral + _write(font, "萬", Box(CENTRE_X, 54, 43, 35), RED, 0.5, 1.25)


def honour(font: Font, text: str, colour: str) -> str:
    weight = 0.8 if text == "發" else 1.5  # More ink would close the gaps in so dense a character.
    return _write(font, text, Box(CENTRE_X, CENTRE_Y, 45, 56), colour, weight, 1.2)


def label(font: Font, name: str, rank: int, name_colour: str, rank_colour: str) -> str:
    """Head a bonus tile with its name and the number of the seat that it scores for."""
    written = _write(font, name, Box(17.5, 17, 25, 25), name_colour, 0.5)
    return written + _write(font, str(rank), Box(45, 15.5, 15, 21), rank_colour, 1.3)


def emblem(font: Font) -> str:
    """Write the favicon's 中, heavy enough for 16 pixels."""
    return _write(font, "中", Box(30.5, 29.5, 42, 47), RED, 2.6, 1.2)


def _write(font: Font, text: str, box: Box, colour: str, weight: float, stretch: float = 1) -> str:
    return paint(fit(font.contours(text), box, stretch), colour, weight)
