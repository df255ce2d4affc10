"""A tile's corner index. It is in every image, and shows when the address ends in `#index`."""

from .palette import BLUE, GREEN, RED
from .svg import element

_HONOURS = zip(("E", "S", "W", "N", "Wh", "G", "R"), (*[BLUE] * 5, GREEN, RED), strict=True)
INDICES = {
    **{
        f"{rank}{suit}": (str(rank), ink)
        for suit, ink in (("m", RED), ("p", BLUE), ("s", GREEN))
        for rank in range(1, 10)
    },
    **{f"{rank}z": lettered for rank, lettered in enumerate(_HONOURS, 1)},
}
"""Flowers and seasons are left out, because they show their numbers already."""


def with_index(face: str, artwork: str) -> str:
    """Add the hidden index. When it shows, the artwork shrinks so that the index covers no dot."""
    if face not in INDICES:
        return artwork
    letters, ink = INDICES[face]
    font = {"font_family": "Arial,sans-serif", "font_weight": "700"}
    index = element(
        "text", letters, id="index", display="none", x=3, y=21, font_size=24, fill=ink, **font
    )
    shown = ":target{display:inline}:target+g{transform:translate(13px,18px) scale(.76)}"
    return element("style", shown) + index + element("g", artwork)


def style_sheet() -> str:
    rules = (
        f'[data-indices] img[src$="/{face}.svg"] {{ content: url("../tiles/{face}.svg#index"); }}\n'
        for face in INDICES
    )
    header = "/* This file draws the tiles' corner indices. `python -m tools.tiles` writes it. */"
    return f"{header}\n\n" + "".join(rules)
