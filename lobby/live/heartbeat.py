"""One task that, every few seconds, renews this process's leases and repairs its live rooms.

It also closes each socket whose sign-in has ended, and makes up for lost announcements.
"""

import asyncio
import logging
import time
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from channels.db import database_sync_to_async as in_database

from accounts import auth
from games.core.text import Refused
from lobby.live import table_thread
from lobby.live.rooms import Member, live_rooms
from lobby.live.tasks import spawn
from lobby.models import Room
from lobby.table import presence, timers, transactions
from lobby.table.table import Table

logger = logging.getLogger(__name__)
T = TypeVar("T")

BATCH_SIZE = 200
"""The work is done in batches, so that moves get their turn on the table thread between."""

_task: asyncio.Task[None] | None = None


def start_or_stop() -> None:
    """Run the heartbeat while there are live rooms, and only then."""
    global _task
    if live_rooms and not _task:
        _task = spawn(_run())
    elif _task and not live_rooms:
        _task.cancel()
        _task = None


async def _run() -> None:
    last_beat = time.time()
    while True:
        await asyncio.sleep(presence.RENEW_SECONDS)
        # A failed database, a sleeping laptop or a changed clock is not the players' fault.
        lateness = abs(time.time() - last_beat - presence.RENEW_SECONDS)
        try:
            await _beat(after_outage=lateness > timers.OUTAGE_SECONDS)
        except Exception:
            logger.exception("The heartbeat failed")
        else:
            last_beat = time.time()


async def _beat(after_outage: bool) -> None:
    clients = [client for room in live_rooms.values() for client in room.clients]
    await table_thread.run(presence.renew_leases, [client.lease_id for client in clients])
    versions: dict[int, int] = {}
    for room_ids in _batches(list(live_rooms)):
        versions |= await table_thread.run(_repair, room_ids, after_outage)
    for batch in _batches(clients):
        ended = await in_database(auth.ended_sign_ins)([client.sign_in for client in batch])
        for client in batch:
            if client.sign_in in ended:
                spawn(_sign_out(client))
    for room_id in versions.keys() & live_rooms.keys():
        live_rooms[room_id].on_announcement(versions[room_id])


async def _sign_out(client: Member) -> None:
    try:
        await client.close_and_reload()
    except Exception:
        logger.exception("A socket whose sign-in ended could not be closed")


def _batches(items: list[T]) -> list[list[T]]:
    return [items[start : start + BATCH_SIZE] for start in range(0, len(items), BATCH_SIZE)]


def _repair(room_ids: list[int], after_outage: bool) -> dict[int, int]:
    """Reconcile presence and deadlines where that is needed, and return each room's version."""
    repairs: list[tuple[int, Callable[[Table], None]]]
    repairs = [(room_id, presence.reconcile) for room_id in presence.rooms_to_reconcile(room_ids)]
    if after_outage:
        repairs += [(room_id, timers.reset_deadlines) for room_id in room_ids]
    for room_id, repair in repairs:
        with suppress(Refused):
            transactions.change(room_id, repair)
    return dict(Room.objects.filter(pk__in=room_ids).values_list("pk", "version"))
