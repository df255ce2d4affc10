"""Getting a bot's move from the workers. A master that is not in time plays the expert's, except
at a practice table.
"""

import asyncio
import time
from functools import partial

from django.conf import settings

from games.ai import jobs
from games.core.moves import Action, Allowance, Prompt
from games.core.traits import MASTER
from lobby import searches, workers
from lobby.table.snapshot import Snapshot

SEARCH_SECONDS = 0.55
"""This covers a master's budget, and ends within the pause that follows every discard."""
FALLBACK_LEVEL = "expert"


def prepare(snapshot: Snapshot) -> None:
    """Load the playouts while a room that will need them is still gathering."""
    room = snapshot.public
    if room.coach.is_on or any(seat.level == MASTER for seat in room.seats):
        searches.prepare(snapshot.game)


async def choose(snapshot: Snapshot, seat: int, due: float) -> Action | None:
    """Return the move that is wanted by that monotonic time. With None, because the bot has none
    or failed, the default is played.
    """
    game, view = snapshot.game, snapshot.private[seat].view
    assert view
    level, job = snapshot.public.seats[seat].level, partial(jobs.bot_action, game.id, view)
    if level != MASTER:
        return await workers.run(partial(job, level), workers.Priority.BOT)
    if snapshot.public.policy.is_practice and view.prompt and view.prompt.default:
        return await searches.wait_for(partial(job, MASTER))
    quick = workers.run(partial(job, FALLBACK_LEVEL), workers.Priority.BOT)
    # An optional prompt comes again with every card that is dealt, and is left to the expert.
    if not (view.prompt and view.prompt.default):
        return await quick
    seconds = _search_seconds(view.prompt, due)
    search = searches.run(game, partial(job, MASTER), workers.Priority.BOT, seconds)
    searched, fallback = await asyncio.gather(search, quick)
    return searched or fallback


async def first_volunteer(snapshot: Snapshot) -> tuple[int | None, Action | None]:
    """Return the lowest seat whose bot answers an optional prompt now, and its move."""
    for seat in snapshot.public.seats:
        view = snapshot.private[seat.number].view
        prompt = view.prompt if view and not seat.player_id else None
        is_asked = prompt and not (prompt.default or prompt.is_idle)
        if is_asked and (action := await choose(snapshot, seat.number, due=0)):
            return seat.number, action
    return None, None


def _search_seconds(prompt: Prompt, due: float) -> float:
    if prompt.allowance is Allowance.CLAIM:
        # An answer after the pause would reveal that the bot could claim.
        return float(SEARCH_SECONDS * min(1, settings.PACE))
    return max(SEARCH_SECONDS, due - time.monotonic())
