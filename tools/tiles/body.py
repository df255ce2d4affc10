"""The blank tile: an ivory layer on a green one, seen from the lower right."""

from .palette import IVORY, IVORY_SIDE, JADE, JADE_LIGHT, JADE_SIDE, OUTLINE
from .svg import document, path, rect

WIDTH, HEIGHT = 60, 80
EDGE_X, EDGE_Y = 3, 5
FACE_WIDTH, FACE_HEIGHT = WIDTH - EDGE_X, HEIGHT - EDGE_Y
CENTRE_X, CENTRE_Y = FACE_WIDTH / 2, FACE_HEIGHT / 2
CORNER = 6
# The dark line keeps neighbours apart when a hand is drawn with no gaps.
LINE = 0.7


def face_up(artwork: str) -> str:
    return _tile(_slab(1, JADE) + _slab(0.52, IVORY_SIDE) + _top(IVORY) + artwork)


def face_down() -> str:
    rim = rect(
        6, 6, FACE_WIDTH - 12, FACE_HEIGHT - 12, 3, fill="none", stroke=JADE_LIGHT, opacity=0.6
    )
    return _tile(_slab(1, IVORY_SIDE) + _slab(0.48, JADE_SIDE) + _top(JADE) + rim)


def icon(artwork: str) -> str:
    """Draw a square tile with a thicker edge, since a browser tab shows it 16 pixels wide."""
    layers = rect(2, 0, 60, 64, 10, fill=JADE_SIDE) + rect(3.5, 1.5, 54, 56, 8.5, fill=IVORY)
    return document(layers + artwork, 64, 64)


def _tile(layers: str) -> str:
    outline = _slab(1, OUTLINE, stroke=OUTLINE, stroke_width=2 * LINE)
    # The page's tile sizes are not all exactly 3:4, and the tile must fill each of them.
    return document(outline + layers, WIDTH, HEIGHT, preserveAspectRatio="none")


def _top(colour: str) -> str:
    return rect(LINE, LINE, FACE_WIDTH - 2 * LINE, FACE_HEIGHT - 2 * LINE, CORNER, fill=colour)


def _slab(depth: float, colour: str, **stroke: str | float) -> str:
    """Draw the area the face sweeps as it sinks through `depth` (0 to 1) of the thickness."""
    dx, dy = EDGE_X * depth, EDGE_Y * depth
    across, down = (side - 2 * (LINE + CORNER) for side in (FACE_WIDTH, FACE_HEIGHT))
    # Where the oblique edge leaves a rounded corner, measured from the corner's centre.
    slant = (EDGE_X**2 + EDGE_Y**2) ** 0.5
    out, up = CORNER * EDGE_Y / slant, CORNER * EDGE_X / slant
    arc = f"a{CORNER} {CORNER} 0 0 1 {{}} {{}}"
    steps: list[tuple[str, *tuple[float, ...]]] = [
        ("M{} {}", LINE, LINE + CORNER),
        (arc + "h{}", CORNER, -CORNER, across),
        (arc + "l{} {}", out, CORNER - up, dx, dy),
        (arc + "v{}", CORNER - out, up, down),
        (arc + "h{}", -CORNER, CORNER, -across),
        (arc + "l{} {}", -out, up - CORNER, -dx, -dy),
        (arc + "z", out - CORNER, -up),
    ]
    template = "".join(step[0] for step in steps)
    return path(template, *(v for step in steps for v in step[1:]), fill=colour, **stroke)
