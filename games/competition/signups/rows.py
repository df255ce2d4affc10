"""Cutting pasted text into rows, each with its cells and without its numbering."""

import csv
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

MAX_ROW_CHARACTERS = 2000
MAX_ROW_LINES = 20

_INVISIBLE = re.compile("[\ufeff\u200b\u200e\u200f\u2060\u202a-\u202e\x00]")
_LINE_BREAK = re.compile("\r\n|[\r\n\u2028\u2029]")
_QUOTED = re.compile(r'"[^"]*"')
_NUMBERING = re.compile(
    r"""
    (?: [(（\[【] \s* \d{1,3} \s* [)）\]】]
      | [①-⒛⓫-⓾❶-➓㉑-㉟㊱-㊿🔟] | (?: \d \ufe0f? \u20e3 )+
      | (?: no\.?\s* | \# )? \d{1,3} (?: \s* [.．:：] (?!\d) | \s* [。、)）,，;；] | \s*$ )
    ) [\s.．、,，]*
    """,
    re.VERBOSE | re.IGNORECASE,
)
# A description may also begin like this, as in "16 pairs at most" or "一、比赛时间".
_LOOSE_NUMBERING = re.compile(
    r"""
    (?: (?: no\.?\s* | \# )? \d{1,3} (?: 号?\s | \s*- | (?=[一-鿿]{2}) (?![年月日号点队组]) )
      | [一二三四五六七八九十]{1,3} [、.．] | [-*] \s | [•·●]
    ) [\s-]*
    """,
    re.VERBOSE | re.IGNORECASE,
)


@dataclass(frozen=True)
class Row:
    line: int
    text: str
    delimiter: str
    cells: tuple[str, ...]
    """Empty cells keep their places. A row without a delimiter is one cell."""

    @property
    def is_from_a_sheet(self) -> bool:
        """Tell whether the cells are certain, since people also type commas between names."""
        return self.delimiter == "\t" or (bool(self.delimiter) and '"' in self.text)

    @property
    def number(self) -> str:
        """Return the numbering that the row begins with, as it was typed."""
        first = next(filter(None, self.cells), "")
        if self.delimiter and _NUMBERING.fullmatch(first):
            return first
        found = _NUMBERING.match(self.text)
        return found[0] if found else ""


def has_loose_numbering(text: str) -> bool:
    return bool(_LOOSE_NUMBERING.match(text))


def without_numbering(text: str, *, loosely: bool = True) -> str:
    found = _NUMBERING.match(text) or (loosely and _LOOSE_NUMBERING.match(text))
    return text[found.end() :] if found else text


def rows(text: str) -> Iterator[Row]:
    """Yield the rows that are not blank. A quoted cell may run over several lines."""
    lines = _LINE_BREAK.split(_INVISIBLE.sub("", text))
    start = 0
    while start < len(lines):
        delimiter, cells, length = _first_record(lines[start : start + MAX_ROW_LINES])
        cells = [cell.strip() for cell in cells]
        if any(cells):
            whole = "\n".join(lines[start : start + length]).strip()
            yield Row(start + 1, whole, delimiter, tuple(cells))
        start += length


def _first_record(lines: Sequence[str]) -> tuple[str, list[str], int]:
    """Return the first row's delimiter, its cells, and the number of lines that it takes."""
    unquoted = _QUOTED.sub("", lines[0])
    delimiter = "\t" if "\t" in unquoted else max(",;，；", key=unquoted.count)
    reader = csv.reader(
        (f"{line}\n" for line in lines), delimiter=delimiter, skipinitialspace=True, strict=True
    )
    try:
        cells, length = next(reader), reader.line_num
    except csv.Error:
        # A stray quotation mark is part of a name, and must not swallow the lines below.
        cells, length = lines[0].split(delimiter), 1
    return delimiter if len(cells) > 1 else "", cells, length
