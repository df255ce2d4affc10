"""One socket's coach. It thinks in a worker, so its fragment follows the others."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial
from typing import Any

from games.core.coaching import Coaching, Decision, Verdict
from games.core.game import AnyGame
from games.core.views import View
from lobby import workers
from lobby.rendering import fragments
from lobby.table.snapshot import Snapshot

logger = logging.getLogger(__name__)


class Coach:
    def __init__(self, player_id: int, language: str, send: Callable[[str], Awaitable[None]]):
        self.player_id, self.language, self.send = player_id, language, send
        self.topic: object = None
        self.task: asyncio.Task[None] | None = None
        self.judged: tuple[Decision, Verdict | None] | None = None

    def follow(self, snapshot: Snapshot) -> None:
        """Speak afresh if there is something new to speak of."""
        if not snapshot.game.traits.coach:
            return
        room, mine = snapshot.public, snapshot.shown_to(self.player_id)
        think: partial[Any] | None = None
        if mine and (bot := snapshot.bot_watched_by(self.player_id)):
            if mine.bot_chose:
                think = partial(workers.explain, snapshot.game, mine.bot_chose, bot.level)
        elif mine and mine.view and room.coach.is_on:
            think = partial(self._consult, snapshot.game, mine.view, mine.chose)
        topic = (think and think.args, bool(mine), room.coach.is_on, room.host_id, room.in_play)
        if topic != self.topic:
            self.stop()
            self.topic = topic
            self.task = asyncio.create_task(self._speak(snapshot, think))

    def stop(self) -> None:
        """Drop what is being thought, and forget what was said."""
        if self.task:
            self.task.cancel()
        self.topic = self.task = None

    async def _consult(self, game: AnyGame, view: View, chose: Decision | None) -> Coaching | None:
        said = await workers.consult(game, view)
        if not (said and chose) or said.verdict:
            return said
        if not self.judged or self.judged[0] != chose:
            self.judged = chose, await workers.assess(game, chose)
        return replace(said, verdict=self.judged[1])

    async def _speak(
        self, snapshot: Snapshot, think: Callable[[], Awaitable[Coaching | None]] | None
    ) -> None:
        said = await think() if think else None
        try:
            await self.send(fragments.coach(snapshot, self.player_id, self.language, said))
        except Exception:
            logger.exception("The coach of room %s could not be sent", snapshot.room_id)
