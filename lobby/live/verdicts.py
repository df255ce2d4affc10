"""The verdict on one player's latest move, which is worked out once and never changes."""

import asyncio

from games.ai import jobs
from games.core.coaching import Decision, Verdict
from games.core.game import AnyGame
from games.core.views import View
from lobby.live import coach_jobs
from lobby.live.tasks import spawn


class Verdicts:
    def __init__(self) -> None:
        self._latest: tuple[Decision, asyncio.Task[Verdict | None]] | None = None
        self._advised_by_expert: View | None = None

    def note_advice(self, view: View, is_searched: bool) -> None:
        """Note whose advice the player sees, since the same coach must judge their move."""
        self._advised_by_expert = None if is_searched else view

    def on(self, game: AnyGame, decision: Decision) -> asyncio.Future[Verdict | None]:
        """Return the verdict to wait for. The work outlasts a wait that another move cancels."""
        if not self._latest or self._latest[0] != decision:
            may_search = decision.view != self._advised_by_expert
            self._latest = decision, spawn(_judge(game, decision, may_search))
        return asyncio.shield(self._latest[1])


async def _judge(game: AnyGame, decision: Decision, may_search: bool) -> Verdict | None:
    if may_search and (verdict := await coach_jobs.search(game, jobs.searched_verdict, decision)):
        return verdict
    return await coach_jobs.run(jobs.verdict, game.id, decision)
