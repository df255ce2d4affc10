"""Waiting for a room's scheduled actions, which `table.timers` decides, and running them.

There is no leader. Every process with a socket in the room does this, and the room's transaction
drops whichever attempt comes second.
"""

import asyncio
import logging
import time
from contextlib import suppress
from functools import partial

from games.core.text import Refused
from lobby import logs
from lobby.live import bots, stalls, table_thread
from lobby.live.tasks import spawn
from lobby.outages import DATABASE_OUTAGES
from lobby.table import timers
from lobby.table.snapshot import Snapshot
from lobby.table.timers import Kind, ScheduledAction

logger = logging.getLogger(__name__)

RETRY_SECONDS = 1
BACKUP_SECONDS = 0.2
"""A backup is this late, so that it seldom has to lock the room to learn that it came second."""


class Scheduler:
    """Keeps one task for each of a room's scheduled actions."""

    def __init__(self, room_id: int) -> None:
        self.room_id = room_id
        self.tasks: dict[ScheduledAction, asyncio.Task[None]] = {}
        self.committing: set[ScheduledAction] = set()
        self.recovery: asyncio.Task[None] | None = None

    def on_snapshot(self, snapshot: Snapshot, is_backup: bool = False) -> None:
        """Cancel the tasks whose actions are gone, and start one for each new action.

        With `is_backup`, another process made the change, and will most likely run its actions.
        """
        for scheduled in self.tasks.keys() - snapshot.scheduled:
            task = self.tasks.pop(scheduled)
            # A task that is committing ends by itself. Cancelling it would leave its snapshot in
            # a reference cycle, which only a full garbage collection frees.
            if scheduled not in self.committing:
                task.cancel()
        for scheduled in snapshot.scheduled:
            if scheduled not in self.tasks:
                self.tasks[scheduled] = spawn(self._run(scheduled, snapshot, is_backup))

    def recover(self) -> None:
        """Note that the database has failed. Once it works, everyone gets their time again."""
        if not self.recovery:
            self.recovery = spawn(self._reset_deadlines_when_possible())

    def stop(self) -> None:
        if self.recovery:
            self.recovery.cancel()
        while self.tasks:
            self.tasks.popitem()[1].cancel()

    async def _reset_deadlines_when_possible(self) -> None:
        while self.recovery:
            with suppress(*DATABASE_OUTAGES):
                with suppress(Refused):
                    await table_thread.change(self.room_id, timers.reset_deadlines)
                self.recovery = None
                return
            await asyncio.sleep(RETRY_SECONDS)

    async def _run(self, scheduled: ScheduledAction, snapshot: Snapshot, is_backup: bool) -> None:
        logs.set_context(self.room_id, snapshot.public.hand_number)
        # The wait is on the monotonic clock, which nobody can set back.
        due = time.monotonic() + min(scheduled.at - time.time(), scheduled.delay)
        due += BACKUP_SECONDS if is_backup else 0
        bot_action = volunteer = None
        if scheduled.kind is Kind.BOT and scheduled.seat is not None:
            bot_action = await bots.choose(snapshot, scheduled.seat, due)
        elif scheduled.kind in (Kind.TIMER, Kind.WINDOW) and snapshot.public.policy.is_practice:
            volunteer, bot_action = await bots.first_volunteer(snapshot)
            due = due if volunteer is None else time.monotonic()
        stalled = await _sleep_until(due, detects_stalls=scheduled.limits_a_person)
        change = partial(table_thread.change, self.room_id)
        while True:
            self.committing.add(scheduled)
            try:
                if stalled or (scheduled.limits_a_person and self.recovery):
                    await change(timers.reset_deadlines)
                else:
                    await change(timers.run, scheduled, bot_action, volunteer)
                return
            except Refused:
                return
            except Exception as error:
                if isinstance(error, DATABASE_OUTAGES):
                    self.recover()
                logger.exception("A scheduled action of room %s will be tried again", self.room_id)
            finally:
                self.committing.discard(scheduled)
            await asyncio.sleep(RETRY_SECONDS)


async def _sleep_until(due: float, detects_stalls: bool) -> bool:
    """Sleep until that monotonic time and return False, or return True on detecting a stall."""
    if (seconds := due - time.monotonic()) <= 0:
        return False
    return await stalls.sleep(seconds) if detects_stalls else await asyncio.sleep(seconds, False)
