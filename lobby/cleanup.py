"""Closing idle rooms and events, and deleting idle guests. No hand or ledger row is deleted."""

import logging
import threading
import time
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta

from django.contrib.sessions.models import Session
from django.db import connections
from django.db.models import Q, QuerySet
from django.utils import timezone

from accounts.models import DeviceLink, Player
from games.core.text import Refused, Stale
from lobby.events import cleanup as events
from lobby.models import Lease, Room, Seat, Visitor
from lobby.pads import upkeep as pads
from lobby.privacy import erase
from lobby.table import presence, seats, transactions
from lobby.table.table import Table

logger = logging.getLogger(__name__)

INTERVAL_SECONDS = 60 * 60
CLOCK_JUMP_SECONDS = 24 * 60 * 60
SAVED_RULES_KEPT = timedelta(days=365)
"""A guest who only plays with real tiles or solves puzzles has no ledger row, but still wants
their rules and their streak."""


@dataclass(frozen=True)
class CleanupCounts:
    rooms_closed: int
    rooms_deleted: int
    guests_deleted: int
    events_closed: int = 0
    events_deleted: int = 0
    pads_deleted: int = 0


def tidy(days: float) -> CleanupCounts:
    now = timezone.now()
    since = now - timedelta(days=days)
    # The guests are listed first, because closing a room counts as activity in it.
    guests = list(_idle_guests(since))
    in_use = Room.objects.open().exclude(pk__in=_idle_rooms(since))
    events_closed, events_deleted = events.close_idle(since, in_use), events.delete_unplayed(since)
    closed = sum(_close(room, since) for room in _idle_rooms(since))
    _, deleted = Room.objects.filter(closed_at__lt=since, hands=None).delete()
    pads_deleted, gone = pads.delete_idle(since), 0
    for guest in guests:
        is_somewhere = _is_in(Room.objects.open()) | events.is_needed(since) | pads.is_needed()
        if _never_played().filter(pk=guest.pk).exclude(is_somewhere).exists():
            erase.erase(guest)
            gone += 1
    Session.objects.filter(expire_date__lt=now).delete()
    DeviceLink.objects.filter(expires_at__lt=now).delete()
    return CleanupCounts(
        closed, deleted.get(Room._meta.label, 0), gone, events_closed, events_deleted, pads_deleted
    )


def tidy_hourly(days: float, stop: threading.Event) -> None:
    """Tidy every hour. The first run waits too, so that players of a long-shut hall can return."""
    while days:
        began = time.time()
        if stop.wait(INTERVAL_SECONDS):
            return
        try:
            # A clock that has jumped forward makes everyone look idle, so they get another hour.
            if time.time() - began < INTERVAL_SECONDS + CLOCK_JUMP_SECONDS:
                tidy(days)
        except Exception:
            logger.exception("Tidying failed")
        finally:
            connections.close_all()


def _idle_rooms(since: datetime) -> QuerySet[Room]:
    # `presence.has_open_socket` will not do, because it ignores leases from before this process
    # began.
    attended = Lease.objects.filter(renewed_at__gt=time.time() - presence.LEASE_SECONDS).values(
        "room"
    )
    return Room.objects.open().filter(active_at__lt=since).exclude(pk__in=attended)


def _close(room: Room, since: datetime) -> bool:
    def close_if_idle(table: Table) -> None:
        if table.room.active_at >= since:
            raise Stale
        seats.close(table, Room.ClosedBecause.IDLE)

    with suppress(Refused):
        transactions.change(room.pk, close_if_idle)
        return True
    return False


def _never_played() -> QuerySet[Player]:
    return Player.objects.filter(username=None, is_staff=False, entries=None, attempts=None)


def _idle_guests(since: datetime) -> QuerySet[Player]:
    guests = _never_played().filter(joined_at__lt=since).exclude(last_login__gte=since)
    guests = guests.exclude(rule_sets__saved_at__gte=timezone.now() - SAVED_RULES_KEPT)
    guests = guests.exclude(puzzle_answers__answered_at__gte=timezone.now() - SAVED_RULES_KEPT)
    return guests.exclude(_is_in(Room.objects.filter(active_at__gte=since)))


def _is_in(rooms: QuerySet[Room]) -> Q:
    sitters = Seat.objects.filter(room__in=rooms).exclude(player=None).values("player")
    visitors = Visitor.objects.filter(room__in=rooms).values("player")
    return Q(pk__in=sitters) | Q(pk__in=visitors)
