"""Telling every process that something changed. A message carries no state, and may be lost."""

import asyncio
import logging
from typing import Any

from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer

logger = logging.getLogger(__name__)

_loop: asyncio.AbstractEventLoop | None = None


def room_group(room_id: int) -> str:
    return f"room.{room_id}"


def player_group(player_id: int) -> str:
    return f"player.{player_id}"


def room_changed(room_id: int, version: int) -> None:
    _send(room_group(room_id), {"type": "room.changed", "version": version})


def account_changed(player_id: int) -> None:
    _send(player_group(player_id), {"type": "account.changed"})


def send_from_this_loop() -> None:
    """Hand messages to the server's loop, so that the database thread never waits for Redis."""
    global _loop
    _loop = asyncio.get_running_loop()


def _send(group: str, message: dict[str, Any]) -> None:
    if _loop and _loop.is_running():
        asyncio.run_coroutine_threadsafe(_group_send(group, message), _loop)
    else:
        async_to_sync(_group_send)(group, message)


async def _group_send(group: str, message: dict[str, Any]) -> None:
    layer = get_channel_layer()
    assert layer
    try:
        await asyncio.wait_for(layer.group_send(group, message), timeout=3)
    except Exception as error:
        # The change is stored, and sockets catch up from the database at the next pulse.
        logger.warning("Could not announce to %s: %r", group, error)
