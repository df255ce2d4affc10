"""The one way in which a room changes: lock, catch up, apply, commit, announce."""

import threading
from collections import OrderedDict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Concatenate, ParamSpec, TypeVar

from django.db import transaction
from django.db.models import F
from django.utils import timezone

from games.core.text import Refused
from lobby.live import broadcast
from lobby.models import Room
from lobby.refusals import Why
from lobby.table import dealing, seats, timers
from lobby.table.snapshot import Snapshot, freeze
from lobby.table.social import spectators
from lobby.table.store import writes
from lobby.table.table import Table

P = ParamSpec("P")
T = TypeVar("T")

CACHED_ROOMS = 2000

# A table is taken out while a change works on it, and put back once that is committed.
_tables: OrderedDict[int, Table] = OrderedDict()
_snapshots: OrderedDict[int, Snapshot] = OrderedDict()
_lock = threading.Lock()


def change(
    room_id: int, apply: Callable[Concatenate[Table, P], T], *args: P.args, **kwargs: P.kwargs
) -> T:
    """Run a change and all that follows from it. If it raises, the room is as it was."""
    with _locked(room_id, raise_by=1) as table:
        if table.room.closed_at:
            raise Refused(Why.CLOSED)
        outcome = apply(table, *args, **kwargs)
        seats.pass_on_hosting(table)
        dealing.deal_if_agreed(table)
        spectators.note_seen(table)
        timers.schedule(table)
        table.room.version += 1
        table.room.active_at = timezone.now()
        table.save()
        version = table.room.version
    broadcast.room_changed(room_id, version)
    return outcome


def published(room_id: int, version: int = 0) -> Snapshot | None:
    """This process's latest snapshot, if it is at least that new. Never touches the database."""
    snapshot = _snapshots.get(room_id)
    return snapshot if snapshot and snapshot.version >= version else None


def read(room_id: int, announced: int = 0) -> Snapshot:
    """The room as it is now, whichever process last changed it, or since an announced version."""
    version = announced or Room.objects.values_list("version", flat=True).get(pk=room_id)
    while not (snapshot := published(room_id, version)):
        with _locked(room_id, raise_by=0) as table:
            version = table.room.version
    return snapshot


def reload(room_id: int) -> None:
    """Have every process read the room again, after a change to a row that it only refers to."""
    Room.objects.filter(pk=room_id).update(version=F("version") + 1)
    broadcast.room_changed(room_id, read(room_id).version)


def forget() -> None:
    """Drop all that this process remembers, as a restart would."""
    with _lock:
        _tables.clear()
        _snapshots.clear()


def let_go(room_id: int) -> None:
    """Free the memory of a room that nobody here has open."""
    with _lock:
        _tables.pop(room_id, None)
        _snapshots.pop(room_id, None)


@contextmanager
def _locked(room_id: int, raise_by: int) -> Iterator[Table]:
    table = None
    try:
        # Durable: inside another transaction, a move would be shown before it is stored.
        with transaction.atomic(durable=True):
            latest = published(room_id)
            version = writes.lock(room_id, raise_by, expected=latest.version if latest else 0)
            with _lock:
                table = _tables.pop(room_id, None)
            if table is None or table.room.version != version:
                # Let go of first, so that one which is half caught up is never kept.
                earlier, table = table, None
                table = Table(room_id, version, earlier)
                table.is_guarded = True
            yield table
            snapshot = freeze(table)
    except Refused:
        if table and table.is_saved:
            _keep(table, None)
        raise
    _keep(table, snapshot)


def _keep(table: Table, snapshot: Snapshot | None) -> None:
    room_id = table.room.pk
    with _lock:
        if published(room_id, table.room.version + 1):
            return  # Another thread has been through the gate since.
        _tables[room_id] = table
        if snapshot:
            _snapshots[room_id] = snapshot
            _snapshots.move_to_end(room_id)
        for cache in (_tables, _snapshots):
            if len(cache) > CACHED_ROOMS:
                cache.popitem(last=False)
