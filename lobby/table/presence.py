"""Who is at the table. Each socket holds a lease, which its process renews."""

import time
from collections.abc import Collection

from django.db.models import Count, Exists, OuterRef, Q, QuerySet

from games.core.text import Refused
from lobby import processes
from lobby.models import Lease, Room, Seat, Visitor
from lobby.refusals import Why
from lobby.table import players
from lobby.table.table import Table

RENEW_EVERY = 5
LASTS = 12
MOST_SOCKETS = 10

# A lease that names no process may be a killed one's, if it was last renewed before this one began.
started_at = time.time()


def arrive(table: Table, player_id: int) -> int:
    """A socket opens. Returns its lease."""
    table.require_welcome(player_id)
    players.lock(player_id)
    if _live().filter(player_id=player_id).count() >= MOST_SOCKETS:
        raise Refused(Why.TOO_MANY_SOCKETS, most=MOST_SOCKETS)
    # Killed processes leave these behind. A living one's may only look old after a clock change.
    old = Lease.objects.filter(renewed_at__lt=time.time() - 24 * 60 * 60)
    old.exclude(process__in=list(processes.call())).delete()
    review(table)
    lease = Lease.objects.create(room=table.room, player_id=player_id, **_renewal())
    review(table)
    return lease.pk


def release(lease_id: int) -> None:
    """A socket has closed. A `review` should follow."""
    Lease.objects.filter(pk=lease_id).delete()


def review(table: Table, heard_at: dict[int, float] | None = None) -> None:
    """Bring the room into line with the leases. A grace runs from when its player was heard."""
    if _disown_the_dead(table):
        table.room.due = {}
    present = set(_live().filter(room=table.room).values_list("player_id", flat=True))
    table.room.watched = table.is_demo and bool(present)
    for visitor in map(table.visitor, sorted({*present, *table.visitors})):
        visitor.online = visitor.player_id in present and not visitor.removed
    for seat in table.people:
        assert seat.player_id
        was_online, seat.online = seat.online, seat.player_id in present
        if seat.online:
            seat.away, seat.claimant = False, None
        elif was_online:
            since = (heard_at or {}).get(seat.player_id, time.time())
            table.room.due = {**table.room.due, grace_key(seat): since + table.game.traits.grace}
    if not table.is_awake:
        # Asleep. Whoever wakes the room finds every deadline and grace starting afresh.
        table.room.due = {}


def has_lost_a_process(table: Table) -> bool:
    """Whether a process has died with sockets in the room, since the last `review`."""
    return _orphans(table).exists()


def grace_key(seat: Seat) -> str:
    return f"grace {seat.number} {seat.player_id}"


def renew(lease_ids: Collection[int]) -> None:
    """One write for all of a process's sockets."""
    Lease.objects.filter(pk__in=lease_ids).update(**_renewal())


def out_of_line(room_ids: Collection[int]) -> set[int]:
    """The rooms that need a `review`, such as those where another process has died."""
    leased = Exists(_live().filter(room=OuterRef("room"), player=OuterRef("player")))
    seats = Seat.objects.filter(room__in=room_ids, player__isnull=False)
    visitors = Visitor.objects.filter(room__in=room_ids, removed=False)
    demos = Room.objects.filter(pk__in=room_ids, demo_seconds__isnull=False)
    return {
        *seats.exclude(online=leased).values_list("room", flat=True),
        *visitors.exclude(online=leased).values_list("room", flat=True),
        *demos.exclude(watched=is_attended()).values_list("pk", flat=True),
    }


def is_attended() -> Exists:
    """For a query of rooms: whether anyone has the room open."""
    return Exists(_live().filter(room=OuterRef("pk")))


def census() -> dict[str, int]:
    """How many `tables` and `players` have a socket open, in any process."""
    return _live().aggregate(
        tables=Count("room", distinct=True), players=Count("player", distinct=True)
    )


def _renewal() -> dict[str, object]:
    return {"renewed_at": time.time(), "process": processes.name}


def _live() -> QuerySet[Lease]:
    now = time.time()
    # The upper bound keeps a dead process's leases dead when the system clock is set back.
    is_unowned = Q(process="", renewed_at__range=(started_at, now + LASTS))
    is_held = Q(process__in=list(processes.call())) | is_unowned
    return Lease.objects.filter(is_held, renewed_at__gte=now - LASTS)


def _orphans(table: Table) -> QuerySet[Lease]:
    return table.room.leases.exclude(process__in=["", *processes.call()])


def _disown_the_dead(table: Table) -> bool:
    # Not deleted: a process that had only lost the database takes them back by renewing them.
    return bool(_orphans(table).update(process="", renewed_at=time.time() - LASTS - 1))
