"""A player's page: its socket, and what it shows."""

import asyncio
import json
import re
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import cycle

from websockets.exceptions import WebSocketException

from cardhall.stress.ws_client import Wire, open_wire

RECONNECT_AFTER = 0.3
LEAST_GAP = 0.055
"""Seconds between a page's messages, which keeps it under the hall's limit."""

_STATUS = re.compile(r'<div id="status"[^>]*data-step="([^"]*)"[^>]*data-phase="(\w+)"')
_HAND = re.compile(r'<section id="hand".*?</section>', re.DOTALL)


@dataclass(frozen=True)
class Sight:
    """What a page showed at one time."""

    prompt_id: str = ""
    is_asked: bool = False
    is_settled: bool = False
    faces: tuple[str, ...] = ()
    """Sorted."""

    @property
    def hand_number(self) -> int:
        return int(self.prompt_id.partition(".")[0])


class Page:
    def __init__(self, code: str, session_key: str, ports: Sequence[int]) -> None:
        """It opens at the first port, and after a drop tries each in turn."""
        self.path, self.session_key, self.ports = f"/ws/t/{code}/?parts", session_key, cycle(ports)
        self.wire: Wire | None = None
        self.sights = [Sight()]
        self.heard_at = self.sent_at = 0.0
        self.drops = self.refusals = self.prompts = 0
        self.last_message = ""
        self.on_change: Callable[[], None] = lambda: None

    @property
    def sight(self) -> Sight:
        return self.sights[-1]

    async def stay_open(self) -> None:
        while True:
            with suppress(OSError, WebSocketException):
                wire = await open_wire(next(self.ports), self.path, self.session_key)
                try:
                    async for message in wire:
                        self.wire = wire
                        self._show(str(message))
                finally:
                    wire.transport.abort()
            self.wire = None
            self.drops += 1
            self.on_change()
            await asyncio.sleep(RECONNECT_AFTER)

    async def rest(self) -> None:
        """Until another message may be sent."""
        await asyncio.sleep(self.sent_at + LEAST_GAP - time.perf_counter())

    async def send(self, **fields: str) -> None:
        """Lost if the page is offline."""
        self.sent_at = time.perf_counter()
        if self.wire:
            with suppress(WebSocketException):
                await self.wire.send(json.dumps(fields))

    def _show(self, message: str) -> None:
        self.heard_at, self.last_message = time.perf_counter(), message
        self.refusals += 'class="notice refused"' in message
        self.prompts += '<section id="prompt"' in message
        now = self.sight
        prompt_id, is_asked, is_settled = now.prompt_id, now.is_asked, now.is_settled
        if status := _STATUS.search(message):
            prompt_id, is_settled = status[1], status[2] == "settle"
            is_asked = "data-asked" in status[0]
        held = _HAND.search(message)
        faces = tuple(sorted(re.findall(r'data-face="(\w+)"', held[0]))) if held else now.faces
        if (sight := Sight(prompt_id, is_asked, is_settled, faces)) != now:
            self.sights.append(sight)
        self.on_change()
