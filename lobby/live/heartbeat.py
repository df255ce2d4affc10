"""This process's sockets, and the heartbeat that renews, checks and catches them up."""

import asyncio
import logging
import time
from contextlib import suppress
from contextvars import Context
from dataclasses import dataclass, field
from typing import Protocol, TypeVar

from channels.db import database_sync_to_async as in_database

from accounts import auth
from games.core.text import Refused
from lobby import workers
from lobby.live import broadcast
from lobby.live.scheduler import Timekeeper
from lobby.models import Room
from lobby.table import presence, timers, transactions
from lobby.table.snapshot import Snapshot

logger = logging.getLogger(__name__)

T = TypeVar("T")

AT_ONCE = 200


class Socket(Protocol):
    room_id: int
    lease_id: int | None
    version: int
    sign_in: auth.SignIn

    async def refresh(self, version: int = 0) -> None: ...

    async def send_away(self) -> None: ...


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
        broadcast.send_from_this_loop(fallback=catch_up)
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


def recover(room_id: int) -> None:
    if room_id in _stations:
        _stations[room_id].timekeeper.recover()


def has_sockets(room_id: int) -> bool:
    return room_id in _stations


async def catch_up(room_id: int, version: int) -> None:
    """Bring this process's sockets in a room up to a version, without the channel layer."""
    for socket in list(_stations[room_id].sockets if room_id in _stations else ()):
        try:
            await socket.refresh(version)
        except Exception:
            logger.exception("A socket of room %s could not be caught up", room_id)


async def _beat() -> None:
    beaten_at = time.time()
    while True:
        await asyncio.sleep(presence.RENEW_EVERY)
        sockets = [socket for station in _stations.values() for socket in station.sockets]
        leases = [socket.lease_id for socket in sockets if socket.lease_id]
        # A failed database, a sleeping laptop or a changed clock is not the players' fault.
        outage = abs(time.time() - beaten_at - presence.RENEW_EVERY) > timers.OUTAGE
        try:
            await in_database(presence.renew)(leases)
            versions: dict[int, int] = {}
            ended: set[auth.SignIn] = set()
            for room_ids in _in_turns(list(_stations)):
                versions |= await in_database(_repair)(room_ids, outage)
            for sign_ins in _in_turns([socket.sign_in for socket in sockets]):
                ended |= await in_database(auth.ended)(sign_ins)
        except Exception:
            logger.exception("The heartbeat failed")
            continue
        beaten_at = time.time()
        tasks = [socket.send_away() for socket in sockets if socket.sign_in in ended]
        tasks += [catch_up(*room) for room in versions.items() if _is_behind(*room)]
        # Shielded, because sending the last socket away ends this heartbeat.
        for failure in await asyncio.shield(asyncio.gather(*tasks, return_exceptions=True)):
            if failure:
                logger.error("A socket could not be caught up", exc_info=failure)


def _is_behind(room_id: int, version: int) -> bool:
    sockets = _stations[room_id].sockets if room_id in _stations else ()
    return any(socket.version < version for socket in sockets)


def _in_turns(items: list[T]) -> list[list[T]]:
    """So that moves get their turn at the database in between."""
    return [items[start : start + AT_ONCE] for start in range(0, len(items), AT_ONCE)]


def _repair(room_ids: list[int], outage: bool) -> dict[int, int]:
    """Returns each room's version, in case an announcement was lost."""
    repairs = [(room_id, presence.review) for room_id in presence.out_of_line(room_ids)]
    for room_id, repair in repairs + [(pk, timers.start_afresh) for pk in room_ids if outage]:
        with suppress(Refused):
            transactions.change(room_id, repair)
    return dict(Room.objects.filter(pk__in=room_ids).values_list("pk", "version"))
