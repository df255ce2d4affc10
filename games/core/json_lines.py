"""Reading a stream that should hold one JSON object on each line."""

import re
from collections.abc import Iterator
from typing import BinaryIO

from games.core.inputs import BadInput, Json, parse_object

MAX_LINE = 64 * 1024
_BOM = b"\xef\xbb\xbf"
_STRING = re.compile(rb'"(?:[^"\\]|\\.)*+"?')
_ADVICE = "judge reads one JSON object on each line, with no array around them"


def objects(stream: BinaryIO) -> Iterator[tuple[int, Json | BadInput]]:
    """Yield each line's number with its object or its fault. Blank lines are skipped.

    A value that is spread over several lines is one fault, which is yielded at its first line.
    """
    spread = _SpreadValue()
    for number, line in enumerate(_lines(stream), start=1):
        if line is None:
            yield number, BadInput(f"longer than {MAX_LINE // 1024} KB; {_ADVICE}")
        elif b"\0" in line:
            yield number, BadInput("not UTF-8 text")
        elif line.decode(errors="replace").strip() and not spread.takes(line):
            try:
                yield number, parse_object(line)
            except BadInput as error:
                spread = _SpreadValue(line)
                yield number, BadInput(f"{error}; {_ADVICE}")


class _SpreadValue:
    """An array or object whose first line left a bracket open."""

    def __init__(self, first_line: bytes = b"") -> None:
        self.opener = first_line.lstrip()[:1]
        self.depth = _depth(first_line) if self.opener in (b"[", b"{") else 0
        self.has_items = b"{" in first_line

    def takes(self, line: bytes) -> bool:
        """Return whether the line continues this value. A line that was merely cut short is not
        continued.
        """
        if self.depth <= 0:
            return False
        is_item = self.opener == b"[" and (self.has_items or not line.rstrip().endswith(b"}"))
        if not (re.match(rb'[\s"}\],\d]', line) or (line.startswith(b"{") and is_item)):
            self.depth = 0
            return False
        self.depth += _depth(line)
        self.has_items = True
        return True


def _depth(line: bytes) -> int:
    bare = _STRING.sub(b"", line)
    return sum(map(bare.count, b"[{")) - sum(map(bare.count, b"]}"))


def _lines(stream: BinaryIO) -> Iterator[bytes | None]:
    """Yield each line, or None for one that is too long, which is never held whole in memory."""
    room = len(_BOM) + MAX_LINE + len(b"\r\n")
    while line := stream.readline(room):
        text = line.removeprefix(_BOM).removesuffix(b"\n").removesuffix(b"\r")
        yield text if len(text) <= MAX_LINE else None
        while len(line) == room and not line.endswith(b"\n"):
            line = stream.readline(room)
