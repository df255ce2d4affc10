"""This process's tables and their latest snapshots. Nothing here touches the database."""

import threading
from collections import OrderedDict

from lobby.table.snapshot import Snapshot
from lobby.table.store.changes import ChangeTracker

MAX_ROOMS = 2000

_tables: OrderedDict[int, ChangeTracker] = OrderedDict()
_snapshots: OrderedDict[int, Snapshot] = OrderedDict()
_lock = threading.Lock()


def snapshot(room_id: int, version: int = 0) -> Snapshot | None:
    """Return the room's cached snapshot, if it is at least that new."""
    found = _snapshots.get(room_id)
    return found if found and found.version >= version else None


def take(room_id: int) -> ChangeTracker | None:
    """Remove the room's table and return it, so that a failed change leaves nothing cached."""
    with _lock:
        return _tables.pop(room_id, None)


def put(tracker: ChangeTracker, latest: Snapshot | None) -> None:
    """Cache a table that matches the database, and its snapshot if it has a new one."""
    room = tracker.table.room
    with _lock:
        if snapshot(room.pk, room.version + 1):
            return  # Another thread has changed the room since.
        _tables[room.pk] = tracker
        if latest:
            _snapshots[room.pk] = latest
            _snapshots.move_to_end(room.pk)
        for cached in (_tables, _snapshots):
            if len(cached) > MAX_ROOMS:
                cached.popitem(last=False)


def evict(room_id: int) -> None:
    with _lock:
        _tables.pop(room_id, None)
        _snapshots.pop(room_id, None)


def clear() -> None:
    """Drop every room, as a restart would."""
    with _lock:
        _tables.clear()
        _snapshots.clear()


def room_count() -> int:
    return len(_snapshots)
