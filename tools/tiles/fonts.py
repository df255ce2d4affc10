"""Read a character's contours from a font file."""

from pathlib import Path

from fontTools.pens.basePen import decomposeQuadraticSegment
from fontTools.pens.recordingPen import DecomposingRecordingPen
from fontTools.ttLib import TTFont, TTLibError

Point = tuple[float, float]
# One point is a move or a line; two are a quadratic curve's control point and end.
Segment = tuple[Point, ...]
Contour = list[Segment]


class FontError(Exception):
    """The font is unreadable, or is not the one the artwork was laid out for."""


class Font:
    def __init__(self, file: Path, name: str) -> None:
        try:
            self._font = TTFont(file)
        except (OSError, TTLibError) as error:
            raise FontError(f"cannot read {file}: {error}") from error
        # The name is checked, because fc-match silently falls back to some other font.
        found = self._font["name"].getDebugName(4)
        if found != name:
            raise FontError(f"{file} is {found}, not {name}")
        self.name = name

    def contours(self, character: str) -> list[Contour]:
        """Return the outline in font units, with y pointing down as it does in SVG."""
        glyph = self._font.getBestCmap().get(ord(character))
        if glyph is None:
            raise FontError(f"this file of {self.name} lacks U+{ord(character):04X}")
        glyphs = self._font.getGlyphSet()
        pen = DecomposingRecordingPen(glyphs)
        glyphs[glyph].draw(pen)
        contours: list[Contour] = []
        for operation, points in pen.value:
            if operation == "moveTo":
                contours.append([points])
            elif operation == "lineTo":
                contours[-1].append(points)
            elif operation == "qCurveTo" and points[-1] is not None:
                contours[-1].extend(decomposeQuadraticSegment(points))
            elif operation != "closePath":
                raise FontError(f"unsupported outline for U+{ord(character):04X} in {self.name}")
        return [[tuple((x, -y) for x, y in segment) for segment in c] for c in contours]
