"""`LiveRoom`, the one owner of a room that has sockets in this process.

Each new snapshot reaches `LiveRoom.on_snapshot`, whichever process made the change. The room then
re-arms its timers and sends the snapshot to its clients.
"""

import asyncio
import logging
from functools import partial
from typing import Any, Protocol

from django.dispatch import receiver

from accounts.auth import SignIn
from lobby import signals, workers
from lobby.live import bots, broadcast, table_thread
from lobby.live.arranger import Arranger
from lobby.live.scheduler import Scheduler
from lobby.live.tasks import spawn
from lobby.rendering import cache as render_cache
from lobby.table import transactions
from lobby.table.snapshot import Snapshot

logger = logging.getLogger(__name__)


class Member(Protocol):
    """What a room and the heartbeat need of a `clients.Client`."""

    lease_id: int
    sign_in: SignIn

    async def show(self) -> None: ...
    async def close_and_reload(self) -> None: ...


class LiveRoom:
    def __init__(self, room_id: int) -> None:
        self.id = room_id
        self.loop = asyncio.get_running_loop()
        self.clients: set[Member] = set()
        self.snapshot: Snapshot | None = None
        self.scheduler = Scheduler(room_id)
        self.arranger = Arranger()
        self._listener: asyncio.Task[None] | None = None
        if broadcast.has_other_processes():
            group = broadcast.room_group(room_id)
            self._listener = spawn(broadcast.listen(group, self.on_announcement))

    def on_snapshot(self, snapshot: Snapshot, was_announced: bool = False) -> None:
        """Adopt a snapshot, unless the room has closed down or already has one as new."""
        if not self.clients or self._has(snapshot.version):
            return
        bots.prepare(snapshot)
        self.scheduler.on_snapshot(snapshot, is_backup=was_announced)
        self._show(snapshot)

    def on_announcement(self, version: int, is_only_moves: bool = False) -> None:
        """Catch up with a version that is stored, or with 0, with whatever is the latest."""
        if not (version and self._has(version)):
            spawn(self._catch_up_or_log(version, is_only_moves))

    async def catch_up(self, version: int = 0, is_only_moves: bool = False) -> None:
        # Reading a room that has no clients would bring it back into memory.
        if self.clients:
            read = transactions.read_moves if is_only_moves else transactions.read
            self.on_snapshot(await table_thread.run(read, self.id, version), bool(version))

    def stop(self) -> None:
        self.scheduler.stop()
        self.arranger.stop()
        if self._listener:
            self._listener.cancel()

    def _show(self, snapshot: Snapshot) -> None:
        self.snapshot = self.arranger.arranged(snapshot, self._show_again)
        spawn(self._fan_out())

    def _show_again(self) -> None:
        assert self.snapshot
        self._show(self.snapshot)

    def _has(self, version: int) -> bool:
        return self.snapshot is not None and self.snapshot.version >= version

    async def _catch_up_or_log(self, version: int, is_only_moves: bool) -> None:
        try:
            await self.catch_up(version, is_only_moves)
        except Exception:
            logger.exception("Room %s could not be caught up", self.id)

    async def _fan_out(self) -> None:
        for client in list(self.clients):
            try:
                await client.show()
            except Exception:
                logger.exception("A socket of room %s could not be updated", self.id)
        if self.snapshot:
            render_cache.forget(self.snapshot)


live_rooms: dict[int, LiveRoom] = {}


def join(room_id: int, client: Member) -> LiveRoom:
    """Add a client to its room. The first client brings the room to life."""
    workers.service.start()
    if room_id not in live_rooms:
        live_rooms[room_id] = LiveRoom(room_id)
        table_thread.room_count = len(live_rooms)
    live_rooms[room_id].clients.add(client)
    return live_rooms[room_id]


def leave(room: LiveRoom, client: Member) -> None:
    """Remove a client from its room. The room stops with its last client."""
    room.clients.remove(client)
    if not room.clients:
        live_rooms.pop(room.id).stop()
        table_thread.room_count = len(live_rooms)


@receiver(signals.room_changed)
def on_room_changed(snapshot: Snapshot, is_only_moves: bool = False, **kwargs: Any) -> None:
    """Pass a committed change from its thread to the live room, and to other processes."""
    if room := live_rooms.get(snapshot.room_id):
        table_thread.call_on_loop(room.loop, partial(room.on_snapshot, snapshot))
    broadcast.announce(broadcast.room_group(snapshot.room_id), snapshot.version, is_only_moves)
