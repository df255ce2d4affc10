"""Work that is the same for all of a snapshot's viewers, done once and freed with the snapshot."""

import weakref
from collections.abc import Callable, Hashable
from typing import Any, TypeVar, cast

from lobby.table.snapshot import Snapshot

T = TypeVar("T")

# A snapshot holds dictionaries and so cannot be hashed, which rules out a WeakKeyDictionary.
_by_snapshot_id: dict[int, dict[Hashable, Any]] = {}


def forget(snapshot: Snapshot) -> None:
    """Free what was made for a snapshot, once every viewer has been shown it."""
    _by_snapshot_id.get(id(snapshot), {}).clear()


def once_per_snapshot(snapshot: Snapshot, key: Hashable, make: Callable[[], T]) -> T:
    """Return `make()`, which is called once for this snapshot and key."""
    values = _by_snapshot_id.get(id(snapshot))
    if values is None:
        values = _by_snapshot_id[id(snapshot)] = {}
        weakref.finalize(snapshot, _by_snapshot_id.pop, id(snapshot), None)
    if key not in values:
        values[key] = make()
    return cast(T, values[key])
