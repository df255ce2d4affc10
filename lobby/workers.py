"""Bots and the coach think in other processes. In threads they would hold up every table."""

import asyncio
import logging
import multiprocessing
import os
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor, ThreadPoolExecutor, wait
from contextlib import suppress
from functools import partial
from typing import TypeVar

from games.ai.jobs import bot_action, coaching, commentary, verdict
from games.ai.worker import serve_parent_meekly
from games.core.coaching import Coaching, Decision, Verdict
from games.core.game import AnyGame
from games.core.moves import Action
from games.core.views import View

logger = logging.getLogger(__name__)

T = TypeVar("T")

WORKERS = min(2, os.cpu_count() or 1)
NICENESS = 5
"""A bot has a pause to think in, and a person's move has none."""
PATIENCE = 10
"""Seconds of thinking after which a worker is taken to have hung."""
TIME_TO_START = 60
ATTEMPTS = 3
"""How often a job is tried when workers die under it. It may be what kills them."""

_pool: ProcessPoolExecutor | None = None
_started: list[Future[int]] = []
_pool_lock = threading.Lock()
_retry_lock = threading.Lock()
# Jobs queue here, with one thread for each worker, so that a job's time starts with its thinking.
_queue = ThreadPoolExecutor(WORKERS, "bots")


def start() -> ProcessPoolExecutor:
    """The pool, started ahead of need so that the first bot's pause is like any other."""
    global _pool, _started
    with _pool_lock:
        if _pool is None:
            # Spawned, because a fork would inherit the server's sockets and database connection.
            context = multiprocessing.get_context("spawn")
            _pool = ProcessPoolExecutor(WORKERS, context, serve_parent_meekly, (NICENESS,))
            _started = [_pool.submit(int) for _ in range(WORKERS)]
        return _pool


async def think(game: AnyGame, view: View, level: str = "") -> Action | None:
    """A bot's move. None if it has none or it failed, and then the default action is played."""
    return await _run(game, partial(bot_action, game.id, view, level or game.traits.levels[0]))


async def consult(game: AnyGame, view: View) -> Coaching | None:
    """None if the coach failed."""
    return await _run(game, partial(coaching, game.id, view))


async def assess(game: AnyGame, decision: Decision) -> Verdict | None:
    return await _run(game, partial(verdict, game.id, decision))


async def explain(game: AnyGame, decision: Decision, level: str) -> Coaching | None:
    return await _run(game, partial(commentary, game.id, decision, level))


async def _run(game: AnyGame, job: Callable[[], T]) -> T | None:
    try:
        return await asyncio.wrap_future(_queue.submit(_run_until_answered, job))
    except TimeoutError:
        logger.error("A %s bot hung, and its worker was replaced", game.id)
    except Exception:
        logger.exception("A %s bot failed", game.id)
    return None


def _run_until_answered(job: Callable[[], T]) -> T:
    with suppress(BrokenExecutor):
        return _run_once(job)
    logger.error("A bots' worker died, so its decision is asked again")
    # Lost jobs take turns, so that one which kills its worker cannot take the same other with it.
    with _retry_lock:
        for _ in range(ATTEMPTS - 2):
            with suppress(BrokenExecutor):
                return _run_once(job)
        return _run_once(job)


def _run_once(job: Callable[[], T]) -> T:
    pool = start()
    try:
        wait(_started, TIME_TO_START)
        return _submit(pool, job).result(PATIENCE)
    except (BrokenExecutor, TimeoutError):
        _discard(pool)
        raise


def _submit(pool: ProcessPoolExecutor, job: Callable[[], T]) -> Future[T]:
    with _pool_lock:
        if pool is not _pool:
            raise BrokenExecutor
        return pool.submit(job)


def _discard(pool: ProcessPoolExecutor) -> None:
    global _pool
    with _pool_lock:
        if pool is _pool:
            _pool = None
            kill(pool)


def kill(pool: ProcessPoolExecutor) -> None:
    # Python has no public way to end a busy worker before 3.14.
    for process in list((pool._processes or {}).values()):
        process.kill()
    pool.shutdown(wait=False)
