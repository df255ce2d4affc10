"""A spreadsheet's header, which says what each cell of the rows below it holds."""

import re
import unicodedata
from dataclasses import dataclass
from enum import Enum, auto
from itertools import zip_longest

from games.competition.signups import names
from games.competition.signups.entries import Entry
from games.competition.signups.rows import Row, without_numbering


class Column(Enum):
    INDEX = auto()
    TEAM = auto()
    NAME = auto()
    DETAIL = auto()
    UNKNOWN = auto()
    UNTITLED = auto()


_ORDINAL = "(?:[1-4一二三四甲乙ab]|one|two)"
_PLAYER = (
    "(?:姓名|名字|名单|昵称|[选選]手|[队隊][员員长長友]|成[员員]|人[员員]|搭[档檔]|拍档|玩家|牌手"
    "|伙伴|同伴|报名人|参赛[者人]|(?:player|partner|member|name|captain|teammate|participant)s?)"
)
_THIRD_PLAYER = re.compile(rf"{_PLAYER}\s*[34三四]$", re.IGNORECASE)
_HEADINGS = {
    Column.INDEX: re.compile("[序编編队组][号號]|序|no|nr|id|number|index|#|(?:pair|team)(?:no|#)"),
    Column.TEAM: re.compile(
        "(?:[参參][赛賽])?(?:[队隊][名伍]|[战戰团][队隊]|[组組][合名]|代表队)(?:名[称稱字]?)?"
        "|(?:team|pair)(?:name)?"
    ),
    Column.NAME: re.compile(
        f"(?:[参參][赛賽]|[男女]|第?{_ORDINAL}[号位名]?|first|second|1st|2nd|full|your)?"
        f"{_PLAYER}{_ORDINAL}?(?:的|s)?{_PLAYER}?{_ORDINAL}?"
    ),
    Column.DETAIL: re.compile(
        ".*(?:[电電][话話]|手[机機]|部[门門]|[单單]位|[备備][注註]|性别|邮箱|微信|工号|时间|联系|替补"
        "|phone|mobile|mail|department|dept|company|notes?|remarks?|time).*"
    ),
}


@dataclass(frozen=True)
class Header:
    delimiter: str
    """This is empty if spaces separate the headings."""
    columns: tuple[Column, ...]

    def read(self, row: Row) -> Entry | None:
        """Return the row's entry, or None if the row is not laid out like the header."""
        columns, cells = list(self.columns), list(row.cells)
        if not self.delimiter:
            columns = [column for column in columns if column != Column.INDEX]
            cells = without_numbering(row.text).split()
            if len(cells) != len(columns) or len(cells) == 1:
                return None
        elif not row.delimiter:
            return None
        elif self._lacks_index_for(row):
            first = without_numbering(cells[0], loosely=False)
            cells = [first, *cells[1:]] if first else cells[1:]
        players, team = [], ""
        for column, cell in zip_longest(columns, cells):
            if column == Column.TEAM:
                team = team or " ".join((cell or "").split())
            elif cell and column == Column.NAME:
                players.append(cell)
            # A merged heading leaves the second player's column without one.
            elif cell and column in (Column.UNTITLED, None):
                players.append(without_numbering(cell, loosely=False))
        return names.from_cells(players, team)

    def _lacks_index_for(self, row: Row) -> bool:
        """Tell whether the row's number has no column, and is not a team's name either."""
        if not row.number or Column.INDEX in self.columns or self.columns[0] == Column.UNTITLED:
            return False
        return self.columns[0] == Column.NAME or any(row.cells[len(self.columns) :])


def header(row: Row) -> Header | None:
    """Return the header that this row is, if it is one."""
    headings = row.cells if row.delimiter else re.split(r"\s+(?![12AB]\b)", row.cells[0])
    columns = [_column(heading) for heading in headings]
    known = [each for each in columns if each not in (Column.UNKNOWN, Column.UNTITLED)]
    is_whole = Column.UNKNOWN not in columns
    if row.number or set(known) <= {Column.DETAIL}:
        return None
    if len(known) < 2 and not is_whole and known != [Column.INDEX]:
        return None
    # "Player 3" and "Player 4" on their own are two nicknames.
    if columns.count(Column.NAME) <= 2 and any(map(_THIRD_PLAYER.search, headings)):
        return None
    if Column.NAME not in columns:
        if is_whole and Column.TEAM not in columns:
            return None
        stand_in = Column.TEAM if is_whole else Column.UNKNOWN
        columns = [Column.NAME if each == stand_in else each for each in columns]
    return Header(row.delimiter, tuple(columns))


def _column(heading: str) -> Column:
    plain = unicodedata.normalize("NFKC", heading).casefold()
    if not plain:
        return Column.UNTITLED
    plain = re.sub(r"\([^()]{2,}\)|[^\w#]|_", "", plain)
    return next((kind for kind, rule in _HEADINGS.items() if rule.fullmatch(plain)), Column.UNKNOWN)
