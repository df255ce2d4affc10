"""Finding the players and the team's name in a typed line, or in a row's cells."""

import re
from collections.abc import Sequence
from dataclasses import replace

from games.competition.signups.entries import Entry, Why

HAN = "[\u3400-\u9fff\U00020000-\U000323af]"
SEPARATOR = re.compile(
    r"""
      [、，,;；／＋&＆|｜\t\n] | (?<!\d)[/+] | [/+](?!\d)
    | (?<!\S) (?: and | [和与與跟] | [-－–—]+ ) (?!\S)
    """,
    re.VERBOSE | re.IGNORECASE,
)
# 和 and 与 also occur in names, so they separate only where two characters stand on either side.
_JOINER = re.compile(rf"(?<=\S\S)(?:[和与與]|(?<={HAN})[-－–—]+|[-－–—]+(?={HAN}))(?=\S\S)")
_WIDE_SPACE = re.compile(r"\u3000\s*|\s{2,}")
_PADDED = re.compile(rf"(?<!\S)({HAN})\s+({HAN})(?!\S)")
_LISTED = re.compile(rf"(?<={HAN}{HAN})[\s、，,;；/／+＋&＆]+(?={HAN}{HAN})")
_LATIN_WORD = re.compile(rf"(?:(?!{HAN})[^\W\d_]|[.'’-])+")
_PHONE = re.compile(r"(?<![\dA-Za-z])\+?\d(?:[ -]?\d){6,}(?![\dA-Za-z])")
_BRACKETED = re.compile(r"[(（【\[]([^()（）【】\[\]]*)[)）】\]]")
_PLAYERS_LABEL = re.compile(r"(?:队员|隊員|选手|選手|成员|姓名|搭档|\bplayers?)\s*\d?[:：]", re.I)
_TEAM_LABEL = re.compile(r"队名|隊名|队伍|team(?: name)?", re.IGNORECASE)
# 张队 is how a captain is addressed, so one character before 队 makes a team only as a number.
_TEAM = re.compile(
    r"(?:.{2,}|[\dA-Z一二三四五六七八九十红蓝])(?:[队隊组組]|组合)|team\s.+|.+\steam", re.IGNORECASE
)


def from_text(text: str) -> Entry:
    """Read a line as someone typed it, without its numbering."""
    text = _PHONE.sub(" ", text).strip().rstrip("。！!,，;；、 ")
    label, text = _take_team(_PLAYERS_LABEL.sub("、", text))
    parts = [part.strip() for part in SEPARATOR.split(text) if part.strip()]
    if len(parts) == 1:
        names = _split_at_spaces(parts[0])
    else:
        names = [name for part in parts for name in _split_chinese(part)]
    if len(names) == 3 and _TEAM_LABEL.fullmatch(label):
        label, *names = names
    pieces = [_JOINER.split(name) for name in names]
    # In 王永和和赵六, either 和 may be the one that joins the names.
    if any(len(middle) < 2 for each in pieces for middle in each[1:-1]):
        return Entry(doubt=Why.NO_SEPARATOR)
    entry = _with_team([piece.strip() for each in pieces for piece in each], label)
    if len(entry.names) == 1 and " " in entry.names[0] and len(parts) == 1:
        # "Amy Chan" may be one player or two, and so may any longer run of words.
        return replace(entry, doubt=Why.NO_SEPARATOR)
    return entry


def from_cells(cells: Sequence[str], team: str = "") -> Entry:
    """Read cells that hold a name each, or one cell that holds both."""
    cells = [cell for cell in cells if cell and not _PHONE.fullmatch(cell)]
    entry = _with_team(cells, team)
    if len(entry.names) == 1:
        typed = from_text(entry.names[0])
        # A cell of its own with two words is a given name and a surname.
        if len(cells) == 1 and typed.doubt and entry.names[0].count(" ") == 1:
            return entry
        return replace(typed, team=entry.team or typed.team)
    names = [_tidy(name) for cell in entry.names for name in _LISTED.split(cell)]
    return Entry(tuple(names), entry.team)


def _tidy(name: str) -> str:
    """Remove the spaces that align a name of two characters with those of three."""
    return " ".join(_PADDED.sub(r"\1\2", name).split())


def _take_team(text: str) -> tuple[str, str]:
    """Return the team's name, from before a colon or from brackets, and the rest of the text."""
    team, *rest = re.split("[:：]", text, maxsplit=1)
    if rest:
        return team.strip(), rest[0]
    brackets = list(_BRACKETED.finditer(text))
    if len(brackets) == 1 and (brackets[0].start() == 0 or brackets[0].end() == len(text)):
        return brackets[0][1].strip(), _BRACKETED.sub("", text)
    return "", text


def _with_team(names: Sequence[str], team: str) -> Entry:
    """Take a first or last name as the team's, if it alone is worded like one."""
    teams = [name for name in names if _TEAM.fullmatch(name)]
    if not team and len(teams) == 1 and teams[0] in (names[0], names[-1]):
        return Entry(tuple(name for name in names if name != teams[0]), teams[0])
    return Entry(tuple(names), team)


def _split_chinese(part: str) -> list[str]:
    """Split at spaces only between Chinese names, since "Amy 陈" beside a separator is one name."""
    name = _tidy(part)
    chinese = [word for word in _split_at_spaces(name) if re.search(HAN, word)]
    return _split_at_spaces(name) if len(chinese) > 1 else [name]


def _split_at_spaces(text: str) -> list[str]:
    """Split at spaces, but keep together the words of a name in Latin letters."""
    if len(text.split()) > 2:
        text = _PADDED.sub(r"\1\2", text)
    names: list[str] = []
    for run in _WIDE_SPACE.split(text):
        previous = ""
        for word in run.split():
            is_same_name = _LATIN_WORD.fullmatch(previous) and (
                _LATIN_WORD.fullmatch(word) or word.isdecimal()
            )
            if is_same_name or (names and _BRACKETED.fullmatch(word)):
                names[-1] += f" {word}"
            else:
                names.append(word)
            previous = word
    return names
