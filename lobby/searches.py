"""The worker processes in which masters search, for bots, the coach and reviews.

They are apart from the other workers, so that no quick job ever waits behind a search.
"""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import Future
from functools import cache, partial
from typing import TypeVar

from django.conf import settings

from games.ai import jobs
from games.core.game import AnyGame
from games.core.traits import MASTER
from lobby.workers import Priority, WorkerService

logger = logging.getLogger(__name__)
T = TypeVar("T")

NICENESS = 10
JOB_TIMEOUT_SECONDS = 600.0
"""After an installation or an upgrade, a game's first job compiles its playouts."""
MAX_QUEUED = {Priority.BOT: 2, Priority.COACH: 4}
"""This many of a table's jobs may wait for each worker."""


@cache
def service() -> WorkerService:
    timeouts = dict.fromkeys(Priority, JOB_TIMEOUT_SECONDS)
    return WorkerService(settings.SEARCH_WORKERS, timeouts, NICENESS)


def is_offered(game: AnyGame) -> bool:
    return bool(settings.SEARCH_WORKERS) and MASTER in game.traits.levels


def playable_levels(game: AnyGame) -> tuple[str, ...]:
    """Return the difficulties whose bots make their own moves in this hall."""
    return game.traits.levels if is_offered(game) else game.traits.quick_levels


def prepare(game: AnyGame) -> None:
    """Begin to load the game's playouts, unless that has been done."""
    if is_offered(game):
        _warm_up(game.id)


def is_ready(game: AnyGame) -> bool:
    return is_offered(game) and all(loading.done() for loading in _warm_up(game.id))


@cache
def _warm_up(game_id: str) -> list[Future[None]]:
    job = partial(jobs.warm_up, game_id)
    return [service().submit(job, Priority.COACH) for _ in service().workers]


async def run(game: AnyGame, job: Callable[[], T], priority: Priority, seconds: float) -> T | None:
    """Return the job's result, or None if the workers are behind or it fails."""
    # Behind a long queue, every job would begin too late to be used, and still take its time.
    most = settings.SEARCH_WORKERS * MAX_QUEUED[priority]
    if not is_ready(game) or service().queued(priority) >= most:
        return None
    try:
        return await asyncio.wait_for(asyncio.wrap_future(service().submit(job, priority)), seconds)
    except TimeoutError:
        logger.debug("A search took over %s s, so the expert answers", seconds)
    except Exception:
        logger.exception("A search failed")
    return None


async def wait_for(job: Callable[[], T]) -> T | None:
    """Return the job's result however long that takes, or None if it fails."""
    try:
        return await asyncio.wrap_future(service().submit(job, Priority.BOT))
    except Exception:
        logger.exception("A search failed")
    return None
