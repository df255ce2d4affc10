"""Making reviews in the background, at the workers' lowest priority.

Reviews take turns, a few moves at a time, and each batch is stored. A page that polls an
unfinished review requests it again, so a review that a restart cut short resumes.
"""

import logging
import threading
from collections.abc import Callable
from functools import partial
from queue import SimpleQueue
from typing import TypeVar

from django.db import connection

from games.ai.review import MOVES_PER_BATCH, judge
from lobby import searches, workers
from lobby.models import Review
from lobby.reviews import records

logger = logging.getLogger(__name__)

T = TypeVar("T")

MAX_QUEUED = 20

_lock = threading.Lock()
_queue: SimpleQueue[int] = SimpleQueue()
_waiting: set[int] = set()
_failed: set[int] = set()
_thread: threading.Thread | None = None


class Failed(Exception):
    """The coach could not answer, and the log says why."""


def request(review: Review) -> None:
    """Queue an unfinished review. If its last batch failed, raise `Failed` once instead."""
    global _thread
    with _lock:
        if review.pk in _failed:
            _failed.remove(review.pk)
            raise Failed
        if review.is_finished or review.pk in _waiting or len(_waiting) >= MAX_QUEUED:
            return
        _waiting.add(review.pk)
        _queue.put(review.pk)
        if not _thread:
            _thread = threading.Thread(target=_work, name="reviews", daemon=True)
            _thread.start()


def run_job(job: Callable[[], T], by_search: bool = False) -> T:
    """Run a job in a worker, and wait for its result."""
    service = searches.service() if by_search else workers.service
    try:
        return service.submit(job, workers.Priority.REVIEW).result()
    except Exception as error:
        logger.exception("The coach failed in a review")
        raise Failed from error


def run_batch(review_id: int) -> bool:
    """Judge the review's next few moves, and return whether more remain."""
    review = Review.objects.select_related("hand").get(pk=review_id)
    record = records.record(review)
    # A table's search waits for the job that is running, so a job searches only one move.
    size = 1 if record.by_search else MOVES_PER_BATCH
    if moves := review.moves[review.done : review.done + size]:
        found = run_job(partial(judge, record, moves), record.by_search)
        records.advance(review, len(moves), found)
    return bool(review.done + len(moves) < len(review.moves))


def _work() -> None:
    while True:
        review_id = _queue.get()
        try:
            if run_batch(review_id):
                _queue.put(review_id)
                continue
        except Exception as error:
            logger.error("Review %s stopped: %r", review_id, error)
            _failed.add(review_id)
        finally:
            connection.close()
        with _lock:
            _waiting.remove(review_id)
