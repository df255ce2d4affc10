"""Reviews are made in a process of their own, at a low priority, so that they delay no table.

They take turns, a few moves at a time, and each turn is stored. A page that polls an unfinished
review asks for it again, so one that a restart cut short goes on from where it was.
"""

import logging
import multiprocessing
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from functools import partial
from queue import SimpleQueue
from typing import TypeVar

from django.db import connection

from games.ai.review import MOVES_A_TURN, judge
from games.ai.worker import serve_parent_meekly
from lobby import workers
from lobby.models import Review
from lobby.reviews import records

logger = logging.getLogger(__name__)

T = TypeVar("T")

MOST_WAITING = 20
PATIENCE = 60

_lock = threading.Lock()
_thinking = threading.Lock()
_queue: SimpleQueue[int] = SimpleQueue()
_waiting: set[int] = set()
_failed: set[int] = set()
_thread: threading.Thread | None = None
_pool: ProcessPoolExecutor | None = None


class Failed(Exception):
    """The coach could not answer, and the log says why."""


def ask_for(review: Review) -> None:
    """Have it made, unless it is being. Raises `Failed` once after a turn of it has."""
    global _thread
    with _lock:
        if review.pk in _failed:
            _failed.remove(review.pk)
            raise Failed
        if review.is_finished or review.pk in _waiting or len(_waiting) >= MOST_WAITING:
            return
        _waiting.add(review.pk)
        _queue.put(review.pk)
        if not _thread:
            _thread = threading.Thread(target=_work, name="reviews", daemon=True)
            _thread.start()


def think(job: Callable[[], T]) -> T:
    """Run a job in the reviews' process, and wait for it."""
    global _pool
    # Callers wait their turn here, so that only thinking counts towards the time limit.
    with _thinking:
        context = multiprocessing.get_context("spawn")
        pool = _pool = _pool or ProcessPoolExecutor(1, context, initializer=serve_parent_meekly)
        try:
            return pool.submit(job).result(PATIENCE)
        except Exception as error:
            logger.exception("The coach failed in a review")
            if isinstance(error, BrokenExecutor | TimeoutError):
                _pool = None
                workers.kill(pool)
            raise Failed from error


def take_turn(review_id: int) -> bool:
    """Returns whether there is more to do."""
    review = Review.objects.select_related("hand").get(pk=review_id)
    if moves := review.moves[review.done : review.done + MOVES_A_TURN]:
        records.advance(review, len(moves), think(partial(judge, records.record(review), moves)))
    return bool(review.done + len(moves) < len(review.moves))


def _work() -> None:
    while True:
        review_id = _queue.get()
        try:
            if take_turn(review_id):
                _queue.put(review_id)
                continue
        except Exception as error:
            logger.error("Review %s stopped: %r", review_id, error)
            _failed.add(review_id)
        finally:
            connection.close()
        with _lock:
            _waiting.remove(review_id)
