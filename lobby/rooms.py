"""Opening a room, and finding one."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime, timedelta
from typing import Any

from django.db import transaction
from django.db.models import Exists, OuterRef, Prefetch, Q, QuerySet
from django.utils import timezone

from accounts.models import Player
from games.core.game import AnyGame
from games.core.switches import Switches
from games.core.text import Refused, Stale
from games.registry import GAMES
from lobby import links
from lobby.models import MOST_HOSTED, Room, Seat, new_room_code
from lobby.refusals import Why
from lobby.table import dealing, players, presence, seats, transactions
from lobby.table.table import Table

LISTED_ROOMS = 50
LISTED_FOR = timedelta(days=7)
DEMO_TIME = 4
NAMED_ROOM_KEPT = timedelta(days=1)
"""A named room is safe from the limit for this long, since its link may have been sent out."""


def open_room(
    host: Player, game: AnyGame, rules: Switches, *, levels: Sequence[str] = (), **settings: Any
) -> Room:
    """A waiting room, with the host in the first seat. `levels` are its bots', by seat."""
    sitter = None if settings.get("demo_seconds") else host
    if sitter:
        _close_idle_rooms(host)
    with transaction.atomic():
        # The lock also keeps two requests from both taking the last place under the limit.
        players.lock(host.pk)
        counted = Room.objects.all()
        if not settings.get("name"):
            counted = counted.exclude(pk__in=_idle_solo_rooms(host))
        if sitter and counted.at_limit(host.pk):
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


def _idle_solo_rooms(host: Player) -> QuerySet[Room]:
    """Return the player's rooms in which nobody else sits, and which nobody has open."""
    company = Seat.objects.filter(room=OuterRef("pk"), player__isnull=False).exclude(player=host)
    hosted = Room.objects.open().filter(host=host, demo_seconds=None)
    return hosted.filter(~Exists(company), ~presence.is_attended())


def _close_idle_rooms(host: Player) -> None:
    """Bring a host under the limit, if they can be, beginning with the rooms that matter least."""
    awaits_guests = ~Q(name="") & Q(active_at__gt=timezone.now() - NAMED_ROOM_KEPT)
    idle = _idle_solo_rooms(host).exclude(awaits_guests)
    in_play = Q(hand__isnull=False, hand__ended_at=None)
    for room in idle.alias(in_play=in_play).order_by("in_play", "active_at"):
        if not Room.objects.at_limit(host.pk):
            break
        with suppress(Refused):
            transactions.change(room.pk, _close_if_unchanged, room.version)


def _close_if_unchanged(table: Table, version: int) -> None:
    if table.room.version != version:
        raise Stale
    seats.close(table, Room.ClosedBecause.REPLACED)


def replaced_since(host: Player, moment: datetime) -> QuerySet[Room]:
    closed = Room.objects.filter(closed_because=Room.ClosedBecause.REPLACED, closed_at__gte=moment)
    return closed.filter(host=host)


def quick_play(host: Player, game: AnyGame) -> Room:
    """A room with the game's defaults, dealt at once if there are bots to fill it."""
    has_bots = bool(game.traits.levels)
    # A table with no bots is listed, since it cannot be played without other people.
    room = open_room(host, game, game.rules(), levels=_for_a_learner(game), listed=not has_bots)
    if has_bots:
        transactions.change(room.pk, dealing.start, host.pk, 0)
    return room


def open_demo(host: Player, game: AnyGame) -> Room:
    """A match among bots, to be watched from one seat with the coach. It replaces the last."""
    for earlier in Room.objects.open().filter(host=host, demo_seconds__isnull=False):
        with suppress(Refused):
            transactions.change(earlier.pk, seats.close, Room.ClosedBecause.REPLACED)
    levels = _for_a_learner(game)
    room = open_room(host, game, game.rules(), levels=levels, listed=False, demo_seconds=DEMO_TIME)
    transactions.change(room.pk, dealing.deal)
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
