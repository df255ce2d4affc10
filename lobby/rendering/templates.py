"""Finding and rendering a game's templates, and naming its seats and events for the reader."""

from collections import Counter
from collections.abc import Iterable, Mapping
from contextlib import AbstractContextManager, nullcontext
from functools import lru_cache
from html import escape
from typing import Any

from django.template import Engine
from django.utils.safestring import SafeString
from django.utils.translation import get_language, gettext, override
from django.utils.translation import gettext as _

from games.core.game import AnyGame
from games.core.moves import Event, Face
from games.core.text import Text
from lobby import bot_personas
from lobby.rendering.compiler import Render, compiled

Marked = Mapping[Face, str] | None
"""This has the meaning of `View.marked`."""


def translate(text: Text) -> str:
    return text.render(gettext)


def in_language(language: str) -> AbstractContextManager[object]:
    """Return Django's `override` only if it would change the language, because it is slow."""
    return nullcontext() if language == get_language() else override(language)


def fragment(game: AnyGame, name: str, context: Mapping[str, Any]) -> SafeString:
    """Render the game's own template of that name, or else the table's."""
    return fragments(game, [name], context)[name]


def fragments(
    game: AnyGame, names: Iterable[str], context: Mapping[str, Any]
) -> dict[str, SafeString]:
    # Asking Django for the language takes as long as rendering a small fragment.
    language = context.get("LANGUAGE_CODE") or get_language()
    scope = {**context, "game": game, "LANGUAGE_CODE": language}
    return {name: SafeString(_template(game, name, language)(scope).strip()) for name in names}


def pieces(
    game: AnyGame,
    faces: Iterable[Face],
    marked: Marked = None,
    language: str | None = None,
    after_each: str = "",
) -> SafeString:
    language, marks = language or get_language(), marked or {}
    drawn = [piece(game, face, marks.get(face, ""), language) for face in faces]
    return SafeString(after_each.join([*drawn, ""]))


def log_line(
    game: AnyGame, event: Event, names: Mapping[int, str], marked: Marked = None
) -> SafeString:
    """Return an event as a line of the log, with its pieces drawn."""
    name = f"<bdi>{'' if event.seat is None else escape(names[event.seat])}</bdi>"
    words = escape(gettext(game.phrases[event.kind].line))
    drawn = pieces(game, event.pieces, marked)
    return SafeString(words % {"name": name, "pieces": drawn, "number": escape(str(event.number))})


def seat_names(game: AnyGame, nicknames: Mapping[int, str]) -> dict[int, str]:
    """Return a name for each seat. No two are alike, whatever people call themselves."""
    names = {seat: name or _vacant_name(game, seat) for seat, name in nicknames.items()}
    while True:
        # Names are compared as a page shows them, where a run of spaces is one space.
        shown = {seat: " ".join(name.split()) for seat, name in names.items()}
        if len(set(shown.values())) == len(names):
            return names
        times = Counter(shown.values())
        # The mark goes in front, where a narrow name plate cannot cut it off.
        names |= {s: _circled(s + 1) + names[s] for s in names if times[shown[s]] > 1}


def _vacant_name(game: AnyGame, seat: int) -> str:
    if game.traits.levels:
        return bot_personas.name(seat)
    return _("Seat %(number)s") % {"number": seat + 1}


def _circled(number: int) -> str:
    return chr(ord("①") + number - 1)


def room_title(name: str, host: str) -> str:
    return name or _("%(name)s’s table") % {"name": host}


def path_of(game: AnyGame, name: str) -> str:
    """Return the path of the game's own template of that name, or else of the table's."""
    names = [f"{folder}/{name}.html" for folder in (*game.templates, "table")]
    return str(Engine.get_default().select_template(names).name)


@lru_cache(maxsize=1024)
def _template(game: AnyGame, name: str, language: str) -> Render:
    return compiled(path_of(game, name), language)


@lru_cache(maxsize=2048)
def piece(game: AnyGame, face: Face, mark: str, language: str) -> SafeString:
    html = fragment(
        game, "piece", {"face": face, "mark": mark, "name": translate(game.piece_name(face))}
    )
    return SafeString(" ".join(html.split()))
