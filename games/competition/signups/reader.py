"""Reading a whole list: where its entries begin, and which of them are clear pairs."""

import re
import unicodedata
from collections.abc import Iterator, Sequence

from games.competition.signups import columns, names, notes
from games.competition.signups.entries import Entry, Signup, Unclear, Why
from games.competition.signups.rows import (
    MAX_ROW_CHARACTERS,
    Row,
    has_loose_numbering,
    rows,
    without_numbering,
)


def read(text: str) -> tuple[list[Signup], list[Unclear]]:
    """Return the pairs, and the lines that someone has to look at. Lines count from 1."""
    signups, unclear = [], []
    pair_of: dict[str, frozenset[str]] = {}
    for row, entry in _entries(list(rows(text))):
        people = frozenset(map(identity, entry.names))
        earlier = {pair_of[person] for person in people if person in pair_of}
        if why := _fault(entry, people, earlier):
            unclear.append(Unclear(row.line, row.text, why))
        else:
            first, second = entry.names
            signups.append(Signup((first, second), entry.team, row.line))
            pair_of.update(dict.fromkeys(people, people))
    return signups, unclear


def identity(name: str) -> str:
    """Return what is left of a name without its letter case, width and spaces."""
    return "".join(unicodedata.normalize("NFKC", name).casefold().split())


def _fault(entry: Entry, people: frozenset[str], earlier: set[frozenset[str]]) -> Why | None:
    if entry.doubt:
        return entry.doubt
    if len(entry.names) != 2:
        return {0: Why.NO_NAMES, 1: Why.ONE_NAME}.get(len(entry.names), Why.TOO_MANY_NAMES)
    if len(people) == 1:
        return Why.SAME_NAME
    if earlier:
        return Why.REPEATED_PAIR if people in earlier else Why.IN_ANOTHER_PAIR
    return None


def _entries(all_rows: Sequence[Row]) -> Iterator[tuple[Row, Entry]]:
    """Yield every row that is, or may be, someone's entry."""
    start = _start([row for row in all_rows if len(row.text) <= MAX_ROW_CHARACTERS])
    header = None
    for row in all_rows:
        entry = None
        if len(row.text) > MAX_ROW_CHARACTERS:
            entry = Entry(doubt=Why.TOO_LONG)
        elif row.line < start:
            entry = _above_the_list(row)
        elif found := columns.header(row):
            header = found
        elif row.number or not notes.is_example(row.text):
            entry = _in_the_list(row, header)
        if entry:
            yield row, entry


def _start(all_rows: Sequence[Row]) -> int:
    """Return the line of the header or of entry number 1, or 0 if nothing marks the start."""
    marked = [row for row in all_rows if _is_numbered(row) or columns.header(row)]
    # A description may number its own points, and the list then counts from 1 again.
    first_entry = next((row for row in marked if columns.header(row) or not _is_note(row)), None)
    for row in (first_entry, *marked[:1]):
        if row and (columns.header(row) or _counts_from_one(row)):
            return row.line
    return 0


def _counts_from_one(row: Row) -> bool:
    """Tell whether the row's numbering may be the first. A bullet may always be."""
    numbering = row.text.removesuffix(without_numbering(row.text)) or row.number
    digits = re.search(r"\d+", unicodedata.normalize("NFKC", numbering))
    return not digits or int(digits[0]) <= 1


def _is_numbered(row: Row) -> bool:
    return bool(row.number) or (has_loose_numbering(row.text) and not _is_note(row))


def _is_note(row: Row) -> bool:
    text = without_numbering(row.text)
    return notes.has_note_words(row.text) and notes.count_likely_names(text) < 2


def _above_the_list(row: Row) -> Entry | None:
    """Skip the title and the description, but name a line that looks just like a pair."""
    if notes.is_example(row.text) or notes.has_note_words(row.text):
        return None
    if len(_without_header(row).names) == 2 <= notes.count_likely_names(row.text):
        return Entry(doubt=Why.MAYBE_A_NOTE)
    return None


def _in_the_list(row: Row, header: columns.Header | None) -> Entry | None:
    in_columns = header.read(row) if header else None
    entry = in_columns or _without_header(row)
    is_in_the_sheet = header and row.delimiter == header.delimiter and sum(map(bool, row.cells)) > 1
    if not _is_numbered(row) and not (is_in_the_sheet and entry.names) and _is_note(row):
        return Entry(doubt=Why.MAYBE_A_NOTE) if notes.count_likely_names(row.text) else None
    # A number with nothing after it is a place that nobody has taken yet.
    is_blank = not re.search(r"\w", without_numbering(row.text)) and not entry.names
    return None if is_blank else entry


def _without_header(row: Row) -> Entry:
    cells = [cell for cell in row.cells if cell]
    if row.is_from_a_sheet:
        return names.from_cells([without_numbering(cells[0]), *cells[1:]])
    return names.from_text(without_numbering(row.text if row.delimiter else cells[0]))
