"""The only way to change an event: lock it, change its rows, commit, and signal.

Locks are taken in one order: a room, then its event, then a player. So a change to a room may
lock the room's event, but a change to an event must leave its rooms until it has committed.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from django.db import transaction
from django.db.models import F
from django.utils import timezone

from games.core.text import Refused
from lobby import signals
from lobby.events.refusals import Why
from lobby.models import Event


@contextmanager
def change(event_id: int, even_if_closed: bool = False) -> Iterator[Event]:
    """Yield the event, locked. If the block raises, nothing changes."""
    with transaction.atomic():
        event = lock(event_id)
        if event.closed_at and not even_if_closed:
            raise Refused(Why.OVER)
        yield event
        mark_changed(event_id)


def lock(event_id: int) -> Event:
    """Return the event, which nobody else can change until this transaction ends."""
    return Event.objects.select_for_update(no_key=True).get(pk=event_id)


def mark_changed(event_id: int) -> None:
    """Raise the event's version, and have its pages updated once this transaction commits."""
    Event.objects.filter(pk=event_id).update(version=F("version") + 1, active_at=timezone.now())
    send = partial(signals.event_changed.send_robust, Event, event_id=event_id)
    transaction.on_commit(send)
