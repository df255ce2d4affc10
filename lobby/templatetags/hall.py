"""Tags and filters for tables and for any page that names a game."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import timedelta
from functools import cache
from typing import Any

from django import template
from django.conf import settings
from django.template.context import Context
from django.templatetags.static import static
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import get_language, gettext

from accounts.game_labels import game_name, outcome_name
from games.core.game import AnyGame
from games.core.inputs import Json
from games.core.moves import AS, Event, Face, Option, Prompt
from games.core.switches import Preset, Switch
from games.core.views import View
from games.registry import GAMES
from lobby import bot_personas
from lobby.rendering import diff, results, templates
from lobby.table.settlement import FinishedHand
from lobby.table.social.chat import EMOTES

register = template.Library()
register.filter("say", templates.translate)


@register.filter
def at(items: Mapping[Any, Any] | Sequence[Any], key: Any) -> Any:
    return items[key]


@register.filter
def get(items: Mapping[Any, Any], key: Any) -> Any:
    return items.get(key)


@register.filter
def isolated(name: str) -> SafeString:
    """Wrap a name that stands in a sentence, so that a style sheet can shorten it alone."""
    return format_html("<bdi>{}</bdi>", name)


@register.filter
def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"


@register.filter
def tone(number: int) -> str:
    """Return the CSS class that colours a change of score."""
    return "gain" if number > 0 else "loss" if number < 0 else "even"


@register.filter
def translated(message: str) -> str:
    """Translate a message that an engine marked."""
    return gettext(message) if message else ""


register.filter(game_name)
register.filter(outcome_name)


@register.filter
def has_coach(game_id: str) -> bool:
    return game_id in GAMES and bool(GAMES[game_id].traits.coach)


@register.filter
def with_verb(prompt: Prompt, verb: str) -> list[Option]:
    return [option for option in prompt.options if option.verb == verb]


@register.filter
def hints(view: View, game: AnyGame) -> str:
    """Return the view's hints for hint.js, each written as the pieces of an action are."""
    return ",".join(
        " ".join(hint.pieces) + (hint.reading and AS + hint.reading) for hint in game.hints(view)
    )


@register.filter
def with_ids(faces: Iterable[Face]) -> list[tuple[str, Face]]:
    """Pair each piece with an id that it keeps while other pieces come and go."""
    copies: dict[Face, int] = {}
    numbered = []
    for face in faces:
        copies[face] = copies.get(face, 0) + 1
        numbered.append((f"held-{face}-{copies[face]}", face))
    return numbered


@register.filter
def ids(faces: Iterable[Face]) -> list[str]:
    return [each for each, _ in with_ids(faces)]


@register.filter
def split(text: str) -> list[str]:
    return text.split()


@register.filter
def following(keys: Iterable[str], key: str) -> str:
    """Return the key after this one, wrapping round to the first."""
    ring = list(keys)
    return ring[(ring.index(key) + 1) % len(ring)]


@register.filter
def column_sums(rows: Iterable[Sequence[int]]) -> list[int]:
    return [sum(column) for column in zip(*rows, strict=True)]


@register.filter
def times(number: int) -> range:
    return range(number)


@register.filter
def stopwatch(duration: timedelta) -> str:
    """Format a duration as in 7:05 or 1:07:05."""
    minutes, seconds = divmod(max(0, round(duration.total_seconds())), 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


@register.filter
def switches(game: AnyGame, rules: Json) -> list[tuple[Switch, Any]]:
    read = game.rules.from_json(rules)
    return [(switch, read.to_json()[name]) for name, switch in read.in_force().items()]


@register.filter
def preset(game: AnyGame, rules: Json) -> Preset | None:
    found: Preset | None = game.rules.from_json(rules).preset
    return found


@register.simple_tag
@cache
def icon(name: str) -> SafeString:
    sprite = static("icons.svg")
    return format_html(
        '<svg class="icon" aria-hidden="true"><use href="{}#{}"/></svg>', sprite, name
    )


@register.simple_tag
def emote(key: str) -> SafeString:
    return format_html(
        '<svg class="emote" role="img" aria-label="{}"><use href="{}#{}"/></svg>',
        gettext(EMOTES[key]),
        static("emotes.svg"),
        key,
    )


@register.simple_tag
@cache
def avatar(key: str) -> SafeString:
    """Draw the avatar of a person, a bot or the coach, or with "" an empty seat.

    A screen reader skips it, because a name always stands beside it.
    """
    return format_html(
        '<span class="avatar" data-avatar="{}" aria-hidden="true">{}{}</span>',
        key,
        format_html('<img src="{}" alt="">', static(f"avatars/{key}.svg")) if key else "",
        format_html('<i class="bot-badge">{}</i>', icon("bot"))
        if key in bot_personas.AVATARS
        else "",
    )


@register.simple_tag(takes_context=True)
def called(context: Context, seat: int, nickname: str) -> str:
    """Return what a seat was called when it had that nickname, or had none."""
    return templates.seat_names(context["game"], {seat: nickname})[seat]


@register.simple_tag(takes_context=True)
def piece(context: Context, face: Face) -> SafeString:
    language, mark = context.get("LANGUAGE_CODE"), (_marked(context) or {}).get(face, "")
    return templates.piece(context["game"], face, mark, language or get_language())


@register.simple_tag(takes_context=True)
def bare_piece(context: Context, face: Face) -> SafeString:
    """Draw a piece without the mark, such as `wild`, that it has in this hand."""
    return templates.pieces(context["game"], [face], language=context.get("LANGUAGE_CODE"))


@register.simple_tag(takes_context=True)
def pieces(context: Context, faces: Iterable[Face]) -> SafeString:
    return templates.pieces(context["game"], faces, _marked(context), context.get("LANGUAGE_CODE"))


@register.simple_tag(takes_context=True)
def piece_items(context: Context, faces: Iterable[Face]) -> SafeString:
    """Draw a row of pieces that grows at its end, so that a page can be sent a new one alone."""
    language = context.get("LANGUAGE_CODE")
    return templates.pieces(context["game"], faces, _marked(context), language, diff.ITEM_MARK)


@register.simple_tag(takes_context=True)
def line(context: Context, event: Event) -> SafeString:
    return templates.log_line(context["game"], event, context["names"], _marked(context))


@register.simple_tag(takes_context=True)
def part(context: Context, name: str) -> SafeString:
    """Include a template, preferring the game's own to the table's."""
    values: dict[Any, Any] = context.flatten() if isinstance(context, Context) else context
    return templates.fragment(context["game"], name, values)


@register.simple_tag(takes_context=True)
def result(context: Context, ending: FinishedHand) -> SafeString:
    """Render a stored result for its viewer, under the names that its seats had then."""
    user = context.get("user")
    viewer = ending.seat_of(user.pk, user.nickname) if user and user.is_authenticated else None
    values = results.result_context(context["game"], ending, viewer)
    return templates.fragment(context["game"], "result/frame", values)


@register.simple_tag(takes_context=True)
def settlement(context: Context) -> SafeString:
    """Render the result of the table's latest hand, with who is ready and what to do next."""
    values: dict[Any, Any] = context.flatten() if isinstance(context, Context) else context
    game, room, me = values["game"], values["room"], values.get("me")
    viewer = room.ending.seat_of(me.player_id, me.nickname) if me else None
    shown = results.result_context(game, room.ending, viewer, room.seats)
    return templates.fragment(
        game, "result/overlay", values | shown | {"seated_names": values["names"]}
    )


def _marked(context: Context) -> templates.Marked:
    """Return the template's own `marked`, as a stored result has, or else its view's."""
    marked: templates.Marked = context.get("marked") or getattr(context.get("view"), "marked", None)
    return marked


@register.simple_tag
def build() -> str:
    return str(settings.BUILD)
