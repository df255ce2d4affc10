"""A table's socket. It carries messages, knows no rule and trusts no seat number."""

import logging
import time
from collections.abc import Mapping
from contextlib import suppress
from typing import Any
from urllib.parse import parse_qs

from channels.consumer import get_handler_name
from channels.db import database_sync_to_async as in_database
from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings

from accounts.auth import SignIn
from games.core.text import Refused, Stale
from lobby import logs, rooms
from lobby.live import broadcast, heartbeat, latency, messages
from lobby.live.coach import Coach
from lobby.live.scheduler import OUTAGES, STALL
from lobby.live.voice import Voice
from lobby.refusals import Why
from lobby.rendering import diff, fragments, templates
from lobby.rendering.appends import Feed
from lobby.table import moves, presence, transactions
from lobby.table.snapshot import Snapshot

logger = logging.getLogger(__name__)

RELOAD = 4001
"""Has the page load again, to learn that it is signed out or removed, or the room closed."""
TURNED_AWAY = 4002


class TableConsumer(AsyncWebsocketConsumer):
    scope: Any
    channel_layer: Any
    lease_id: int | None = None
    snapshot: Snapshot
    version = -1
    """The one that its page shows."""
    clock_offset = 0.0
    """`_clock_offset()` when its page was last told the server's time."""

    async def dispatch(self, message: Any) -> None:
        # Without the stock one's hop to the database thread, which costs more than a render.
        await getattr(self, get_handler_name(message))(message)

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        try:
            await super().__call__(scope, receive, send)
        finally:
            # Here, not in `disconnect`, which is skipped when a handler raises.
            try:
                await self.depart()
            finally:
                await self.leave_groups()

    async def leave_groups(self) -> None:
        for group in self.groups or ():
            # If Redis is down, the layer has forgotten the socket before it raises.
            with suppress(Exception):
                await self.channel_layer.group_discard(group, self.channel_name)

    async def connect(self) -> None:
        await self.accept()
        query = parse_qs(self.scope["query_string"].decode("latin1"), keep_blank_values=True)
        self.language = _language(query.get("language", [""])[0])
        self.in_parts = "parts" in query
        """Whether it takes a fragment's changed parts, and the log's new lines, by themselves."""
        self.sent: Mapping[str, str] = {}
        self.throttle = messages.Throttle(per_second=20, burst=60)
        self.warnings = messages.Throttle(per_second=1, burst=1)
        room = await in_database(rooms.find)(self.scope["url_route"]["kwargs"]["code"])
        if not room or room.closed_at or not self.scope["user"].is_authenticated:
            await self.close(RELOAD)
            return
        self.room_id, self.player_id = room.pk, self.scope["user"].pk
        logs.enter(room.pk)
        self.coach = Coach(self.player_id, self.language, self.send)
        self.feed = Feed(self.player_id, self.language, tells_log=self.in_parts)
        session_key = self.scope["session"].session_key
        self.sign_in = SignIn(session_key, self.player_id, self.scope["user"].password)
        self.groups = [broadcast.room_group(room.pk)]
        await self.channel_layer.group_add(self.groups[0], self.channel_name)
        try:
            self.lease_id = await in_database(transactions.change)(
                room.pk, presence.arrive, self.player_id
            )
        except Refused as refusal:
            await self.refuse(refusal)
            await self.close(TURNED_AWAY)
            return
        ids = room.pk, self.player_id, self.lease_id
        self.voice = Voice(self.channel_layer, self.channel_name, *ids, self.send)
        heartbeat.join(self)
        await self.send_everything()

    async def depart(self) -> None:
        if self.lease_id is None:
            return
        lease_id, self.lease_id = self.lease_id, None
        heartbeat.leave(self)
        self.coach.stop()
        self.sent = {}
        heard_at = self.scope.get("heard_at", time.time)()
        try:
            await in_database(_depart)(self.room_id, self.player_id, lease_id, heard_at)
        finally:
            if not heartbeat.has_sockets(self.room_id):
                transactions.let_go(self.room_id)
            await self.voice.leave()

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if self.lease_id is None:
            return
        if not self.throttle.allows():
            if self.warnings.allows():
                await self.refuse(Refused(Why.TOO_FAST))
            return
        try:
            await self.handle(messages.parse(text_data))
        except Stale:
            await self.refresh()
        except Refused as refusal:
            await self.refuse(refusal)
        except Exception as error:
            if isinstance(error, OUTAGES):
                heartbeat.recover(self.room_id)
            logger.exception("A message to room %s failed", self.room_id)
            await self.refuse(Refused(Why.FAULT))

    async def handle(self, message: messages.Message) -> None:
        match message:
            case messages.Change(apply, args):
                heard_at = time.perf_counter()
                await in_database(transactions.change)(self.room_id, apply, self.player_id, *args)
                await self.refresh()
                if apply is moves.act:
                    latency.recent.append(time.perf_counter() - heard_at)
            case messages.Selection(faces):
                await self.send(
                    fragments.preview(self.snapshot, self.player_id, self.language, faces)
                )
            case messages.Sync():
                await self.send_everything()
            case messages.Signal():
                await self.voice.handle(message, self.snapshot)

    async def voice_signal(self, event: dict[str, Any]) -> None:
        if self.lease_id is not None:
            await self.voice.hear(event["signal"])

    async def room_changed(self, event: dict[str, Any]) -> None:
        await self.refresh(event["version"])

    async def send_away(self) -> None:
        await self.depart()
        await self.close(RELOAD)

    async def refresh(self, version: int = 0) -> None:
        """Send the fragments that this socket does not have yet."""
        if self.lease_id is None:
            return  # Reading the room now would keep it in memory after its last socket.
        snapshot = transactions.published(self.room_id, version)
        await self.show(snapshot or await in_database(transactions.read)(self.room_id, version))

    async def send_everything(self) -> None:
        snapshot = await in_database(transactions.read)(self.room_id)
        self.sent = {}
        self.coach.stop()
        await self.show(snapshot, self.tell_time())

    def tell_time(self) -> str:
        self.clock_offset = _clock_offset()
        return fragments.server_time()

    async def show(self, snapshot: Snapshot, extra: str = "") -> None:
        if self.lease_id is None:
            return
        # Another version may have been published while this one was being read.
        snapshot = transactions.published(self.room_id, snapshot.version) or snapshot
        if self.sent and snapshot.version <= self.version:
            return
        if self.sent and abs(_clock_offset() - self.clock_offset) > STALL:
            # The page counts down by the server's time, which comes only with the whole page.
            self.sent, extra = {}, self.tell_time()
        self.snapshot = snapshot
        logs.enter(self.room_id, snapshot.public.hand_number)
        heartbeat.follow(snapshot)
        if snapshot.public.closed or snapshot.public.company.is_removed(self.player_id):
            await self.send_away()
            return
        self.coach.follow(snapshot)
        with templates.spoken_in(self.language):
            told = self.feed.since_last(snapshot, is_whole=not self.sent)
            render = fragments.morphed if self.in_parts else fragments.render
            page = render(snapshot, self.player_id, self.language)
        changed = diff.changes(self.sent, page, self.in_parts)
        self.sent, self.version = page, snapshot.version
        if changed or told:
            await self.send(extra + told + changed)
        await self.voice.follow(snapshot)

    async def refuse(self, refusal: Refused) -> None:
        await self.send(fragments.refusal(refusal, self.language))


def _depart(room_id: int, player_id: int, lease_id: int, heard_at: float) -> None:
    presence.release(lease_id)
    with suppress(Refused):
        transactions.change(room_id, presence.review, {player_id: heard_at})


def _clock_offset() -> float:
    """Return a number that stays the same until the system clock is changed."""
    return time.time() - time.monotonic()


def _language(wanted: str) -> str:
    """The language of the page that opened the socket."""
    return wanted if wanted in dict(settings.LANGUAGES) else str(settings.LANGUAGE_CODE)
