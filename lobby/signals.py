"""Open tables follow what happens to an account."""

from collections.abc import Collection
from functools import partial
from typing import Any

from django.contrib.auth.signals import user_logged_out
from django.db import transaction
from django.db.models.signals import post_save
from django.dispatch import receiver
from django.http import HttpRequest

from accounts.models import Player
from lobby.models import Room
from lobby.table import announce, gate


@receiver(post_save, sender=Player)
def player_saved(
    instance: Player, created: bool, update_fields: Collection[str] | None, **kwargs: Any
) -> None:
    if created:
        return
    if update_fields is None or "nickname" in update_fields:
        for room_id in Room.objects.open().filter(seats__player=instance).values_list("pk"):
            transaction.on_commit(partial(gate.reload, *room_id))
    if update_fields is None:
        # The password may have changed, or the player been barred.
        transaction.on_commit(partial(announce.account_changed, instance.pk))


@receiver(user_logged_out)
def signed_out(request: HttpRequest, user: Player | None, **kwargs: Any) -> None:
    if user:
        # Ended here, a moment before Django would, so that the sockets find it gone.
        request.session.flush()
        announce.account_changed(user.pk)
