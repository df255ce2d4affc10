"""Bots and the coach think in other processes. In threads they would hold up every table."""

import asyncio
import logging
import multiprocessing
import os
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from functools import partial
from typing import TypeVar

from games.protocol import AnyGame
from games.selfplay import bot_action, coaching, commentary, verdict
from games.values import Action, Coaching, Decision, Verdict, View
from games.worker import serve_parent_meekly

logger = logging.getLogger(__name__)

T = TypeVar("T")

WORKERS = min(2, os.cpu_count() or 1)
NICENESS = 5
"""A bot has a pause to think in, and a person's move has none."""
PATIENCE = 10
"""Seconds after which a worker is taken to have hung."""

_pool: ProcessPoolExecutor | None = None


def start() -> ProcessPoolExecutor:
    """The pool, started ahead of need so that the first bot's pause is like any other."""
    global _pool
    if _pool is None:
        # Spawned, because a fork would inherit the server's sockets and database connection.
        context = multiprocessing.get_context("spawn")
        _pool = ProcessPoolExecutor(WORKERS, context, serve_parent_meekly, (NICENESS,))
        _pool.submit(int)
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
    pool = None
    try:
        pool = start()
        thinking = pool.submit(job)
        return await asyncio.wait_for(asyncio.wrap_future(thinking), PATIENCE)
    except (BrokenExecutor, TimeoutError) as error:
        logger.error("A bots' worker died or hung (%r); starting new ones", error)
        _discard(pool)
    except Exception:
        logger.exception("A %s bot failed", game.id)
    return None


def _discard(pool: ProcessPoolExecutor | None) -> None:
    global _pool
    if pool and pool is _pool:
        _pool = None
        kill(pool)


def kill(pool: ProcessPoolExecutor) -> None:
    # Python has no public way to end a busy worker before 3.14.
    for process in list((pool._processes or {}).values()):
        process.kill()
    pool.shutdown(wait=False)
