"""Answer questions about the rules, one JSON line at a time."""

from collections.abc import Iterator
from typing import BinaryIO

from games import registry
from games.inputs import BadInput, Json, one_of, parse_object, read

MAX_LINE = 64 * 1024
_BOM = b"\xef\xbb\xbf"


def answer(ask: Json) -> Json:
    game = registry.find(read(ask, "game", str))
    if not game.asks:
        raise BadInput(f"{game.id} has no rules to ask about")
    rules = game.rules.from_json(read(ask, "rules", dict, {}))
    return game.asks[one_of(read(ask, "ask", str), game.asks, "ask")](rules, ask)


def answers(stream: BinaryIO) -> Iterator[Json]:
    """One answer for each line that is not blank. A bad line's is `{"error": ...}`."""
    for number, line in enumerate(_lines(stream), start=1):
        try:
            if line is None:
                raise BadInput(f"longer than {MAX_LINE // 1024} KB")
            if b"\0" in line:
                raise BadInput("not UTF-8 text")
            if line.strip():
                yield answer(parse_object(line))
        except BadInput as error:
            yield {"error": f"line {number}: {error}"}


def _lines(stream: BinaryIO) -> Iterator[bytes | None]:
    """The lines, with None for one that is too long, which is never held whole."""
    room = len(_BOM) + MAX_LINE + len(b"\r\n")
    while line := stream.readline(room):
        text = line.removeprefix(_BOM).removesuffix(b"\n").removesuffix(b"\r")
        yield text if len(text) <= MAX_LINE else None
        while len(line) == room and not line.endswith(b"\n"):
            line = stream.readline(room)
