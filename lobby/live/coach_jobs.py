"""Running the coach's jobs in the workers. Each returns None if it has no answer.

Spectators of one seat ask the same questions at the same time, and share one job.
"""

import asyncio
from collections import Counter
from collections.abc import Callable, Coroutine, Hashable
from functools import partial
from typing import Any, TypeVar

from games.core.game import AnyGame
from lobby import searches, workers

T = TypeVar("T")

SEARCH_SECONDS = 3.0
"""After this long the player has probably moved on, and the expert's answer stands."""

_tasks: dict[Hashable, asyncio.Task[Any]] = {}
_askers: Counter[Hashable] = Counter()


async def run(job: Callable[..., T], *args: object) -> T | None:
    start = partial(workers.run, partial(job, *args), workers.Priority.COACH)
    return await _shared((run, job, *map(id, args)), start)


async def search(game: AnyGame, job: Callable[..., T], *args: object) -> T | None:
    call = partial(job, game.id, *args)
    start = partial(searches.run, game, call, workers.Priority.COACH, SEARCH_SECONDS)
    return await _shared((search, job, *map(id, args)), start)


async def _shared(key: Hashable, start: Callable[[], Coroutine[Any, Any, T]]) -> T:
    """Wait for the job that has this key. It is cancelled when nobody waits for it any more."""
    if key not in _tasks:
        _tasks[key] = asyncio.create_task(start())
    task: asyncio.Task[T] = _tasks[key]
    _askers[key] += 1
    try:
        return await asyncio.shield(task)
    finally:
        _askers[key] -= 1
        if not _askers[key]:
            del _askers[key]
            _tasks.pop(key).cancel()
