"""The shipped puzzles. A game's set is a file of JSON lines, whose first names its command."""

import json
import lzma
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache
from pathlib import Path

from games.core.themes import Theme
from games.puzzles.puzzle import Difficulty, Puzzle

FOLDER = Path(__file__).with_name("sets")


@dataclass(frozen=True)
class Entry:
    """A puzzle as a list knows it. It stays text until it is wanted, which saves memory."""

    key: str
    theme: Theme
    difficulty: Difficulty
    line: bytes = field(repr=False)


def path_of(game_id: str) -> Path:
    return FOLDER / f"{game_id}.jsonl.xz"


def save(path: Path, command: str, puzzles: Sequence[Puzzle]) -> None:
    rows = [{"command": command}, *({"key": each.key, **each.to_json()} for each in puzzles)]
    text = "".join(json.dumps(row, separators=(",", ":")) + "\n" for row in rows)
    path.write_bytes(lzma.compress(text.encode(), preset=6 | lzma.PRESET_EXTREME))


@cache
def entries(game_id: str) -> Mapping[str, Entry]:
    """Return a game's puzzles by key, in the order in which they were found."""
    found: dict[str, Entry] = {}
    if not path_of(game_id).exists():
        return found
    for line in lzma.decompress(path_of(game_id).read_bytes()).splitlines()[1:]:
        data = json.loads(line)
        kind = Theme(data["theme"]), Difficulty(data["difficulty"])
        found[data["key"]] = Entry(data["key"], *kind, line)
    return found


@lru_cache(maxsize=32)
def load(game_id: str, key: str) -> Puzzle:
    return Puzzle.from_json(game_id, json.loads(entries(game_id)[key].line))
