"""A table's WebSocket. It reads messages and writes fragments, and `clients` does the rest."""

from contextlib import suppress
from typing import Any
from urllib.parse import parse_qs

from autobahn.exception import Disconnected
from channels.consumer import get_handler_name
from channels.db import database_sync_to_async as in_database
from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings

from games.core.text import Refused, Stale
from lobby import logs, rooms
from lobby.live import clients, messages
from lobby.refusals import Why
from lobby.rendering import fragments
from lobby.rendering.updates import PageUpdater


class TableConsumer(AsyncWebsocketConsumer):
    scope: Any
    channel_layer: Any
    client: clients.Client | None = None

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        try:
            await super().__call__(scope, receive, send)
        finally:
            # Channels skips `disconnect` when a handler raises, so the client leaves here.
            if client := self.client:
                # The client refers back to this consumer, and a cycle would outlive the socket.
                self.client = None
                await client.disconnect()

    async def dispatch(self, message: Any) -> None:
        # Channels' own method visits the database thread first, which costs more than a render.
        await getattr(self, get_handler_name(message))(message)

    async def connect(self) -> None:
        await self.accept()
        query = parse_qs(self.scope["query_string"].decode("latin1"), keep_blank_values=True)
        self.language = _known_language(query.get("language", [""])[0])
        self.throttle = messages.Throttle(per_second=20, burst=60)
        self.throttle_warnings = messages.Throttle(per_second=1, burst=1)
        room = await in_database(rooms.find)(self.scope["url_route"]["kwargs"]["code"])
        if not room or room.closed_at or not self.scope["user"].is_authenticated:
            await self.close(clients.CLOSE_AND_RELOAD)
            return
        logs.set_context(room.pk)
        page = PageUpdater(self.scope["user"].pk, self.language, in_parts="parts" in query)
        try:
            self.client = await clients.connect(self, room.pk, page)
        except Refused as refusal:
            await self.send_refusal(refusal)
            await self.close(clients.CLOSE_REFUSED)
            return
        await self.client.room.catch_up()
        await self.client.show()

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if not (self.client and self.client.is_connected):
            return
        if not self.throttle.allows():
            if self.throttle_warnings.allows():
                await self.send_refusal(Refused(Why.TOO_FAST))
            return
        try:
            await self.client.handle(messages.parse(text_data))
        except Stale:
            pass  # A double tap or a late one needs no answer.
        except Refused as refusal:
            await self.send_refusal(refusal)

    async def voice_signal(self, event: dict[str, Any]) -> None:
        if self.client:
            await self.client.voice.forward(event["signal"])

    async def send(self, *args: Any, **kwargs: Any) -> None:
        # Daphne raises this for a page that has just gone, before it reports the disconnection.
        with suppress(Disconnected):
            await super().send(*args, **kwargs)

    async def send_refusal(self, refusal: Refused) -> None:
        await self.send(fragments.refusal(refusal, self.language))


def _known_language(wanted: str) -> str:
    return wanted if wanted in dict(settings.LANGUAGES) else str(settings.LANGUAGE_CODE)
