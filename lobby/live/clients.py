"""`Client`, one socket's place in a live room: its lease, its page, its coach and its voice."""

import logging
import time
from contextlib import suppress
from typing import Any, Protocol

from accounts.auth import SignIn
from games.core.text import Refused, Stale
from lobby import logs
from lobby.live import heartbeat, latency, messages, rooms, table_thread
from lobby.live.coach import Coach
from lobby.live.voice import Voice
from lobby.outages import DATABASE_OUTAGES
from lobby.refusals import Why
from lobby.rendering import fragments
from lobby.rendering.updates import PageUpdater
from lobby.table import moves, presence, transactions
from lobby.table.store import cache

logger = logging.getLogger(__name__)

CLOSE_AND_RELOAD = 4001
"""This code makes a page reload, to learn that it is signed out or removed, or the room closed."""
CLOSE_REFUSED = 4002
"""This code tells a page not to reconnect."""


class Socket(Protocol):
    """What a client needs of its consumer."""

    scope: Any
    channel_layer: Any
    channel_name: str

    async def send(self, text_data: str) -> None: ...
    async def close(self, code: int) -> None: ...


async def connect(socket: Socket, room_id: int, page: PageUpdater) -> "Client":
    """Take a lease for the socket's player and join the room. The table may refuse."""
    lease_id = await table_thread.change(room_id, presence.acquire_lease, page.player_id)
    return Client(socket, room_id, lease_id, page)


class Client:
    def __init__(self, socket: Socket, room_id: int, lease_id: int, page: PageUpdater) -> None:
        self.socket, self.lease_id, self.page = socket, lease_id, page
        self.player_id = page.player_id
        session_key, password = socket.scope["session"].session_key, socket.scope["user"].password
        self.sign_in = SignIn(session_key, self.player_id, password)
        self.coach = Coach(self.player_id, page.language, socket.send)
        ids = room_id, self.player_id, lease_id
        self.voice = Voice(socket.channel_layer, socket.channel_name, *ids, socket.send)
        self.room = rooms.join(room_id, self)
        heartbeat.start_or_stop()

    @property
    def is_connected(self) -> bool:
        return self in self.room.clients

    async def handle(self, message: messages.Message) -> None:
        """Act on a message from the page. Every failure is raised as `Refused`."""
        try:
            await self._dispatch(message)
        except Refused:
            raise
        except Exception as error:
            if isinstance(error, DATABASE_OUTAGES) and self.is_connected:
                self.room.scheduler.recover()
            logger.exception("A message to room %s failed", self.room.id)
            raise Refused(Why.FAULT) from error

    async def _dispatch(self, message: messages.Message) -> None:
        if not (self.is_connected and (snapshot := self.room.snapshot)):
            raise Stale
        logs.set_context(self.room.id, snapshot.public.hand_number)
        match message:
            case messages.Change(apply, args):
                received_at = time.perf_counter()
                await table_thread.change(self.room.id, apply, self.player_id, *args)
                # The page gets the outcome of this message before the reply to its next one.
                await self.show()
                if apply is moves.act:
                    latency.recent.append(time.perf_counter() - received_at)
            case messages.Selection(faces):
                language = self.page.language
                await self.socket.send(fragments.preview(snapshot, self.player_id, language, faces))
            case messages.Sync():
                await self.room.catch_up()
                self.page.reset()
                self.coach.stop()
                await self.show()
            case messages.Signal():
                await self.voice.handle(message, snapshot)

    async def show(self) -> None:
        """Send whatever the page lacks of the room's latest snapshot."""
        snapshot = self.room.snapshot
        if not (snapshot and self.is_connected) or self.page.shown is snapshot:
            return
        logs.set_context(self.room.id, snapshot.public.hand_number)
        if snapshot.public.closed or snapshot.public.audience.is_removed(self.player_id):
            await self.close_and_reload()
            return
        self.coach.on_snapshot(snapshot)
        if html := self.page.update(snapshot):
            await self.socket.send(html)
        await self.voice.on_snapshot(snapshot)

    async def close_and_reload(self) -> None:
        if self.is_connected:
            try:
                await self.disconnect()
            finally:
                await self.socket.close(CLOSE_AND_RELOAD)

    async def disconnect(self) -> None:
        """Leave the room and give up the lease. Calling this again does nothing."""
        if not self.is_connected:
            return
        rooms.leave(self.room, self)
        heartbeat.start_or_stop()
        self.coach.stop()
        self.page.reset()
        heard_at = self.socket.scope.get("heard_at", time.time)()
        try:
            await table_thread.run(self._release_lease, heard_at)
        finally:
            if self.room.id not in rooms.live_rooms:
                cache.evict(self.room.id)
            await self.voice.leave()

    def _release_lease(self, heard_at: float) -> None:
        presence.release_lease(self.lease_id)
        with suppress(Refused):
            transactions.change(self.room.id, presence.reconcile, {self.player_id: heard_at})
