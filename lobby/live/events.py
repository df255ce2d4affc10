"""`LiveEvent`, which keeps the pages of one event up to date in this process.

Changes that come in a rush are shown together, so the work does not grow with their number.
"""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import Context
from typing import Any

from asgiref.sync import sync_to_async
from channels.db import database_sync_to_async as in_database
from django.dispatch import receiver

from lobby import signals
from lobby.events import kinds
from lobby.live import broadcast
from lobby.live.tasks import spawn
from lobby.rendering import diff, fragments
from lobby.rendering.events import Fragments, Page, Renderer, Viewer

logger = logging.getLogger(__name__)

POLL_SECONDS = 5
"""An event's version is read this often, which makes up for an announcement that was lost."""
RETRY_SECONDS = 1
REST_SECONDS = 0.05
MAX_SOCKETS = 1500


class Subscriber:
    """A socket that is sent an event's fragments."""

    def __init__(self, viewer: Viewer, send: Callable[[str], Awaitable[None]]) -> None:
        self.viewer, self.send = viewer, send
        self.sent: Fragments = {}
        self.shown: Renderer | None = None

    async def show(self, renderer: Renderer, page: Fragments) -> None:
        changed = diff.changed_html(self.sent, page, in_parts=True)
        # The server's time marks a full page. A table's own socket already sends it.
        if not self.sent and self.viewer.page is not Page.TABLE:
            changed += fragments.server_time()
        self.sent, self.shown = page, renderer
        if changed:
            await self.send(changed)


class LiveEvent:
    def __init__(self, event_id: int) -> None:
        self.id = event_id
        self.loop = asyncio.get_running_loop()
        self.subscribers: set[Subscriber] = set()
        self.renderer: Renderer | None = None
        self._woken = asyncio.Event()
        self._tasks = [spawn(self._run())]
        if broadcast.has_other_processes():
            self._tasks.append(spawn(broadcast.listen_to(_group(event_id), self.on_change)))

    def on_change(self, version: int = 0) -> None:
        self._woken.set()

    def send_all(self, subscriber: Subscriber) -> None:
        """Have the subscriber sent every fragment, as it is now."""
        subscriber.sent, subscriber.shown = {}, None
        self.on_change()

    def stop(self) -> None:
        for task in self._tasks:
            task.cancel()

    async def _run(self) -> None:
        while True:
            self._woken.clear()
            try:
                await self._catch_up()
                await self._fan_out()
            except Exception:
                logger.exception("Event %s could not be shown", self.id)
            await asyncio.sleep(REST_SECONDS)
            with suppress(TimeoutError):
                await asyncio.wait_for(self._woken.wait(), self._seconds_to_wait())

    async def _catch_up(self) -> None:
        known = self.renderer.snapshot if self.renderer else None
        latest = await in_database(kinds.read_advanced)(self.id, known)
        if latest is not known:
            self.renderer = Renderer(latest)

    async def _fan_out(self) -> None:
        renderer = self.renderer
        assert renderer
        behind = [each for each in self.subscribers if each.shown is not renderer]
        if not behind:
            return
        # Rendering has a thread of its own, so that moves at the tables do not wait for it.
        render = sync_to_async(_render, thread_sensitive=False)
        pages = await render(renderer, {each.viewer for each in behind})
        for subscriber in behind:
            if subscriber in self.subscribers:
                await subscriber.show(renderer, pages[subscriber.viewer])
                await asyncio.sleep(0)

    def _seconds_to_wait(self) -> float:
        due = self.renderer.snapshot.advance_at if self.renderer else 0
        return (
            POLL_SECONDS
            if due is None
            else min(POLL_SECONDS, max(RETRY_SECONDS, due - time.time()))
        )


live_events: dict[int, LiveEvent] = {}


def is_full(event_id: int) -> bool:
    return event_id in live_events and len(live_events[event_id].subscribers) >= MAX_SOCKETS


@contextmanager
def subscribed(event_id: int, subscriber: Subscriber) -> Iterator[LiveEvent]:
    """Keep the subscriber up to date. An event is live from its first subscriber to its last."""
    if event_id not in live_events:
        live_events[event_id] = LiveEvent(event_id)
    event = live_events[event_id]
    event.subscribers.add(subscriber)
    event.send_all(subscriber)
    try:
        yield event
    finally:
        event.subscribers.remove(subscriber)
        if not event.subscribers:
            live_events.pop(event_id).stop()


@receiver(signals.event_changed)
def on_event_changed(event_id: int, **kwargs: Any) -> None:
    """Pass a committed change from its thread to the live event, and to other processes."""
    if event := live_events.get(event_id):
        # The loop is closed while the server shuts down, when there is nobody left to tell.
        with suppress(RuntimeError):
            event.loop.call_soon_threadsafe(event.on_change, context=Context())
    broadcast.announce_to(_group(event_id), 0)


def _render(renderer: Renderer, viewers: set[Viewer]) -> dict[Viewer, Fragments]:
    return {viewer: renderer.render(viewer) for viewer in viewers}


def _group(event_id: int) -> str:
    return f"event.{event_id}"
