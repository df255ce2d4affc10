"""One client's coach. It thinks in workers, so its fragment is sent after the others: at once with
the expert's advice, and again when the master has searched.
"""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from dataclasses import replace
from functools import partial

from accounts.coach_timing import CoachTiming
from games.ai import jobs
from games.core.coaching import Advice, Coaching, Decision
from games.core.game import AnyGame
from games.core.moves import Allowance
from games.core.traits import MASTER
from games.core.views import View
from lobby import searches
from lobby.live import coach_jobs
from lobby.live.verdicts import Verdicts
from lobby.rendering import fragments
from lobby.table.snapshot import Private, Snapshot

logger = logging.getLogger(__name__)

Answers = AsyncIterator[Coaching | None]
"""Each answer replaces the one before."""


class Coach:
    def __init__(self, player_id: int, language: str, send: Callable[[str], Awaitable[None]]):
        self.player_id, self.language, self.send = player_id, language, send
        self.inputs: object = None
        """This holds everything on which the last fragment depended."""
        self.task: asyncio.Task[None] | None = None
        self.verdicts = Verdicts()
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
            self.task = asyncio.create_task(self._send_fragments(snapshot, ask))

    def stop(self) -> None:
        """Cancel the fragment in progress, and make the next snapshot begin a new one."""
        if self.task:
            self.task.cancel()
        self.inputs = self.task = None

    def _question(
        self, snapshot: Snapshot, mine: Private, timing: CoachTiming
    ) -> partial[Answers] | None:
        """Return the call that finds what this viewer may be told, if they may be told anything."""
        game, last = snapshot.game, mine.last_decision
        if bot := snapshot.bot_watched_by(self.player_id):
            played = mine.last_bot_decision
            return partial(_comment, game, played, bot.level) if played else None
        if mine.view and timing is CoachTiming.BEFORE:
            # Between the turns of a demo's shown seat, its last move stays up to be read.
            if mine.last_bot_decision and not mine.view.prompt and snapshot.public.in_play:
                return partial(self._recall, game, mine.view, mine.last_bot_decision)
            # A demo's advice must be the move that its expert then makes.
            seat = snapshot.seat_of(self.player_id)
            return partial(self._advise, game, mine.view, last, bool(seat and not seat.autopilot))
        if last and timing is CoachTiming.AFTER:
            return partial(self._judge, game, last)
        return None

    async def _advise(
        self, game: AnyGame, view: View, last: Decision | None, may_search: bool
    ) -> Answers:
        judging = self.verdicts.on(game, last) if last else None
        if not (coaching := await coach_jobs.run(jobs.coaching, game.id, view)):
            yield None
            return
        # A game's own verdict is replaced, because only the table knows who made the last move.
        coaching = replace(coaching, verdict=None)
        if coaching.options:
            self.verdicts.note_advice(view, is_searched=False)
        if judging:
            if searches.is_ready(game) and not judging.done():
                yield coaching
            coaching = replace(coaching, verdict=await judging)
        yield coaching
        is_asked = may_search and coaching.options and view.prompt and view.prompt.default
        if is_asked and (options := await coach_jobs.search(game, jobs.searched_options, view)):
            self.verdicts.note_advice(view, is_searched=True)
            yield replace(coaching, options=options)

    async def _recall(self, game: AnyGame, view: View, last: Decision) -> Answers:
        if not (coaching := await coach_jobs.run(jobs.coaching, game.id, view)):
            yield None
            return
        if not self.last_played or self.last_played[0] != last:
            told = await coach_jobs.run(jobs.commentary, game.id, last, game.traits.coach)
            self.last_played = last, told.played if told else None
        yield replace(coaching, verdict=None, played=self.last_played[1])

    async def _judge(self, game: AnyGame, last: Decision) -> Answers:
        verdict = await self.verdicts.on(game, last)
        # The reasons for a claim may name the move that is to follow it, which would be advice.
        if verdict and _is_claim(last):
            verdict = replace(verdict, reasons=())
        yield Coaching((), verdict=verdict)

    async def _send_fragments(self, snapshot: Snapshot, ask: Callable[[], Answers] | None) -> None:
        try:
            async for coaching in ask() if ask else _no_answer():
                await self.send(fragments.coach(snapshot, self.player_id, self.language, coaching))
        except Exception:
            logger.exception("The coach of room %s could not be sent", snapshot.room_id)


async def _no_answer() -> Answers:
    yield None


async def _comment(game: AnyGame, played: Decision, level: str) -> Answers:
    """Explain a bot's move. A master's is the expert's, unless its search chose another."""
    quick = game.traits.coach if level == MASTER else level
    yield await coach_jobs.run(jobs.commentary, game.id, played, quick)
    if level == MASTER and (told := await coach_jobs.search(game, jobs.commentary, played, level)):
        yield told


def _is_claim(decision: Decision) -> bool:
    asked = decision.view.prompt
    return bool(asked and asked.allowance is Allowance.CLAIM and decision.action != asked.default)
