"""Rendering a snapshot as HTML. A template gets the public facts and its viewer's own,
never more.
"""

import json
import time
from collections.abc import Mapping, Sequence
from functools import cache, partial
from typing import Any

from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import gettext

from games.core.coaching import Coaching
from games.core.game import AnyGame
from games.core.inputs import Json
from games.core.moves import Event, Face
from games.core.text import Refused
from games.core.traits import LEVELS
from lobby.models import Line
from lobby.rendering import templates
from lobby.rendering.cache import once_per_snapshot
from lobby.rendering.sounds import Cue, spoken_text
from lobby.table import host
from lobby.table.policies import Policy
from lobby.table.snapshot import Snapshot
from lobby.table.social.chat import EMOTES, PHRASES

# Fragments that seldom change come first, so that a socket's compression remembers the others.
PUBLIC = (
    *("invitation", "rules", "rules_name", "seal", "limit", "rated"),
    *("log", "news", "seats", "discards", "centre"),
)
PRIVATE = (
    *("status", "hand", "prompt", "aside", "notice"),
    *("gather", "settlement", "controls", "rules_line", "leave"),
)
PEOPLE = ("people", "persons", "audience", "pinned")

LOG_LINES = 24
CAPTIONS = 4
"""This many of the latest events keep their caption, since one move may cause several."""


def render(snapshot: Snapshot, player_id: int | None, language: str) -> dict[str, SafeString]:
    """Return every fragment of one viewer's page, by id."""
    return render_without_log(snapshot, player_id, language) | {"log": log(snapshot, language)}


def render_without_log(
    snapshot: Snapshot, player_id: int | None, language: str
) -> dict[str, SafeString]:
    """Return every fragment but the log, which a socket may be sent line by line."""
    game, context = snapshot.game, shared_context(snapshot, language)
    public, own = _fragment_names(game, snapshot.public.policy)
    with templates.in_language(language):
        render_public = partial(templates.fragments, game, public, context)
        shared = once_per_snapshot(snapshot, ("public", language), render_public)
        own_context = {**context, **_private_context(snapshot, player_id)}
        return shared | templates.fragments(game, own, own_context)


def log(snapshot: Snapshot, language: str, since: int | None = None) -> SafeString:
    """Return the latest lines of the log, or with `since`, the lines to add from that event on."""
    context = shared_context(snapshot, language)
    if since is not None:
        fresh = _logged_events(snapshot, since)
        context = {**context, "log": fresh, "is_fresh": True}
    with templates.in_language(language):
        return templates.fragment(snapshot.game, "log", context)


def preview(snapshot: Snapshot, player_id: int, language: str, faces: Sequence[Face]) -> str:
    mine = snapshot.shown_to(player_id)
    view = mine.view if mine else None
    named = snapshot.game.preview(view, faces) if view and faces else None
    with templates.in_language(language):
        return templates.fragment(snapshot.game, "preview", {"preview": named, "faces": faces})


def coach(
    snapshot: Snapshot, player_id: int | None, language: str, coaching: Coaching | None
) -> str:
    with templates.in_language(language):
        context = {"room": snapshot.public, **_private_context(snapshot, player_id)}
        context |= {"coaching": coaching, "bot": snapshot.bot_watched_by(player_id)}
        context["timing"] = snapshot.coach_timing_for(player_id)
        return templates.fragment(snapshot.game, "coach", context)


def people(snapshot: Snapshot, player_id: int | None, language: str) -> dict[str, SafeString]:
    with templates.in_language(language):
        context = {**shared_context(snapshot, language), **_private_context(snapshot, player_id)}
        return templates.fragments(snapshot.game, PEOPLE, context)


def chat(
    snapshot: Snapshot,
    player_id: int | None,
    language: str,
    lines: Sequence[Line],
    is_fresh: bool = False,
) -> str:
    """Return the whole chat, or fresh lines to add to it, without the lines of muted people."""
    context = _private_context(snapshot, player_id)
    muted = context["preferences"].muted
    heard = [x for x in lines if x.player_id not in muted or x.kind == Line.Kind.TRANSFER]
    if is_fresh and not heard:
        return ""
    with templates.in_language(language):
        context |= {**shared_context(snapshot, language), "lines": heard, "is_fresh": is_fresh}
        return templates.fragment(snapshot.game, "chat", context)


def cues(snapshot: Snapshot, language: str, sounds: Sequence[Cue]) -> str:
    with templates.in_language(language):
        context = {**shared_context(snapshot, language), "cues": sounds}
        return templates.fragment(snapshot.game, "cues", context)


def signal(heard: Json) -> str:
    return render_to_string("table/signal.html", {"signal": json.dumps(heard)})


def refusal(refused: Refused, language: str) -> str:
    with templates.in_language(language):
        return render_to_string("table/refusal.html", {"text": refused.text})


def server_time() -> str:
    """Return the server's time, so that a phone whose clock is wrong still counts down
    correctly.
    """
    return render_to_string("table/server_time.html", {"now": time.time()})


def shared_context(snapshot: Snapshot, language: str) -> Mapping[str, Any]:
    """Return the public context, which is made once for all who read that language."""

    def make() -> Mapping[str, Any]:
        with templates.in_language(language):
            return public_context(snapshot) | {"LANGUAGE_CODE": language}

    return once_per_snapshot(snapshot, ("context", language), make)


def public_context(snapshot: Snapshot) -> dict[str, Any]:
    room, phrases = snapshot.public, snapshot.game.phrases
    logged = _logged_events(snapshot)
    names = templates.seat_names(snapshot.game, {s.number: s.nickname for s in room.seats})
    title = templates.room_title(room.name, room.host.nickname if room.host else "")
    return {
        "room": room,
        "title": gettext(room.policy.title) if room.policy.title else title,
        "names": names,
        # Seats may have changed hands since a finished hand was played.
        "hand_names": names | templates.seat_names(snapshot.game, room.ending.nicknames)
        if room.ending
        else names,
        "view": room.view,
        "log": logged[-LOG_LINES:][::-1],
        "captions": [
            (n, event, said, bool(phrases[event.kind].call))
            for n, event in logged[-CAPTIONS:]
            if (said := spoken_text(snapshot.game, room.view, event))
        ],
        "quick_phrases": PHRASES,
        "emotes": EMOTES,
        "voters": [names[seat.number] for seat in room.seats if seat.wants_redeal],
        "void_voters": [names[seat.number] for seat in room.seats if seat.wants_void],
        "hand_limits": host.MATCH_HANDS,
        "minute_limits": host.MATCH_MINUTES,
        "turn_times": host.TURN_SECONDS,
        "claim_times": host.CLAIM_SECONDS,
        "demo_times": host.DEMO_SECONDS,
        "levels": {key: name for key, name in LEVELS.items() if key in snapshot.game.traits.levels},
    }


@cache
def _fragment_names(game: AnyGame, policy: Policy) -> tuple[list[str], list[str]]:
    """Return the names of the public fragments besides the log, and of each viewer's own."""
    public = [name for name in (*PUBLIC, *game.public_panels) if name != "log"]
    own = (*PRIVATE, *game.panels, *policy.fragments)
    return public, [name for name in own if name not in public]


def _logged_events(snapshot: Snapshot, since: int = 0) -> list[tuple[int, Event]]:
    events, phrases = snapshot.public.log[since:], snapshot.game.phrases
    return [(n, event) for n, event in enumerate(events, since) if not phrases[event.kind].routine]


def _private_context(snapshot: Snapshot, player_id: int | None) -> dict[str, Any]:
    room, me = snapshot.public, snapshot.seat_of(player_id)
    is_host = player_id is not None and player_id == room.host_id
    context: dict[str, Any] = {"me": me, "player_id": player_id, "is_host": is_host}
    context["preferences"] = snapshot.preferences_of(player_id)
    context["watcher"] = room.audience.watcher(player_id)
    if mine := snapshot.shown_to(player_id):
        context["mine"] = mine
        if mine.view:
            context["view"] = mine.view
            if me and room.in_play and not room.paused and not me.autopilot:
                context["prompt"] = mine.view.prompt
    return context
