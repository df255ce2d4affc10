"""Waits for a room's chores and does them.

There is no leader. Every process with a socket in the room does this, and the gate drops the
slower one's move.
"""

import asyncio
import logging
import time
from contextlib import suppress
from contextvars import Context

from channels.db import database_sync_to_async as in_database
from django.db import InterfaceError, InternalError, OperationalError

from games.core.text import Refused
from lobby import logs, workers
from lobby.table import timers, transactions
from lobby.table.snapshot import Snapshot
from lobby.table.timers import Chore, Kind

logger = logging.getLogger(__name__)

OUTAGES = (OperationalError, InterfaceError, InternalError)
"""How a database says that it is down, locked, full or read-only."""
RETRY_AFTER = 1
TICK = 0.5
STALL = 1
"""A tick this many seconds out means that the process was stopped, or the clock was changed."""


class Timekeeper:
    def __init__(self, room_id: int) -> None:
        self.room_id = room_id
        self.version = -1
        self.tasks: dict[Chore, asyncio.Task[None]] = {}
        self.at_gate: set[Chore] = set()
        self.recovery: asyncio.Task[None] | None = None

    def follow(self, snapshot: Snapshot) -> None:
        """Keep one task for each of the newest snapshot's chores."""
        if snapshot.version <= self.version:
            return
        self.version = snapshot.version
        for chore in self.tasks.keys() - snapshot.chores:
            task = self.tasks.pop(chore)
            # One at the gate ends by itself. Cancelled there, it would leave its snapshot in a
            # cycle, which only a full garbage collection frees.
            if chore not in self.at_gate:
                task.cancel()
        for chore in snapshot.chores:
            if chore not in self.tasks:
                self.tasks[chore] = asyncio.create_task(
                    self._do(chore, snapshot), context=Context()
                )

    def recover(self) -> None:
        """The database has failed someone here. Once it works, everyone gets their time again."""
        if not self.recovery:
            self.recovery = asyncio.create_task(self._recover(), context=Context())

    async def _recover(self) -> None:
        while self.recovery:
            with suppress(*OUTAGES):
                with suppress(Refused):
                    await in_database(transactions.change)(self.room_id, timers.start_afresh)
                self.recovery = None
                return
            await asyncio.sleep(RETRY_AFTER)

    def stop(self) -> None:
        if self.recovery:
            self.recovery.cancel()
        while self.tasks:
            self.tasks.popitem()[1].cancel()

    async def _do(self, chore: Chore, snapshot: Snapshot) -> None:
        logs.enter(self.room_id, snapshot.public.hand_number)
        # The wait is on the monotonic clock, which nobody can set back.
        due = time.monotonic() + min(chore.at - time.time(), chore.delay)
        action = None
        if chore.kind is Kind.BOT and chore.seat is not None:
            view = snapshot.private[chore.seat].view
            assert view
            action = await workers.think(
                snapshot.game, view, snapshot.public.seats[chore.seat].level
            )
        stalled = await _sleep_until(due, watchful=chore.is_deadline)
        while True:
            self.at_gate.add(chore)
            try:
                if stalled or (chore.is_deadline and self.recovery):
                    await in_database(transactions.change)(self.room_id, timers.start_afresh)
                else:
                    await in_database(transactions.change)(
                        self.room_id, timers.perform, chore, action
                    )
                return
            except Refused:
                return
            except Exception as error:
                if isinstance(error, OUTAGES):
                    self.recover()
                logger.exception("A chore of room %s failed, and will be tried again", self.room_id)
            finally:
                self.at_gate.discard(chore)
            await asyncio.sleep(RETRY_AFTER)


async def _sleep_until(due: float, watchful: bool) -> bool:
    """If `watchful`, return True as soon as the process stalls or the system clock is changed."""
    while (left := due - time.monotonic()) > 0:
        nap, began = min(left, TICK) if watchful else left, time.time()
        await asyncio.sleep(nap)
        if watchful and abs(time.time() - began - nap) > STALL:
            return True
    return False
