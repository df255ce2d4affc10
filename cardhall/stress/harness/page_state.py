"""A simulated table page, with its socket and the history of what it showed."""

import asyncio
import json
import re
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import cycle

from websockets.exceptions import WebSocketException

from cardhall.stress.harness.ws_client import CountingSocket, open_socket

RECONNECT_SECONDS = 0.3
MIN_SEND_GAP_SECONDS = 0.055
"""This gap between a page's messages keeps the page under the hall's rate limit."""

_STATUS = re.compile(r'<div id="status"[^>]*data-step="([^"]*)"[^>]*data-phase="(\w+)"')
_HAND = re.compile(r'<section id="hand".*?</section>', re.DOTALL)


@dataclass(frozen=True)
class PageState:
    """What a page showed at one time."""

    prompt_id: str = ""
    is_asked: bool = False
    is_settled: bool = False
    faces: tuple[str, ...] = ()
    """The faces are sorted."""

    @property
    def hand_number(self) -> int:
        return int(self.prompt_id.partition(".")[0])


class Page:
    def __init__(self, code: str, session_key: str, ports: Sequence[int]) -> None:
        """Use the first of `ports` to connect, and the next one after each drop."""
        self.path, self.session_key, self.ports = f"/ws/t/{code}/?parts", session_key, cycle(ports)
        self.socket: CountingSocket | None = None
        self.states = [PageState()]
        self.received_at = self.sent_at = 0.0
        self.drops = self.refusals = self.prompts = 0
        self.last_message = ""
        self.on_change: Callable[[], None] = lambda: None

    @property
    def state(self) -> PageState:
        return self.states[-1]

    async def stay_connected(self) -> None:
        while True:
            with suppress(OSError, WebSocketException):
                socket = await open_socket(next(self.ports), self.path, self.session_key)
                try:
                    async for message in socket:
                        self.socket = socket
                        self._on_message(str(message))
                finally:
                    socket.transport.abort()
            self.socket = None
            self.drops += 1
            self.on_change()
            await asyncio.sleep(RECONNECT_SECONDS)

    async def wait_to_send(self) -> None:
        """Wait until another message may be sent."""
        await asyncio.sleep(self.sent_at + MIN_SEND_GAP_SECONDS - time.perf_counter())

    async def send(self, **fields: str) -> None:
        """Send a message, which is lost if the page is offline."""
        self.sent_at = time.perf_counter()
        if self.socket:
            with suppress(WebSocketException):
                await self.socket.send(json.dumps(fields))

    def _on_message(self, message: str) -> None:
        self.received_at, self.last_message = time.perf_counter(), message
        self.refusals += 'class="notice refused"' in message
        self.prompts += '<section id="prompt"' in message
        now = self.state
        prompt_id, is_asked, is_settled = now.prompt_id, now.is_asked, now.is_settled
        if status := _STATUS.search(message):
            prompt_id, is_settled = status[1], status[2] == "settle"
            is_asked = "data-asked" in status[0]
        held = _HAND.search(message)
        faces = tuple(sorted(re.findall(r'data-face="(\w+)"', held[0]))) if held else now.faces
        if (state := PageState(prompt_id, is_asked, is_settled, faces)) != now:
            self.states.append(state)
        self.on_change()
