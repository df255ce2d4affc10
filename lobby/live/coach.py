"""One client's coach. It thinks in a worker, so its fragment is sent after the others."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

from games.ai import jobs
from games.core.coaching import Coaching, Decision, Verdict
from games.core.views import View
from lobby import workers
from lobby.rendering import fragments
from lobby.table.snapshot import Snapshot

logger = logging.getLogger(__name__)
T = TypeVar("T")


class Coach:
    def __init__(self, player_id: int, language: str, send: Callable[[str], Awaitable[None]]):
        self.player_id, self.language, self.send = player_id, language, send
        self.inputs: object = None
        """This holds everything on which the last fragment depended."""
        self.task: asyncio.Task[None] | None = None
        self.last_verdict: tuple[Decision, Verdict | None] | None = None

    def on_snapshot(self, snapshot: Snapshot) -> None:
        """Begin a new fragment, if anything that it depends on has changed."""
        if not snapshot.game.traits.coach:
            return
        room, mine, game_id = snapshot.public, snapshot.shown_to(self.player_id), snapshot.game.id
        ask: partial[Any] | None = None
        if mine and (bot := snapshot.bot_watched_by(self.player_id)):
            if mine.last_bot_decision:
                ask = partial(_run, jobs.commentary, game_id, mine.last_bot_decision, bot.level)
        elif mine and mine.view and room.coach.is_on:
            ask = partial(self._advise, game_id, mine.view, mine.last_decision)
        inputs = (ask and ask.args, bool(mine), room.coach.is_on, room.host_id, room.in_play)
        if inputs != self.inputs:
            self.stop()
            self.inputs = inputs
            self.task = asyncio.create_task(self._send_fragment(snapshot, ask))

    def stop(self) -> None:
        """Cancel the fragment in progress, and make the next snapshot begin a new one."""
        if self.task:
            self.task.cancel()
        self.inputs = self.task = None

    async def _advise(self, game_id: str, view: View, last: Decision | None) -> Coaching | None:
        coaching = await _run(jobs.coaching, game_id, view)
        if not (coaching and last) or coaching.verdict:
            return coaching
        if not self.last_verdict or self.last_verdict[0] != last:
            self.last_verdict = last, await _run(jobs.verdict, game_id, last)
        return replace(coaching, verdict=self.last_verdict[1])

    async def _send_fragment(
        self, snapshot: Snapshot, ask: Callable[[], Awaitable[Coaching | None]] | None
    ) -> None:
        coaching = await ask() if ask else None
        try:
            await self.send(fragments.coach(snapshot, self.player_id, self.language, coaching))
        except Exception:
            logger.exception("The coach of room %s could not be sent", snapshot.room_id)


async def _run(job: Callable[..., T], *args: object) -> T | None:
    return await workers.run(partial(job, *args), workers.Priority.COACH)
