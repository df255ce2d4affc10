"""The artwork of each tile."""

from . import bamboo, body, corners, dots, lettering, pictures, white_dragon
from .fonts import Font
from .palette import BLUE, GREEN, RED

FLOWERS = {
    "梅": pictures.PLUM,
    "蘭": pictures.ORCHID,
    "菊": pictures.CHRYSANTHEMUM,
    "竹": pictures.BAMBOO,
}
SEASONS = {
    "春": pictures.SPRING,
    "夏": pictures.SUMMER,
    "秋": pictures.AUTUMN,
    "冬": pictures.WINTER,
}


def images(brush: Font, symbols: Font) -> dict[str, str]:
    """Return every file by its path under static/."""
    drawn = {
        f"tiles/{name}.svg": body.face_up(corners.with_index(name, art))
        for name, art in _faces(brush, symbols).items()
    }
    drawn["css/tile-indices.css"] = corners.style_sheet()
    drawn["tiles/back.svg"] = body.face_down()
    drawn["icon.svg"] = body.icon(lettering.emblem(brush))
    return drawn


def _faces(brush: Font, symbols: Font) -> dict[str, str]:
    faces = {}
    for rank in range(1, 10):
        faces[f"{rank}m"] = lettering.character(brush, rank)
        faces[f"{rank}p"] = dots.face(rank)
        faces[f"{rank}s"] = bamboo.face(rank) if rank > 1 else pictures.draw(symbols, pictures.BIRD)
    for rank, wind in enumerate("東南西北", 1):
        faces[f"{rank}z"] = lettering.honour(brush, wind, BLUE)
    faces["5z"] = white_dragon.face()
    faces["6z"] = lettering.honour(brush, "發", GREEN)
    faces["7z"] = lettering.honour(brush, "中", RED)
    # The two series swap inks, so a flower and a season with the same number look different.
    for offset, series, inks in ((0, FLOWERS, (BLUE, RED)), (4, SEASONS, (RED, BLUE))):
        for rank, (name, picture) in enumerate(series.items(), 1):
            label = lettering.label(brush, name, rank, *inks)
            faces[f"{offset + rank}f"] = pictures.draw(symbols, picture) + label
    return faces
