"""Any event as plain data, for the `event` command, the admin and a player's own export."""

from typing import Any

from accounts.models import Player
from games.core.inputs import Json
from lobby.events import kinds
from lobby.events.evening import export as evening
from lobby.events.tournament import export as tournament
from lobby.models import Event

_EXPORTS: dict[str, Any] = {Event.Kind.EVENING: evening, Event.Kind.TOURNAMENT: tournament}


def heading(event: Event) -> Json:
    return {
        "code": event.code,
        "kind": event.kind,
        "name": event.name,
        "created_at": event.created_at.isoformat(),
        "closed_at": event.closed_at and event.closed_at.isoformat(),
    }


def as_json(event: Event) -> Json:
    details: Json = _EXPORTS[event.kind].as_json(kinds.read(event.pk))
    return heading(event) | details


def scores(event: Event) -> list[tuple[str, int]]:
    return scores_in(as_json(event))


def scores_in(data: Json) -> list[tuple[str, int]]:
    """Return the name and points of each person or pair in `as_json`'s data, the best first."""
    if data["kind"] == Event.Kind.EVENING:
        return list(data["totals"].items())
    return [(row["name"], row["points"]) for row in data["standings"]]


def player_data(player: Player) -> Json:
    return {
        "events_hosted": [heading(event) for event in player.hosted_events.order_by("pk")],
        "evenings": evening.player_data(player),
        "tournaments": tournament.player_data(player),
    }
