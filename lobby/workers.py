"""The worker processes in which bots, the coach and reviews think, in that order of priority.

They are processes because threads would share the interpreter with the tables and delay them.
"""

import asyncio
import logging
import multiprocessing
import os
import threading
from collections import deque
from collections.abc import Callable, Mapping
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import suppress
from enum import IntEnum
from functools import partial
from typing import Any, NamedTuple, TypeVar

import psutil

from games.ai.worker import init_low_priority_worker

logger = logging.getLogger(__name__)
T = TypeVar("T")


class Priority(IntEnum):
    BOT = 0
    COACH = 1
    REVIEW = 2


WORKER_COUNT = 2
NICENESS = 5
"""Workers yield the CPU to the server, since a bot has a pause to think in and a tap has none."""
JOB_TIMEOUT_SECONDS = {Priority.BOT: 10.0, Priority.COACH: 10.0, Priority.REVIEW: 60.0}
"""A job that runs for longer has hung, and its worker is killed. Time in the queue is free."""
START_TIMEOUT_SECONDS = 60
MAX_ATTEMPTS = 3
"""A job whose worker dies is tried this many times in all, since the job may be the cause."""
MAX_QUEUED = {Priority.BOT: 2000, Priority.COACH: 200, Priority.REVIEW: 50}
"""A job that finds this many waiting is refused. A bot then plays the default action."""


class QueueFull(Exception):
    """The workers are so far behind that the job would come too late."""


class _Job(NamedTuple):
    function: Callable[[], Any]
    priority: Priority
    future: Future[Any]


class Worker:
    """One process, which is replaced if it dies or hangs. Only one thread may use a worker."""

    def __init__(self, niceness: int = NICENESS) -> None:
        self.niceness = niceness
        self.pid: int | None = None
        self._executor: ProcessPoolExecutor | None = None

    def start(self) -> ProcessPoolExecutor:
        if not self._executor:
            # The process is spawned, because a fork would inherit the sockets and the database.
            context = multiprocessing.get_context("spawn")
            starter = partial(init_low_priority_worker, self.niceness)
            self._executor = ProcessPoolExecutor(1, context, starter)
            self.pid = self._executor.submit(os.getpid).result(START_TIMEOUT_SECONDS)
        return self._executor

    def run(self, function: Callable[[], T], timeout: float) -> T:
        for _ in range(MAX_ATTEMPTS - 1):
            with suppress(BrokenExecutor):
                return self._run_once(function, timeout)
            logger.error("A worker died, so its job is run again")
        return self._run_once(function, timeout)

    def _run_once(self, function: Callable[[], T], timeout: float) -> T:
        try:
            return self.start().submit(function).result(timeout)
        except (BrokenExecutor, TimeoutError) as error:
            if self.pid and isinstance(error, TimeoutError):
                with suppress(psutil.NoSuchProcess):
                    psutil.Process(self.pid).kill()
            if self._executor:
                self._executor.shutdown(wait=False)
            self.pid = self._executor = None
            raise


class WorkerService:
    """A queue for each priority, and for each worker a thread that feeds it the most urgent job.

    A running job is never interrupted. So reviews, whose jobs are the longest, run one at a time,
    which leaves the other workers free for the tables.
    """

    def __init__(
        self,
        worker_count: int,
        timeouts: Mapping[Priority, float] = JOB_TIMEOUT_SECONDS,
        niceness: int = NICENESS,
    ) -> None:
        self.workers = [Worker(niceness) for _ in range(worker_count)]
        self._timeouts = timeouts
        self._queues: dict[Priority, deque[_Job]] = {priority: deque() for priority in Priority}
        self._changed = threading.Condition()
        self._is_started = self._is_reviewing = False

    def start(self) -> None:
        """Start the workers ahead of need, so that the first bot's pause is like any other."""
        with self._changed:
            if not self._is_started:
                self._is_started = True
                for worker in self.workers:
                    threading.Thread(target=self._feed, args=[worker], daemon=True).start()

    def submit(self, function: Callable[[], T], priority: Priority) -> Future[T]:
        """Queue a function that pickles. Cancelling the future drops a job that has not begun."""
        self.start()
        future: Future[T] = Future()
        with self._changed:
            if len(self._queues[priority]) >= MAX_QUEUED[priority]:
                self._drop_cancelled(priority)
            if len(self._queues[priority]) >= MAX_QUEUED[priority]:
                future.set_exception(QueueFull())
            else:
                self._queues[priority].append(_Job(function, priority, future))
                self._changed.notify()
        return future

    def queued(self, priority: Priority) -> int:
        """Return how many jobs of that priority are waiting for a worker."""
        with self._changed:
            self._drop_cancelled(priority)
            return len(self._queues[priority])

    def _drop_cancelled(self, priority: Priority) -> None:
        wanted = (job for job in self._queues[priority] if not job.future.cancelled())
        self._queues[priority] = deque(wanted)

    def _feed(self, worker: Worker) -> None:
        # A worker that cannot start is tried again with its first job, which reports the error.
        with suppress(Exception):
            worker.start()
        while True:
            self._run_next(worker)

    def _run_next(self, worker: Worker) -> None:
        with self._changed:
            while not (job := self._take()):
                self._changed.wait()
        if job.future.set_running_or_notify_cancel():
            try:
                job.future.set_result(worker.run(job.function, self._timeouts[job.priority]))
            except BaseException as error:
                job.future.set_exception(error)
        if job.priority is Priority.REVIEW:
            with self._changed:
                self._is_reviewing = False
                self._changed.notify()

    def _take(self) -> _Job | None:
        for priority, queue in self._queues.items():
            is_review = priority is Priority.REVIEW
            if queue and not (is_review and self._is_reviewing):
                self._is_reviewing |= is_review
                return queue.popleft()
        return None


service = WorkerService(WORKER_COUNT)


async def run(function: Callable[[], T], priority: Priority) -> T | None:
    """Run a job for a table. If it fails, log that and return None, so that play goes on."""
    name = priority.name.lower()
    try:
        return await asyncio.wrap_future(service.submit(function, priority))
    except QueueFull:
        logger.warning("A %s was skipped, because the workers are behind", name)
    except TimeoutError:
        logger.error("A %s hung, and its worker was replaced", name)
    except Exception:
        logger.exception("A %s failed", name)
    return None
