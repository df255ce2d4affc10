"""Place font contours on a tile and write them as short SVG paths."""

from typing import NamedTuple

from .fonts import Contour, Point
from .svg import element

# Paths are written in whole tenths of a unit: finer than a phone's pixel, and no decimal points.
GRID = 10


class Box(NamedTuple):
    """An area given by its centre and size."""

    x: float
    y: float
    width: float
    height: float


def fit(contours: list[Contour], box: Box, stretch: float = 1) -> list[Contour]:
    """Centre the contours in the box, as large as a distortion of at most `stretch` allows."""
    xs, ys = zip(*(p for contour in contours for segment in contour for p in segment), strict=True)
    across, down = box.width / (max(xs) - min(xs)), box.height / (max(ys) - min(ys))
    scale_x, scale_y = min(across, down * stretch), min(down, across * stretch)
    mid_x, mid_y = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2

    def move(point: Point) -> Point:
        return box.x + (point[0] - mid_x) * scale_x, box.y + (point[1] - mid_y) * scale_y

    return [[tuple(map(move, segment)) for segment in contour] for contour in contours]


def paint(contours: list[Contour], colour: str, weight: float = 0) -> str:
    """Fill the contours, thickened by `weight` so that thin strokes survive on a small tile."""
    attributes: dict[str, str | float] = {"transform": f"scale({1 / GRID})", "fill": colour}
    if weight:
        attributes |= {"stroke": colour, "stroke_width": weight * GRID, "stroke_linejoin": "round"}
    return element("path", "", d="".join(map(_path_data, contours)), **attributes)


def _path_data(contour: Contour) -> str:
    # Points are rounded before they are subtracted, so rounding errors do not add up along the
    # contour.
    start, *segments = [[(round(x * GRID), round(y * GRID)) for x, y in s] for s in contour]
    x, y = start[0]
    data, previous = f"M{x} {y}", "M"
    for segment in segments:
        offsets = [offset for px, py in segment for offset in (px - x, py - y)]
        if not any(offsets):
            continue
        command = "l" if len(segment) == 1 else "q"
        data += (" " if command == previous else command) + " ".join(map(str, offsets))
        (x, y), previous = segment[-1], command
    return data.replace(" -", "-") + "z"
