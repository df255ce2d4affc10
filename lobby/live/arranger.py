"""Stacking hands by the arrangements that take a search, which runs in a worker.

Until it answers, the pieces that are left stay in the stacks where they were.
"""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from games.ai import jobs
from games.core.game import AnyGame
from games.core.views import Stacks, View
from lobby import workers
from lobby.live.tasks import spawn
from lobby.table import arrangement
from lobby.table.snapshot import Private, Snapshot

OnFound = Callable[[], None]


@dataclass
class _Search:
    owner: object
    """Stacks are carried over only within one hand, and one arrangement."""
    view: View
    stacks: Stacks
    task: asyncio.Task[None]


class Arranger:
    def __init__(self) -> None:
        self.searches: dict[int, _Search] = {}

    def arranged(self, snapshot: Snapshot, on_found: OnFound) -> Snapshot:
        """Return the snapshot with the stacks that are known, and search for those that are not."""
        wanted = {seat for seat, own in snapshot.private.items() if own.needs_arranging}
        for seat in self.searches.keys() - wanted:
            self.searches.pop(seat).task.cancel()
        if not wanted:
            return snapshot
        stacked = {seat: self._stacked(snapshot, seat, on_found) for seat in wanted}
        return replace(snapshot, private={**snapshot.private, **stacked})

    def stop(self) -> None:
        while self.searches:
            self.searches.popitem()[1].task.cancel()

    def _stacked(self, snapshot: Snapshot, seat: int, on_found: OnFound) -> Private:
        own = snapshot.private[seat]
        game, view, last = snapshot.game, own.view, self.searches.get(seat)
        assert view
        owner = snapshot.public.hand_number, own.arrangement
        if not (last and last.owner == owner and last.view.hand == view.hand):
            if last:
                last.task.cancel()
            kept = last.stacks if last and last.owner == owner else ()
            stacks = arrangement.restacked(game, view, kept)
            task = spawn(self._search(game, seat, view, own.arrangement, on_found))
            self.searches[seat] = _Search(owner, view, stacks, task)
        stacks = self.searches[seat].stacks
        hand = tuple(face for stack in stacks for face in stack)
        return replace(own, hand=hand, stack_starts=arrangement.stack_starts(stacks))

    async def _search(
        self, game: AnyGame, seat: int, view: View, name: str, on_found: OnFound
    ) -> None:
        job = partial(jobs.arrange, game.id, view, name)
        if stacks := await workers.run(job, workers.Priority.COACH):
            self.searches[seat].stacks = stacks
            on_found()
