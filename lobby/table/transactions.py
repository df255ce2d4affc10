"""The only way to change a room: lock it, catch up, apply the change, commit, and signal."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Concatenate, Generic, ParamSpec, TypeVar

from django.db import transaction
from django.db.models import F
from django.utils import timezone

from games.core.text import Refused
from lobby import signals
from lobby.models import Room
from lobby.refusals import Why
from lobby.table import (
    dealing,
    rated_hands,
    resizing,
    seat_queue,
    seats,
    short_match,
    timers,
    voids,
)
from lobby.table.snapshot import Snapshot, freeze
from lobby.table.social import spectators
from lobby.table.store import cache, loader, writes
from lobby.table.store.changes import ChangeTracker
from lobby.table.table import Table

P = ParamSpec("P")
T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Applied(Generic[T]):
    """A change that is written, but that nobody may see until its transaction has committed."""

    outcome: T
    tracker: ChangeTracker
    snapshot: Snapshot
    is_only_moves: bool
    """This is True if the change wrote nothing but moves of a hand that goes on."""


def change(
    room_id: int, apply: Callable[Concatenate[Table, P], T], *args: P.args, **kwargs: P.kwargs
) -> T:
    """Run `apply(table, ...)` and all that follows from it. If it raises, nothing changes."""
    # The block is durable, because inside another transaction a move would be shown before it is
    # stored.
    with transaction.atomic(durable=True):
        applied = apply_locked(room_id, lambda table: apply(table, *args, **kwargs))
    return publish(applied)


def apply_locked(room_id: int, apply: Callable[[Table], T]) -> Applied[T]:
    """Lock the room and write a change, inside a transaction that the caller ends."""
    tracker = _lock(room_id, raise_by=1)
    table = tracker.table
    try:
        if table.room.closed_at:
            raise Refused(Why.CLOSED)
        before = table.policy.before_change(table)
        outcome = apply(table)
        _finish_change(table, before)
    except Refused:
        # A refusal usually changes nothing, and keeping the table saves replaying its hand.
        if tracker.is_clean and not table.pending_signals:
            cache.put(tracker, None)
        raise
    is_only_moves = tracker.save()
    snapshot = _freeze_after_moves(table) if is_only_moves else freeze(table)
    return Applied(outcome, tracker, snapshot, is_only_moves)


def publish(applied: Applied[T]) -> T:
    """Cache a change that has committed, send its signals, and return its outcome."""
    table = applied.tracker.table
    pending, table.pending_signals = table.pending_signals, []
    cache.put(applied.tracker, applied.snapshot)
    signals.room_changed.send_robust(
        Room, snapshot=applied.snapshot, is_only_moves=applied.is_only_moves
    )
    for signal, row in pending:
        signal.send_robust(type(row), **{str(row._meta.model_name): row})
    return applied.outcome


def read(room_id: int, announced: int = 0) -> Snapshot:
    """Return the room as it is now, whichever process changed it last.

    Given a version that was announced, any snapshot at least that new will do, which may save
    a query.
    """
    version = announced or Room.objects.values_list("version", flat=True).get(pk=room_id)
    if snapshot := cache.snapshot(room_id, version):
        return snapshot
    with transaction.atomic(durable=True):
        tracker = _lock(room_id, raise_by=0)
        snapshot = freeze(tracker.table)
    cache.put(tracker, snapshot)
    return snapshot


def read_moves(room_id: int, announced: int) -> Snapshot:
    """Do what `read` does for a version that was announced as moves alone, mostly in one query."""
    if not cache.snapshot(room_id, announced) and (tracker := cache.take(room_id)):
        if tracker.table.room.version == announced - 1 and loader.follow(tracker.table):
            tracker.note_moves_read()
            cache.put(tracker, _freeze_after_moves(tracker.table))
        else:
            cache.put(tracker, None)
    return read(room_id, announced)


def reload(room_id: int) -> None:
    """Make every process load the room again, after a change to a row that it only refers to."""
    Room.objects.filter(pk=room_id).update(version=F("version") + 1)
    signals.room_changed.send_robust(Room, snapshot=read(room_id))


def _lock(room_id: int, raise_by: int) -> ChangeTracker:
    """Lock the room until the transaction ends, and return its up-to-date table."""
    cached = cache.snapshot(room_id)
    version = writes.lock(room_id, raise_by, expected=cached.version if cached else 0)
    tracker = cache.take(room_id)
    if tracker and tracker.table.room.version == version:
        return tracker
    return ChangeTracker(loader.load(room_id, version, tracker.table if tracker else None))


def _freeze_after_moves(table: Table) -> Snapshot:
    last = cache.snapshot(table.room.pk)
    return freeze(table, last if last and last.version == table.room.version - 1 else None)


def _finish_change(table: Table, before: object) -> None:
    """Do what any change may have made necessary."""
    if not table.room.closed_at:
        voids.count_votes(table)
        short_match.end_if_due(table)
    if not (table.in_play or table.room.closed_at):
        table.policy.between_hands(table)
        seat_queue.serve(table)
        resizing.fit(table)
    seats.reassign_host(table)
    dealing.deal_if_agreed(table)
    short_match.update_clock(table)
    table.policy.after_change(table, before)
    rated_hands.note_aids(table)
    spectators.record_seen(table)
    timers.store_deadlines(table)
    table.room.version += 1
    table.room.active_at = timezone.now()
