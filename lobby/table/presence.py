"""Who is online in a room. Each socket holds a lease, which its process renews."""

import time
from collections.abc import Collection

from django.db.models import Count, Exists, OuterRef, Q, QuerySet

from games.core.text import Refused
from lobby import processes
from lobby.models import Lease, Room, Seat, Visitor
from lobby.refusals import Why
from lobby.table import players
from lobby.table.table import Table

RENEW_SECONDS = 5
LEASE_SECONDS = 12
MAX_SOCKETS = 10

# A lease that names no process counts only if it was renewed after this process started, because
# an older one may have been left by a server that was killed.
started_at = time.time()


def acquire_lease(table: Table, player_id: int) -> int:
    """Note that a socket has opened, and return the id of its lease."""
    table.require_not_removed(player_id)
    if not table.find_seat(player_id):
        table.require_allowed("watch")
    players.lock(player_id)
    if _valid_leases().filter(player_id=player_id).count() >= MAX_SOCKETS:
        raise Refused(Why.TOO_MANY_SOCKETS, most=MAX_SOCKETS)
    # Killed processes leave old leases behind. A running process's lease may only look old because
    # the clock was changed.
    old = Lease.objects.filter(renewed_at__lt=time.time() - 24 * 60 * 60)
    old.exclude(process__in=list(processes.running())).delete()
    reconcile(table)
    lease = Lease.objects.create(room=table.room, player_id=player_id, **_renewal())
    reconcile(table)
    return lease.pk


def release_lease(lease_id: int) -> None:
    """Note that a socket has closed. The caller then runs `reconcile`."""
    Lease.objects.filter(pk=lease_id).delete()


def reconcile(table: Table, heard_at: dict[int, float] | None = None) -> None:
    """Set who is online from the leases. A grace period runs from when its player was
    last heard.
    """
    if _expire_orphans(table):
        table.room.due = {}
    present = set(_valid_leases().filter(room=table.room).values_list("player_id", flat=True))
    table.room.watched = not table.policy.seats_people and bool(present)
    for visitor in map(table.visitor, sorted({*present, *table.visitors})):
        visitor.online = visitor.player_id in present and not visitor.removed
    for seat in table.people:
        assert seat.player_id
        was_online, seat.online = seat.online, seat.player_id in present
        if seat.online:
            seat.away, seat.claimant = False, None
        elif was_online:
            since = (heard_at or {}).get(seat.player_id, time.time())
            table.room.due = {**table.room.due, grace_key(seat): since + table.policy.grace(table)}
    if not table.policy.is_running(table):
        # The room is empty, so whoever returns finds every deadline starting afresh.
        table.room.due = {}


def has_lost_a_process(table: Table) -> bool:
    """Return whether a process with sockets in the room has died since the last `reconcile`."""
    return _orphans(table).exists()


def grace_key(seat: Seat) -> str:
    return f"grace {seat.number} {seat.player_id}"


def renew_leases(lease_ids: Collection[int]) -> None:
    """Renew all of a process's leases in one write."""
    Lease.objects.filter(pk__in=lease_ids).update(**_renewal())


def rooms_to_reconcile(room_ids: Collection[int]) -> set[int]:
    """Return the rooms that disagree with their leases, as they do after another process dies."""
    leased = Exists(_valid_leases().filter(room=OuterRef("room"), player=OuterRef("player")))
    seats = Seat.objects.filter(room__in=room_ids, player__isnull=False)
    visitors = Visitor.objects.filter(room__in=room_ids, removed=False)
    demos = Room.objects.demos().filter(pk__in=room_ids)
    return {
        *seats.exclude(online=leased).values_list("room", flat=True),
        *visitors.exclude(online=leased).values_list("room", flat=True),
        *demos.exclude(watched=has_open_socket()).values_list("pk", flat=True),
    }


def has_open_socket() -> Exists:
    """Return a condition for a query of rooms, which holds if anyone has the room open."""
    return Exists(_valid_leases().filter(room=OuterRef("pk")))


def count_online() -> dict[str, int]:
    """Return how many `tables` and `players` have a socket open, in any process."""
    return _valid_leases().aggregate(
        tables=Count("room", distinct=True), players=Count("player", distinct=True)
    )


def _renewal() -> dict[str, object]:
    return {"renewed_at": time.time(), "process": processes.name}


def _valid_leases() -> QuerySet[Lease]:
    now = time.time()
    # The upper bound keeps a dead process's leases dead when the system clock is set back.
    is_unowned = Q(process="", renewed_at__range=(started_at, now + LEASE_SECONDS))
    is_held = Q(process__in=list(processes.running())) | is_unowned
    return Lease.objects.filter(is_held, renewed_at__gte=now - LEASE_SECONDS)


def _orphans(table: Table) -> QuerySet[Lease]:
    return table.room.leases.exclude(process__in=["", *processes.running()])


def _expire_orphans(table: Table) -> bool:
    # The leases are not deleted, so that a process which had only lost the database can renew them.
    return bool(_orphans(table).update(process="", renewed_at=time.time() - LEASE_SECONDS - 1))
