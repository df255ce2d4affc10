"""A player's own choice of when the coach speaks. It is stored on the player, for every room."""

from contextlib import suppress
from functools import partial

from django.db import transaction

from accounts.coach_timing import CoachTiming
from accounts.models import Player
from games.core.text import Refused
from lobby.models import Room
from lobby.refusals import Why
from lobby.table import rated_hands, transactions
from lobby.table.table import Table


def choose(table: Table, player_id: int, timing: str) -> None:
    seat = table.seat_of(player_id)
    if not table.game.traits.coach or timing not in CoachTiming.values:
        raise Refused(Why.MALFORMED)
    assert seat.player
    seat.player.coach_timing = timing
    if timing == CoachTiming.BEFORE:
        table.room.rated_from = None
    Player.objects.filter(pk=player_id).update(coach_timing=timing)
    # The player's other tables are cached with the old choice.
    others = Room.objects.open().filter(seats__player=player_id).exclude(pk=table.room.pk)
    for room_id in others.values_list("pk", flat=True):
        transaction.on_commit(partial(_reload, room_id), robust=True)


def _reload(room_id: int) -> None:
    transactions.reload(room_id)
    # Only a change records that the coach may now be advising there.
    with suppress(Refused):
        transactions.change(room_id, rated_hands.note_aids)
