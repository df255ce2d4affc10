"""Answer questions about the rules, one JSON line at a time."""

from collections.abc import Callable, Iterator
from itertools import islice
from typing import Any, BinaryIO

from games import registry
from games.core import asks, json_lines
from games.core.game import AnyGame
from games.core.inputs import BadInput, Json, one_of, read

MAX_LINE = json_lines.MAX_LINE
MAX_WARNINGS = 20
"""Warnings are limited, because a program that never reads standard error would block
on a flood.
"""


def answer(ask: Json) -> Json:
    game, question = _question(ask)
    return question(game.rules.from_json(read(ask, "rules", dict, {})), ask)


def answers(stream: BinaryIO, warn: Callable[[str], object] | None = None) -> Iterator[Json]:
    """Yield an answer for each line that is not blank. A bad line's answer is `{"error": ...}`."""
    warned: set[str] = set()
    for number, line in json_lines.objects(stream):
        if isinstance(line, BadInput):
            yield {"error": f"line {number}: {line}"}
            continue
        for warning in islice(_warnings(line), MAX_WARNINGS):
            if warn and warning not in warned and len(warned) < MAX_WARNINGS:
                warned.add(warning)
                warn(f"line {number}: {warning}")
        try:
            yield answer(line)
        except BadInput as error:
            yield {"error": f"line {number}: {error}"}


def _question(ask: Json) -> tuple[AnyGame, Callable[[Any, Json], Json]]:
    game = registry.find(read(ask, "game", str))
    if not game.asks:
        raise BadInput(f"{game.id} has no rules to ask about")
    return game, game.asks[one_of(read(ask, "ask", str), game.asks, "ask")]


def _warnings(ask: Json) -> Iterator[str]:
    try:
        game, question = _question(ask)
    except BadInput:
        return  # The answer names this fault.
    if question in asks.KEYS:
        switches = [*game.rules.all_declared(), *(["preset"] if game.rules.presets else [])]
        yield from asks.ignored_keys(ask, asks.KEYS[question], switches)
