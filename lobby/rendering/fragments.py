"""Rendering a snapshot as HTML. A template gets the public facts and its viewer's own,
never more.
"""

import json
import time
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, partial
from itertools import islice
from typing import Any, NamedTuple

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
from lobby.rendering.play import SHOWN_BY, Shows
from lobby.rendering.sounds import Cue, spoken_text
from lobby.table import host
from lobby.table.policies import Policy
from lobby.table.snapshot import Snapshot
from lobby.table.social.chat import EMOTES, PHRASES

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


class Group(NamedTuple):
    """Fragments that have the same audience, and change at the same times."""

    is_public: bool
    shows: Shows


PUBLIC_ROOM, PUBLIC_PLAY = Group(True, Shows.ROOM), Group(True, Shows.PLAY)
OWN_ROOM, OWN_HAND, OWN_PLAY = (Group(False, shows) for shows in Shows)
GROUPS = (PUBLIC_ROOM, OWN_ROOM, PUBLIC_PLAY, OWN_PLAY, OWN_HAND)
"""What seldom changes comes first, so that a socket's compression remembers the rest."""


def render(snapshot: Snapshot, player_id: int | None, language: str) -> dict[str, SafeString]:
    """Return every fragment of one viewer's page, by id."""
    page: dict[str, SafeString] = {}
    with templates.in_language(language):
        for group in GROUPS:
            page |= render_group(snapshot, player_id, language, group, with_log=True)
    return page


def render_group(
    snapshot: Snapshot, player_id: int | None, language: str, group: Group, with_log: bool
) -> Mapping[str, SafeString]:
    """Return one group of a viewer's fragments. Call it with that language active."""
    game, context = snapshot.game, shared_context(snapshot, language)
    names = _fragment_names(game, snapshot.public.policy, group, with_log)
    if group.is_public:
        render_public = partial(templates.fragments, game, names, context)
        return once_per_snapshot(snapshot, (names, language), render_public)
    return templates.fragments(game, names, context | _private_context(snapshot, player_id))


def log(snapshot: Snapshot, language: str, since: int | None = None) -> SafeString:
    """Return the latest lines of the log, or with `since`, the lines to add from that event on."""
    context = shared_context(snapshot, language)
    if since is not None:
        if not (fresh := list(_logged_events(snapshot, since))[::-1]):
            return SafeString()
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


def shared_context(snapshot: Snapshot, language: str) -> dict[str, Any]:
    """Return the public context, which is made once for all who read that language."""

    def make() -> dict[str, Any]:
        with templates.in_language(language):
            return public_context(snapshot) | {"LANGUAGE_CODE": language}

    return once_per_snapshot(snapshot, ("context", language), make)


def public_context(snapshot: Snapshot) -> dict[str, Any]:
    room, phrases = snapshot.public, snapshot.game.phrases
    logged = list(islice(_logged_events(snapshot), LOG_LINES))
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
        "seat_numbers": " ".join(str(seat.number) for seat in room.playing_seats),
        "blocking_numbers": " ".join(map(str, room.blocking_seats)),
        "log": logged,
        "captions": [
            (n, event, said, bool(phrases[event.kind].call))
            for n, event in reversed(logged[:CAPTIONS])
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
def _fragment_names(game: AnyGame, policy: Policy, group: Group, with_log: bool) -> tuple[str, ...]:
    public = (*PUBLIC, *game.public_panels)
    own = [name for name in (*PRIVATE, *game.panels, *policy.fragments) if name not in public]
    return tuple(
        name
        for name in (public if group.is_public else own)
        if _shown_by(game, name) is group.shows and (with_log or name != "log")
    )


def _shown_by(game: AnyGame, name: str) -> Shows:
    is_the_tables = templates.path_of(game, name) == f"table/{name}.html"
    return SHOWN_BY.get(name, Shows.PLAY) if is_the_tables else Shows.PLAY


def _logged_events(snapshot: Snapshot, since: int = 0) -> Iterator[tuple[int, Event]]:
    """Yield the events that have a line in the log, with their numbers, the latest first."""
    events, phrases = snapshot.public.log, snapshot.game.phrases
    numbers = reversed(range(since, len(events)))
    return ((n, events[n]) for n in numbers if not phrases[events[n].kind].routine)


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
