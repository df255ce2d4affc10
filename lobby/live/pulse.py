"""This process's sockets, and the heartbeat that renews their leases and catches them up."""

import asyncio
import logging
import time
from contextlib import suppress
from contextvars import Context
from dataclasses import dataclass, field
from typing import Protocol

from channels.db import database_sync_to_async as in_database

from games.text import Refused
from lobby.live import workers
from lobby.live.timekeeper import Timekeeper
from lobby.models import Room
from lobby.table import clock, gate, presence
from lobby.table.snapshot import Snapshot

logger = logging.getLogger(__name__)


class Socket(Protocol):
    room_id: int
    lease_id: int | None

    async def refresh(self, version: int = 0) -> None: ...


@dataclass
class _Station:
    """A room that has sockets in this process, and so has its time kept here."""

    timekeeper: Timekeeper
    sockets: set[Socket] = field(default_factory=set)


_stations: dict[int, _Station] = {}
_heartbeat: asyncio.Task[None] | None = None


def join(socket: Socket) -> None:
    global _heartbeat
    if not _stations:
        workers.start()
        # A context of its own, since it outlives the socket that starts it.
        _heartbeat = asyncio.create_task(_beat(), context=Context())
    if socket.room_id not in _stations:
        _stations[socket.room_id] = _Station(Timekeeper(socket.room_id))
    _stations[socket.room_id].sockets.add(socket)


def leave(socket: Socket) -> None:
    station = _stations[socket.room_id]
    station.sockets.remove(socket)
    if not station.sockets:
        _stations.pop(socket.room_id).timekeeper.stop()
    if not _stations and _heartbeat:
        _heartbeat.cancel()


def follow(snapshot: Snapshot) -> None:
    _stations[snapshot.room_id].timekeeper.follow(snapshot)


async def _beat() -> None:
    beaten_at = time.time()
    while True:
        await asyncio.sleep(presence.RENEW_EVERY)
        sockets = [socket for station in _stations.values() for socket in station.sockets]
        leases = [socket.lease_id for socket in sockets if socket.lease_id]
        # A stopped process, a sleeping laptop or a failed database: none is the players' fault.
        outage = time.time() - beaten_at > presence.RENEW_EVERY + clock.OUTAGE
        try:
            versions = await in_database(_renew)(list(_stations), leases, outage)
            beaten_at = time.time()
            for socket in sockets:
                await socket.refresh(versions.get(socket.room_id, 0))
        except Exception:
            logger.exception("The heartbeat failed")


def _renew(room_ids: list[int], leases: list[int], outage: bool) -> dict[int, int]:
    """Returns each room's version, in case an announcement was lost."""
    presence.renew(leases)
    presence.sweep()
    repairs = [(room_id, presence.review) for room_id in presence.out_of_line(room_ids)]
    for room_id, repair in repairs + [(pk, clock.start_afresh) for pk in room_ids if outage]:
        with suppress(Refused):
            gate.change(room_id, repair)
    return dict(Room.objects.filter(pk__in=room_ids).values_list("pk", "version"))
