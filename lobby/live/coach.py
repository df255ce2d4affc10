"""One client's coach. It thinks in a worker, so its fragment is sent after the others."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

from accounts.coach_timing import CoachTiming
from games.ai import jobs
from games.core.coaching import Advice, Coaching, Decision, Verdict
from games.core.moves import Allowance
from games.core.views import View
from lobby import workers
from lobby.rendering import fragments
from lobby.table.snapshot import Private, Snapshot

logger = logging.getLogger(__name__)
T = TypeVar("T")


class Coach:
    def __init__(self, player_id: int, language: str, send: Callable[[str], Awaitable[None]]):
        self.player_id, self.language, self.send = player_id, language, send
        self.inputs: object = None
        """This holds everything on which the last fragment depended."""
        self.task: asyncio.Task[None] | None = None
        self.last_verdict: tuple[Decision, Verdict | None] | None = None
        self.last_played: tuple[Decision, Advice | None] | None = None

    def on_snapshot(self, snapshot: Snapshot) -> None:
        """Begin a new fragment, if anything that it depends on has changed."""
        if not snapshot.game.traits.coach:
            return
        room, mine = snapshot.public, snapshot.shown_to(self.player_id)
        timing = snapshot.coach_timing_for(self.player_id)
        ask = self._question(snapshot, mine, timing) if mine else None
        setting = timing, room.coach.is_on, room.host_id
        inputs = (ask and ask.args, bool(mine), setting, room.in_play)
        if inputs != self.inputs:
            self.stop()
            self.inputs = inputs
            self.task = asyncio.create_task(self._send_fragment(snapshot, ask))

    def stop(self) -> None:
        """Cancel the fragment in progress, and make the next snapshot begin a new one."""
        if self.task:
            self.task.cancel()
        self.inputs = self.task = None

    def _question(
        self, snapshot: Snapshot, mine: Private, timing: CoachTiming
    ) -> partial[Any] | None:
        """Return the call that finds what this viewer may be told, if they may be told anything."""
        game_id, last = snapshot.game.id, mine.last_decision
        if bot := snapshot.bot_watched_by(self.player_id):
            played = mine.last_bot_decision
            return partial(_run, jobs.commentary, game_id, played, bot.level) if played else None
        if mine.view and timing is CoachTiming.BEFORE:
            # Between the turns of a demo's shown seat, its last move stays up to be read.
            if mine.last_bot_decision and not mine.view.prompt and snapshot.public.in_play:
                level = snapshot.game.traits.coach
                return partial(self._recall, game_id, mine.view, mine.last_bot_decision, level)
            return partial(self._advise, game_id, mine.view, last)
        if last and timing is CoachTiming.AFTER:
            return partial(self._judge, game_id, last)
        return None

    async def _advise(self, game_id: str, view: View, last: Decision | None) -> Coaching | None:
        if not (coaching := await _run(jobs.coaching, game_id, view)):
            return None
        # A game's own verdict is replaced, because only the table knows who made the last move.
        return replace(coaching, verdict=await self._verdict(game_id, last) if last else None)

    async def _recall(
        self, game_id: str, view: View, last: Decision, level: str
    ) -> Coaching | None:
        if not (coaching := await self._advise(game_id, view, None)):
            return None
        if not self.last_played or self.last_played[0] != last:
            told = await _run(jobs.commentary, game_id, last, level)
            self.last_played = last, told.played if told else None
        return replace(coaching, played=self.last_played[1])

    async def _judge(self, game_id: str, last: Decision) -> Coaching:
        verdict = await self._verdict(game_id, last)
        # The reasons for a claim may name the move that is to follow it, which would be advice.
        if verdict and _is_claim(last):
            verdict = replace(verdict, reasons=())
        return Coaching((), verdict=verdict)

    async def _verdict(self, game_id: str, last: Decision) -> Verdict | None:
        if not self.last_verdict or self.last_verdict[0] != last:
            self.last_verdict = last, await _run(jobs.verdict, game_id, last)
        return self.last_verdict[1]

    async def _send_fragment(
        self, snapshot: Snapshot, ask: Callable[[], Awaitable[Coaching | None]] | None
    ) -> None:
        coaching = await ask() if ask else None
        try:
            await self.send(fragments.coach(snapshot, self.player_id, self.language, coaching))
        except Exception:
            logger.exception("The coach of room %s could not be sent", snapshot.room_id)


def _is_claim(decision: Decision) -> bool:
    asked = decision.view.prompt
    return bool(asked and asked.allowance is Allowance.CLAIM and decision.action != asked.default)


async def _run(job: Callable[..., T], *args: object) -> T | None:
    return await workers.run(partial(job, *args), workers.Priority.COACH)
