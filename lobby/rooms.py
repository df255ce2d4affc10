"""Opening a room, and finding one."""

import unicodedata
from datetime import timedelta
from typing import Any

from django.db import transaction
from django.db.models import Prefetch, QuerySet
from django.utils import timezone

from accounts.models import Player
from games.protocol import AnyGame
from games.switches import Switches
from games.text import Refused
from lobby.models import MOST_HOSTED, Room, Seat, new_room_code
from lobby.refusals import Why
from lobby.table import gate, hands

LISTED_ROOMS = 50
LISTED_FOR = timedelta(days=7)


def open_room(host: Player, game: AnyGame, rules: Switches, **settings: Any) -> Room:
    """A waiting room, with the host in the first seat."""
    with transaction.atomic():
        # Locked, so that two requests cannot both take the last place under the limit.
        Player.objects.select_for_update().get(pk=host.pk)
        if Room.objects.at_limit(host.pk):
            raise Refused(Why.TOO_MANY_ROOMS, most=MOST_HOSTED)
        while Room.objects.filter(code=(code := new_room_code())).exists():
            pass
        room = Room.objects.create(
            code=code, host=host, game=game.id, rules=rules.to_json(), **settings
        )
        Seat.objects.bulk_create(
            Seat(room=room, number=n, score=game.traits.opening_score, player=None if n else host)
            for n in game.traits.seats
        )
    return room


def quick_play(host: Player, game: AnyGame) -> Room:
    """A room with the game's defaults, dealt at once if there are bots to fill it."""
    room = open_room(host, game, game.rules())
    if game.traits.levels:
        gate.change(room.pk, hands.start, host.pk, 0)
    return room


def find(code: str) -> Room | None:
    """The room with a code as someone typed it: any case, any width, any spaces."""
    code = "".join(unicodedata.normalize("NFKC", code).upper().split())
    return Room.objects.filter(code=code).first() if code.isalnum() else None


def seated_in(player: Player) -> QuerySet[Room]:
    return _for_list().filter(seats__player=player)


def listed() -> QuerySet[Room]:
    return _for_list().filter(listed=True, active_at__gt=timezone.now() - LISTED_FOR)


def _for_list() -> QuerySet[Room]:
    seats = Prefetch("seats", Seat.objects.select_related("player"))
    rooms = Room.objects.open().select_related("host", "hand").defer("hand__deal")
    # By age, not by the latest move, or the list would reshuffle under a finger.
    return rooms.prefetch_related(seats).order_by("-pk")
