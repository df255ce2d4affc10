"""The WebSockets of a table, an event and a score pad. They read messages and write fragments."""

from collections.abc import Callable
from contextlib import ExitStack, suppress
from functools import partial
from typing import Any
from urllib.parse import parse_qsl

from autobahn.exception import Disconnected
from channels.consumer import get_handler_name
from channels.db import database_sync_to_async as in_database
from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.utils.crypto import constant_time_compare

from games.core.text import Refused, Stale
from lobby import logs, rooms
from lobby.events import opening
from lobby.live import clients, messages, pages
from lobby.live.events import EventSubject
from lobby.live.pads import PadSubject
from lobby.pads import opening as pads
from lobby.refusals import Why
from lobby.rendering import fragments
from lobby.rendering.events import Page, Viewer
from lobby.rendering.updates import PageUpdater


class PageConsumer(AsyncWebsocketConsumer):
    """What the socket of every page does."""

    scope: Any
    channel_layer: Any

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        self.query = dict(parse_qsl(scope["query_string"].decode("latin1"), keep_blank_values=True))
        self.language = _known_language(self.query.get("language", ""))
        # Channels skips `disconnect` when a handler raises, so subscriptions end here.
        with ExitStack() as self.subscriptions:
            await super().__call__(scope, receive, send)

    async def dispatch(self, message: Any) -> None:
        # Channels' own method visits another thread first, which costs more than a render.
        await getattr(self, get_handler_name(message))(message)

    async def send(self, *args: Any, **kwargs: Any) -> None:
        # Daphne raises this for a page that has just gone, before it reports the disconnection.
        with suppress(Disconnected):
            await super().send(*args, **kwargs)

    def subscribe(self, subject: pages.Subject, page: Page) -> Callable[[], None]:
        """Send that page's fragments. Return a function that sends them all again."""
        subscriber = pages.Subscriber(Viewer(self.scope["user"].pk, self.language, page), self.send)
        live = self.subscriptions.enter_context(pages.subscribed(subject, subscriber))
        return partial(live.send_all, subscriber)


class ReadOnlyConsumer(PageConsumer):
    """Its page acts over HTTP, so all that it sends here is a request for every fragment."""

    resend: Callable[[], None] | None = None

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        try:
            await super().__call__(scope, receive, send)
        finally:
            # The function refers back to this consumer, and a cycle would outlive the socket.
            self.resend = None

    async def connect(self) -> None:
        await self.accept()
        self.throttle = messages.Throttle(per_second=1, burst=5)
        subject = await in_database(self.find)(self.scope["url_route"]["kwargs"]["code"])
        if subject and not pages.is_full(subject):
            self.resend = self.subscribe(subject, Page.TV if "tv" in self.query else Page.MAIN)
        else:
            await self.close(clients.CLOSE_REFUSED)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if self.resend and self.throttle.allows():
            self.resend()

    def find(self, code: str) -> pages.Subject | None:
        """Return what the address names, if this socket may see it."""
        raise NotImplementedError


class EventConsumer(ReadOnlyConsumer):
    def find(self, code: str) -> EventSubject | None:
        event = opening.find(code)
        if event and constant_time_compare(self.query.get("key", ""), opening.key_of(event)):
            return EventSubject(event.pk)
        return None


class PadConsumer(ReadOnlyConsumer):
    def find(self, code: str) -> PadSubject | None:
        pad = pads.find(code)
        return PadSubject(pad.pk) if pad else None


class TableConsumer(PageConsumer):
    client: clients.Client | None = None

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        try:
            await super().__call__(scope, receive, send)
        finally:
            if client := self.client:
                # The client refers back to this consumer, and a cycle would outlive the socket.
                self.client = None
                await client.disconnect()

    async def connect(self) -> None:
        await self.accept()
        self.throttle = messages.Throttle(per_second=20, burst=60)
        # Joining a call of eight sends seven peers a dozen signals each, all at once.
        self.signal_throttle = messages.Throttle(per_second=20, burst=200)
        self.throttle_warnings = messages.Throttle(per_second=1, burst=1)
        room = await in_database(rooms.find)(self.scope["url_route"]["kwargs"]["code"])
        if not room or room.closed_at or not self.scope["user"].is_authenticated:
            await self.close(clients.CLOSE_AND_RELOAD)
            return
        logs.set_context(room.pk)
        page = PageUpdater(self.scope["user"].pk, self.language, in_parts="parts" in self.query)
        try:
            self.client = await clients.connect(self, room.pk, page)
        except Refused as refusal:
            if refusal.reason is Why.CLOSED:
                # The room has closed since it was found, and a reload leads to the next table.
                await self.close(clients.CLOSE_AND_RELOAD)
            else:
                await self.send_refusal(refusal)
                await self.close(clients.CLOSE_REFUSED)
            return
        await self.client.room.catch_up()
        await self.client.show()
        if room.event_id:
            self.subscribe(EventSubject(room.event_id), Page.TABLE)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if not (self.client and self.client.is_connected):
            return
        is_signal = messages.looks_like_signal(text_data)
        if not (self.signal_throttle if is_signal else self.throttle).allows():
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

    async def send_refusal(self, refusal: Refused) -> None:
        await self.send(fragments.refusal(refusal, self.language))


def _known_language(wanted: str) -> str:
    return wanted if wanted in dict(settings.LANGUAGES) else str(settings.LANGUAGE_CODE)
