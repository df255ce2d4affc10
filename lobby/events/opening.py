"""Opening an event, finding one, and the limits that every event has."""

from datetime import timedelta

from django.db import transaction
from django.db.models import F
from django.utils import timezone
from django.utils.crypto import salted_hmac

from accounts.models import Player
from games.core.text import Refused
from lobby import links, rooms
from lobby.events.refusals import Why
from lobby.models import Event
from lobby.table import players

MAX_OPEN = 5
MAX_A_DAY = 20
MAX_NEW_GUESTS = 600
"""This is enough for the largest tournament, with its substitutes and spectators."""


@transaction.atomic
def open_event(host: Player, kind: Event.Kind, name: str = "") -> Event:
    """Create an event. Call this in the transaction that creates the rows of its kind."""
    # The lock keeps two requests from both taking the last place under a limit.
    players.lock(host.pk)
    hosted = Event.objects.filter(host=host)
    if hosted.open().count() >= MAX_OPEN:
        raise Refused(Why.TOO_MANY_OPEN, most=MAX_OPEN)
    if hosted.filter(created_at__gt=timezone.now() - timedelta(days=1)).count() >= MAX_A_DAY:
        raise Refused(Why.TOO_MANY_TODAY, most=MAX_A_DAY)
    return Event.objects.create(code=rooms.unused_code(), kind=kind, name=name, host=host)


def count_new_guests(event_id: int, count: int = 1) -> None:
    """Count guests against the event's limit, in the transaction that creates them."""
    has_room = Event.objects.filter(pk=event_id, new_guests__lte=MAX_NEW_GUESTS - count)
    if not has_room.update(new_guests=F("new_guests") + count):
        raise Refused(Why.TOO_MANY_GUESTS, most=MAX_NEW_GUESTS)


def find(code: str) -> Event | None:
    """Return the event that a typed code or a pasted link names."""
    stored = links.room_code(code)
    return Event.objects.filter(code=stored).first() if stored else None


def key_of(event: Event) -> str:
    """Return the secret that the event's pages give its socket.

    A television's socket has no sign-in, so without a key it would let anyone guess at codes.
    """
    return salted_hmac("event socket", event.code).hexdigest()[:24]
