"""Telling other processes, over the channel layer, that a room or an event has a new version.

An announcement carries no state and may be lost, since the heartbeat also catches rooms up.
"""

import asyncio
import logging
import secrets
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from asgiref.sync import async_to_sync
from channels.layers import InMemoryChannelLayer, get_channel_layer

from lobby.live import table_thread
from lobby.live.tasks import spawn

logger = logging.getLogger(__name__)

OnVersion = Callable[[int, bool], object]
"""It is given a version, and whether the change to it was of moves alone."""

SEND_TIMEOUT_SECONDS = 3
RETRY_SECONDS = 1

_ORIGIN = secrets.token_hex(6)
"""This marks the announcements of this process, which it ignores when the layer echoes them."""
_server_loop: asyncio.AbstractEventLoop | None = None


def has_other_processes() -> bool:
    """Return whether the channel layer reaches beyond this process."""
    return not isinstance(get_channel_layer(), InMemoryChannelLayer)


def room_group(room_id: int) -> str:
    return f"room.{room_id}"


def announce(group: str, version: int, is_only_moves: bool = False) -> None:
    """Announce a version, from any thread but the event loop's."""
    if not has_other_processes():
        return
    message = {"type": "room.changed", "version": version, "origin": _ORIGIN}
    message["is_only_moves"] = is_only_moves
    if _server_loop and _server_loop.is_running():
        # The event loop does the sending, so that the table thread never waits for Redis.
        table_thread.call_on_loop(_server_loop, lambda: spawn(_send(group, message)))
    else:
        async_to_sync(_send)(group, message)


async def listen(group: str, on_version: OnVersion) -> None:
    """Call `on_version` with each version that another process announces, until cancelled.

    It is also called with 0 on subscribing, because a version may have been missed until then.
    """
    global _server_loop
    _server_loop = asyncio.get_running_loop()
    while True:
        try:
            await _receive(group, on_version)
        except Exception as error:
            logger.warning("Could not listen for changes of %s: %r", group, error)
        await asyncio.sleep(RETRY_SECONDS)


async def _receive(group: str, on_version: OnVersion) -> None:
    layer: Any = get_channel_layer()
    channel = await layer.new_channel()
    # The Redis layer frees a channel only when a `receive` on it is cancelled.
    receiving = spawn(_forward(layer, channel, on_version))
    try:
        await layer.group_add(group, channel)
        on_version(0, False)
        await receiving
    finally:
        receiving.cancel()
        # If Redis is down, the layer has forgotten the membership before it raises.
        with suppress(Exception):
            await layer.group_discard(group, channel)


async def _forward(layer: Any, channel: str, on_version: OnVersion) -> None:
    while True:
        message = await layer.receive(channel)
        if message.get("origin") != _ORIGIN:
            on_version(message["version"], message.get("is_only_moves", False))


async def _send(group: str, message: dict[str, object]) -> None:
    layer: Any = get_channel_layer()
    try:
        async with asyncio.timeout(SEND_TIMEOUT_SECONDS):
            await layer.group_send(group, message)
    except Exception as error:
        # The change is stored, and other processes catch up at their next heartbeat.
        logger.warning("Could not announce a change of %s: %r", group, error)
