"""`LivePages`, which keeps the pages of one event or score pad up to date in this process.

Changes that come in a rush are shown together, so the work does not grow with their number.
"""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, Protocol

from asgiref.sync import sync_to_async
from channels.db import database_sync_to_async as in_database

from lobby.live import broadcast, table_thread
from lobby.live.tasks import spawn
from lobby.rendering import diff, fragments
from lobby.rendering.events import Fragments, Page, Viewer

logger = logging.getLogger(__name__)

POLL_SECONDS = 5
"""A subject's version is read this often, which makes up for an announcement that was lost."""
RETRY_SECONDS = 1
REST_SECONDS = 0.05
MAX_SOCKETS = 1500


class Renderer(Protocol):
    """Renders one version of a subject, and makes no query."""

    @property
    def advance_at(self) -> float | None:
        """Return when the subject has something to do, and so should be read again."""

    def render(self, viewer: Viewer) -> Fragments: ...


class Subject(Protocol):
    """What the pages show."""

    @property
    def group(self) -> str:
        """Return the name under which its changes are announced."""

    def read(self, known: Any) -> Renderer:
        """Return a renderer of the latest version, which is `known` itself if nothing changed."""


class Subscriber:
    """A socket that is sent a subject's fragments."""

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


class LivePages:
    def __init__(self, subject: Subject) -> None:
        self.subject = subject
        self.loop = asyncio.get_running_loop()
        self.subscribers: set[Subscriber] = set()
        self.renderer: Renderer | None = None
        self._woken = asyncio.Event()
        self._tasks = [spawn(self._run())]
        if broadcast.has_other_processes():
            self._tasks.append(spawn(broadcast.listen(subject.group, self.on_change)))

    def on_change(self, *announced: object) -> None:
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
                logger.exception("The pages of %s could not be shown", self.subject.group)
            await asyncio.sleep(REST_SECONDS)
            # Python 3.11's `wait_for` would lose a cancellation that comes together with a change.
            with suppress(TimeoutError):
                async with asyncio.timeout(self._seconds_to_wait()):
                    await self._woken.wait()

    async def _catch_up(self) -> None:
        self.renderer = await in_database(self.subject.read)(self.renderer)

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
        due = self.renderer.advance_at if self.renderer else 0
        return (
            POLL_SECONDS
            if due is None
            else min(POLL_SECONDS, max(RETRY_SECONDS, due - time.time()))
        )


live_pages: dict[str, LivePages] = {}
"""The key is a subject's group."""


def is_full(subject: Subject) -> bool:
    live = live_pages.get(subject.group)
    return bool(live and len(live.subscribers) >= MAX_SOCKETS)


@contextmanager
def subscribed(subject: Subject, subscriber: Subscriber) -> Iterator[LivePages]:
    """Keep the subscriber up to date. A subject is live from its first subscriber to its last."""
    if subject.group not in live_pages:
        live_pages[subject.group] = LivePages(subject)
    live = live_pages[subject.group]
    live.subscribers.add(subscriber)
    live.send_all(subscriber)
    try:
        yield live
    finally:
        live.subscribers.remove(subscriber)
        if not live.subscribers:
            live_pages.pop(subject.group).stop()


def announce(subject: Subject) -> None:
    """Pass a committed change from its thread to the live pages, and to other processes."""
    if live := live_pages.get(subject.group):
        table_thread.call_on_loop(live.loop, live.on_change)
    broadcast.announce(subject.group, 0)


def _render(renderer: Renderer, viewers: set[Viewer]) -> dict[Viewer, Fragments]:
    return {viewer: renderer.render(viewer) for viewer in viewers}
