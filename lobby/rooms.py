"""Opening a room, and finding one."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import timedelta
from typing import Any

from django.db import transaction
from django.db.models import Prefetch, Q, QuerySet
from django.utils import timezone

from accounts.models import Player
from games.protocol import AnyGame
from games.registry import GAMES
from games.switches import Switches
from games.text import Refused
from lobby import links
from lobby.models import MOST_HOSTED, Room, Seat, new_room_code
from lobby.refusals import Why
from lobby.table import gate, hands, presence, seats

LISTED_ROOMS = 50
LISTED_FOR = timedelta(days=7)
DEMO_TIME = 4


def open_room(
    host: Player, game: AnyGame, rules: Switches, *, levels: Sequence[str] = (), **settings: Any
) -> Room:
    """A waiting room, with the host in the first seat. `levels` are its bots', by seat."""
    sitter = None if settings.get("demo_seconds") else host
    with transaction.atomic():
        # Locked, so that two requests cannot both take the last place under the limit.
        Player.objects.select_for_update().get(pk=host.pk)
        if sitter and Room.objects.at_limit(host.pk):
            raise Refused(Why.TOO_MANY_ROOMS, most=MOST_HOSTED)
        while Room.objects.filter(code=(code := new_room_code())).exists():
            pass
        room = Room.objects.create(
            code=code, host=host, game=game.id, rules=rules.to_json(), **settings
        )
        Seat.objects.bulk_create(
            Seat(
                room=room,
                number=number,
                score=game.traits.opening_score,
                player=None if number else sitter,
                level=levels[number] if levels else "",
            )
            for number in game.traits.seats
        )
    return room


def quick_play(host: Player, game: AnyGame) -> Room:
    """A room with the game's defaults, dealt at once if there are bots to fill it."""
    room = open_room(host, game, game.rules(), levels=_for_a_learner(game))
    if game.traits.levels:
        gate.change(room.pk, hands.start, host.pk, 0)
    return room


def open_demo(host: Player, game: AnyGame) -> Room:
    """A match among bots, to be watched from one seat with the coach. It replaces the last."""
    for earlier in Room.objects.open().filter(host=host, demo_seconds__isnull=False):
        with suppress(Refused):
            gate.change(earlier.pk, seats.close)
    levels = _for_a_learner(game)
    room = open_room(host, game, game.rules(), levels=levels, listed=False, demo_seconds=DEMO_TIME)
    gate.change(room.pk, hands.deal)
    return room


def _for_a_learner(game: AnyGame) -> list[str]:
    """The first seat's side plays as well as the coach, and the others at the default level."""
    traits = game.traits
    allies = {0, traits.opposite(0)} if traits.partnerships else {0}
    return [traits.coach if seat in allies else "" for seat in traits.seats]


def find(code: str) -> Room | None:
    """Return the room that a typed code or a pasted link names."""
    stored = links.room_code(code)
    return Room.objects.filter(code=stored).first() if stored else None


def seated_in(player: Player) -> QuerySet[Room]:
    return _for_list().filter(seats__player=player)


def listed() -> QuerySet[Room]:
    now = timezone.now()
    rooms = _for_list().filter(listed=True, active_at__gt=now - LISTED_FOR)
    for game in GAMES.values():
        if not game.traits.levels:
            # With no bots, a room that all have dropped from is empty, though it sleeps on.
            lapsed = Q(game=game.id, active_at__lt=now - timedelta(seconds=game.traits.grace))
            rooms = rooms.filter(~lapsed | presence.is_attended())
    return rooms


def _for_list() -> QuerySet[Room]:
    chairs = Prefetch("seats", Seat.objects.select_related("player"))
    rooms = Room.objects.open().select_related("host", "hand").defer("hand__deal")
    # By age, not by the latest move, or the list would reshuffle under a finger.
    return rooms.prefetch_related(chairs).order_by("-pk")
