"""One socket's part in a table's voice. The hall passes on signals, and never carries sound.

A peer is a socket, named by its lease. Only those who have a seat may join.
"""

import logging
from collections.abc import Awaitable, Callable
from typing import Any

from games.core.inputs import Json
from games.core.text import Refused, Stale
from lobby.live import ice
from lobby.live.messages import Signal
from lobby.refusals import Why
from lobby.rendering import fragments
from lobby.table.snapshot import Snapshot

logger = logging.getLogger(__name__)


class Voice:
    def __init__(
        self,
        layer: Any,
        channel: str,
        room_id: int,
        player_id: int,
        peer: int,
        send: Callable[[str], Awaitable[None]],
    ) -> None:
        self.layer, self.channel, self.send = layer, channel, send
        self.room_id, self.player_id, self.peer = room_id, player_id, peer
        self.has_joined = False

    async def handle(self, signal: Signal, snapshot: Snapshot) -> None:
        """Act on a signal from this socket's own page."""
        if signal.kind == "leave":
            await self.leave()
        elif not snapshot.seat_of(self.player_id):
            raise Refused(Why.NOT_SEATED)
        elif signal.kind == "join":
            self.has_joined = True
            for group in (self._group(), self._group(self.peer)):
                await self.layer.group_add(group, self.channel)
            await self._relay("hello")
        elif self.has_joined:
            await self._relay(signal.kind, signal.to, signal.data)
        else:
            raise Stale

    async def forward(self, signal: Json) -> None:
        """Send this socket's page a signal from another socket."""
        if self.has_joined and signal["from"] != self.peer:
            opens_a_call = signal["kind"] in ("hello", "offer")
            servers = {"servers": ice.servers(self.player_id)} if opens_a_call else {}
            await self.send(fragments.signal(signal | {"me": self.peer} | servers))

    async def on_snapshot(self, snapshot: Snapshot) -> None:
        if self.has_joined and not snapshot.seat_of(self.player_id):
            await self.leave()

    async def leave(self) -> None:
        if not self.has_joined:
            return
        self.has_joined = False
        try:
            for group in (self._group(), self._group(self.peer)):
                await self.layer.group_discard(group, self.channel)
            await self._relay("bye")
        except Exception as error:
            # The others hang up by themselves when this seat goes offline.
            logger.warning("Could not leave the voice of room %s: %r", self.room_id, error)

    async def _relay(self, kind: str, to: int | None = None, data: str = "") -> None:
        signal = {"kind": kind, "from": self.peer, "player": self.player_id, "data": data}
        await self.layer.group_send(self._group(to), {"type": "voice.signal", "signal": signal})

    def _group(self, peer: int | None = None) -> str:
        """Return a peer's group. Its name holds the room, so that no signal can leave the room."""
        return f"voice.{self.room_id}.{'all' if peer is None else peer}"
