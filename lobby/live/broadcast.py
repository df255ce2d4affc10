"""Telling every process that a room changed. A message carries no state, and may be lost."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextvars import Context

from asgiref.sync import async_to_sync
from channels.layers import InMemoryChannelLayer, get_channel_layer

logger = logging.getLogger(__name__)

Fallback = Callable[[int, int], Awaitable[None]]

_server: tuple[asyncio.AbstractEventLoop, Fallback] | None = None
_telling: set[asyncio.Task[None]] = set()


def room_group(room_id: int) -> str:
    return f"room.{room_id}"


def room_changed(room_id: int, version: int) -> None:
    if _server and _server[0].is_running():
        # In a context of its own: this thread's would make the task a part of the call in progress.
        _server[0].call_soon_threadsafe(_begin, room_id, version, _server[1], context=Context())
    else:
        async_to_sync(_send)(room_id, version)


def send_from_this_loop(fallback: Fallback) -> None:
    """So that the database thread never waits for Redis. `fallback` tells the sockets here."""
    global _server
    _server = asyncio.get_running_loop(), fallback


def _begin(room_id: int, version: int, tell_own: Fallback) -> None:
    task = asyncio.create_task(_tell_all(room_id, version, tell_own))
    _telling.add(task)
    task.add_done_callback(_telling.discard)


async def _tell_all(room_id: int, version: int, tell_own: Fallback) -> None:
    await tell_own(room_id, version)
    # A layer in memory reaches no other process.
    if not isinstance(get_channel_layer(), InMemoryChannelLayer):
        await _send(room_id, version)


async def _send(room_id: int, version: int) -> None:
    layer = get_channel_layer()
    assert layer
    message = {"type": "room.changed", "version": version}
    try:
        await asyncio.wait_for(layer.group_send(room_group(room_id), message), timeout=3)
    except Exception as error:
        # The change is stored, and other processes catch up at their next heartbeat.
        logger.warning("Could not announce a change of room %s: %r", room_id, error)
