"""A tile's corner index. It is in every image, and shows when the address ends in `#index`."""

from .palette import BLUE, GREEN, IVORY, OUTLINE, RED
from .svg import element, rect

_HONOURS = zip(("E", "S", "W", "N", "Wh", "G", "R"), (*[BLUE] * 5, GREEN, RED), strict=True)
INDICES = {
    **{
        f"{rank}{suit}": (str(rank), ink)
        for suit, ink in (("m", RED), ("p", BLUE), ("s", GREEN))
        for rank in range(1, 10)
    },
    **{f"{rank}z": lettered for rank, lettered in enumerate(_HONOURS, 1)},
}
"""Flowers and seasons have their numbers already."""


def index(face: str) -> str:
    if face not in INDICES:
        return ""
    letters, ink = INDICES[face]
    width = 6 + sum(21 if letter == "W" else 15 for letter in letters)
    plate = rect(1, 1, width, 25, 6, fill=IVORY, stroke=OUTLINE, stroke_opacity=0.35)
    font = {"font_family": "Arial,sans-serif", "font_weight": "700", "text_anchor": "middle"}
    text = element("text", letters, x=1 + width / 2, y=23, font_size=26, fill=ink, **font)
    shown = element("style", "#index:target{display:inline}")
    return shown + element("g", plate + text, id="index", display="none")


def style_sheet() -> str:
    rules = (
        f'[data-indices] img[src$="/{face}.svg"] {{ content: url("../tiles/{face}.svg#index"); }}\n'
        for face in INDICES
    )
    return "/* Corner indices on tiles. Written by `python -m tools.tiles`. */\n\n" + "".join(rules)
