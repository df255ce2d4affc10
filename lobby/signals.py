"""Open tables follow a change of nickname."""

from collections.abc import Collection
from functools import partial
from typing import Any

from django.db import transaction
from django.db.models import Q
from django.db.models.signals import post_save
from django.dispatch import receiver

from accounts.models import Player
from lobby.models import Room
from lobby.table import gate


@receiver(post_save, sender=Player)
def player_saved(
    instance: Player, created: bool, update_fields: Collection[str] | None, **kwargs: Any
) -> None:
    if not created and (update_fields is None or "nickname" in update_fields):
        is_there = Q(seats__player=instance) | Q(visitors__player=instance)
        for room in Room.objects.open().filter(is_there).distinct():
            transaction.on_commit(partial(gate.reload, room.pk))
