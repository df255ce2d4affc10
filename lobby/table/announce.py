"""Telling every process that a room changed. A message carries no state, and may be lost."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer

logger = logging.getLogger(__name__)

Fallback = Callable[[int, int], Awaitable[None]]

_server: tuple[asyncio.AbstractEventLoop, Fallback] | None = None


def room_group(room_id: int) -> str:
    return f"room.{room_id}"


def room_changed(room_id: int, version: int) -> None:
    if _server and _server[0].is_running():
        asyncio.run_coroutine_threadsafe(_send(room_id, version, _server[1]), _server[0])
    else:
        async_to_sync(_send)(room_id, version, None)


def send_from_this_loop(fallback: Fallback) -> None:
    """So that the database thread never waits for Redis. `fallback` hears what Redis does not."""
    global _server
    _server = asyncio.get_running_loop(), fallback


async def _send(room_id: int, version: int, fallback: Fallback | None) -> None:
    layer = get_channel_layer()
    assert layer
    message = {"type": "room.changed", "version": version}
    try:
        await asyncio.wait_for(layer.group_send(room_group(room_id), message), timeout=3)
    except Exception as error:
        # The change is stored, and other processes catch up at their next heartbeat.
        logger.warning("Could not announce a change of room %s: %r", room_id, error)
        if fallback:
            await fallback(room_id, version)
