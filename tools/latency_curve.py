"""Drawing the chart of latency against tables."""

import math
from collections.abc import Iterator

from games.core.inputs import Json

TARGET_MS = 100
LEFT, RIGHT, TOP, BOTTOM = 80, 560, 20, 300
DECADES = 4


def plot(reports: dict[int, Json]) -> str:
    """Return an SVG chart of latency against tables, with milliseconds on a logarithmic scale."""

    def x(tables: float) -> int:
        return round(LEFT + (RIGHT - LEFT) * tables / max(reports))

    def y(ms: float) -> int:
        return round(BOTTOM - (BOTTOM - TOP) * min(1, max(0, math.log10(ms) / DECADES)))

    def shapes() -> Iterator[str]:
        yield '<rect width="100%" height="100%" fill="#fff"/>'
        for ms in (10**decade for decade in range(DECADES + 1)):
            stroke = '"#b91c1c" stroke-dasharray="5 4"' if ms == TARGET_MS else '"#ddd"'
            yield f'<path d="M{LEFT} {y(ms)}H{RIGHT}" stroke={stroke}/>'
            yield _label(LEFT - 8, y(ms) + 4, f"{ms:,} ms", "end")
        yield _label(LEFT + 6, y(TARGET_MS) - 6, "target for p99", "start", "#b91c1c")
        for tables in reports:
            yield _label(x(tables), BOTTOM + 20, str(tables), "middle")
        yield _label((LEFT + RIGHT) // 2, BOTTOM + 42, "tables of four, one process", "middle")
        for name, colour, times in (
            ("hall, p99", "#14532d", [report["p99_ms"] for report in reports.values()]),
            ("hall, p50", "#2563eb", [report["p50_ms"] for report in reports.values()]),
            ("bare, p99", "#666", [report["bare"]["p99_ms"] for report in reports.values()]),
        ):
            points = [(x(tables), y(ms)) for tables, ms in zip(reports, times, strict=True)]
            path = "L".join(f"{across} {down}" for across, down in points)
            yield f'<path d="M{path}" fill="none" stroke="{colour}" stroke-width="2"/>'
            for across, down in points:
                yield f'<circle cx="{across}" cy="{down}" r="3" fill="{colour}"/>'
            nudge = 12 if "p50" in name else 0
            yield _label(RIGHT + 10, points[-1][1] + nudge, name, "start", colour)

    size = f'viewBox="0 0 {RIGHT + 90} {BOTTOM + 55}" font-family="sans-serif" font-size="13"'
    return "\n".join([f'<svg xmlns="http://www.w3.org/2000/svg" {size}>', *shapes(), "</svg>\n"])


def _label(x: int, y: int, words: str, anchor: str, colour: str = "#222") -> str:
    return f'<text x="{x}" y="{y}" text-anchor="{anchor}" fill="{colour}">{words}</text>'
