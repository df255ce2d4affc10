"""One socket's coach. It thinks in a worker, so its fragment follows the others."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from games.values import View
from lobby.live import fragments, workers
from lobby.table.snapshot import Snapshot

logger = logging.getLogger(__name__)


class Coach:
    def __init__(self, player_id: int, language: str, send: Callable[[str], Awaitable[None]]):
        self.player_id, self.language, self.send = player_id, language, send
        self.topic: object = None
        self.task: asyncio.Task[None] | None = None

    def follow(self, snapshot: Snapshot) -> None:
        """Speak afresh if there is something new to speak of."""
        if not snapshot.game.traits.coach:
            return
        room, mine = snapshot.public, snapshot.shown_to(self.player_id)
        view = mine.view if mine and room.coach.is_on else None
        topic = (view, room.coach.is_on, room.host_id)
        if topic != self.topic:
            self.stop()
            self.topic = topic
            self.task = asyncio.create_task(self._speak(snapshot, view))

    def stop(self) -> None:
        """Drop what is being thought, and forget what was said."""
        if self.task:
            self.task.cancel()
        self.topic = self.task = None

    async def _speak(self, snapshot: Snapshot, view: View | None) -> None:
        said = await workers.consult(snapshot.game, view) if view else None
        try:
            await self.send(fragments.coach(snapshot, self.player_id, self.language, said))
        except Exception:
            logger.exception("The coach of room %s could not be sent", snapshot.room_id)
