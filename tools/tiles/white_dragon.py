"""The white dragon: an empty blue frame."""

from .body import FACE_HEIGHT, FACE_WIDTH
from .palette import BLUE
from .svg import path, rect

MARGIN = 8.5
GAP = 5.2
NOTCH = 5


def face() -> str:
    width, height = FACE_WIDTH - 2 * MARGIN, FACE_HEIGHT - 2 * MARGIN
    outer = rect(MARGIN, MARGIN, width, height, 2, fill="none", stroke=BLUE, stroke_width=4)
    across, down = (side - 2 * (GAP + NOTCH) for side in (width, height))
    notch = f"a{NOTCH} {NOTCH} 0 0 0 {{}} {{}}"
    inner = path(
        f"M{{}} {{}}h{{}}{notch}v{{}}{notch}h{{}}{notch}v{{}}{notch}z",
        *(MARGIN + GAP + NOTCH, MARGIN + GAP),
        *(across, NOTCH, NOTCH, down, -NOTCH, NOTCH),
        *(-across, -NOTCH, -NOTCH, -down, NOTCH, -NOTCH),
        fill="none",
        stroke=BLUE,
        stroke_width=1.7,
    )
    return outer + inner
