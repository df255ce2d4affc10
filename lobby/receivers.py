"""Signal receivers that show a new nickname or avatar at open tables and events, and remove a
barred player from them.
"""

from collections.abc import Collection
from contextlib import suppress
from functools import partial
from typing import Any

from django.db import transaction
from django.db.models import Q
from django.db.models.signals import post_save
from django.dispatch import receiver

from accounts.models import Player
from games.core.text import Refused
from lobby.events.kinds import kind_of
from lobby.events.queries import events_of
from lobby.events.transactions import mark_changed
from lobby.models import Room
from lobby.privacy import queries
from lobby.table import seats, transactions


@receiver(post_save, sender=Player)
def player_saved(
    instance: Player, created: bool, update_fields: Collection[str] | None, **kwargs: Any
) -> None:
    if created:
        return
    if not instance.is_active:
        transaction.on_commit(partial(_evict, instance))
    if update_fields is None or {"nickname", "chosen_avatar"} & set(update_fields):
        is_there = Q(seats__player=instance) | Q(visitors__player=instance)
        for room in Room.objects.open().filter(is_there).distinct():
            transaction.on_commit(partial(transactions.reload, room.pk))
        for event in events_of(instance).open():
            transaction.on_commit(partial(mark_changed, event.pk))


def _evict(player: Player) -> None:
    for event in events_of(player).open():
        kind_of(event).remove_player(event.pk, player.pk)
    for room_id in queries.rooms(player).open().values_list("pk", flat=True):
        with suppress(Refused):
            transactions.change(room_id, seats.remove_player, player.pk)
