"""Urgent jobs go first, and a busy, dead or hung worker costs no other job."""

import asyncio
import os
import time
from functools import partial

import psutil
import pytest

from lobby import workers
from lobby.workers import Priority
from tests.support.jobs import answer_after, append_line, die_once, wait_for
from tests.support.servers import wait_until

submit = workers.service.submit


def run_all(jobs):
    return asyncio.gather(*(workers.run(job, Priority.BOT) for job in jobs))


@pytest.fixture
def release(tmp_path):
    """Keep every worker busy, and give the test a function that frees one of them."""
    markers = [tmp_path / f"free {n}" for n in range(workers.WORKER_COUNT)]
    busy = [submit(partial(wait_for, marker), Priority.BOT) for marker in markers]
    wait_until(lambda: all(job.running() for job in busy), "the workers to be busy")
    yield markers[0].touch
    for marker, job in zip(markers, busy, strict=True):
        marker.touch()
        job.result(30)


def test_bots_go_first_then_the_coach_then_reviews(release, tmp_path):
    order = tmp_path / "order"
    queued = [Priority.REVIEW, Priority.COACH, Priority.BOT, Priority.COACH, Priority.BOT]
    jobs = [submit(partial(append_line, order, f"{p.name}{n}"), p) for n, p in enumerate(queued)]
    release()
    for job in jobs:
        job.result(30)
    assert order.read_text().split() == ["BOT2", "BOT4", "COACH1", "COACH3", "REVIEW0"]


def test_a_full_queue_refuses_a_job_until_one_is_cancelled(release, monkeypatch):
    monkeypatch.setitem(workers.MAX_QUEUED, Priority.COACH, 2)
    first, second, refused = (submit(int, Priority.COACH) for _ in range(3))
    assert isinstance(refused.exception(0), workers.QueueFull)
    first.cancel()
    last = submit(int, Priority.COACH)
    release()
    assert (second.result(30), last.result(30)) == (0, 0)


def test_a_job_that_is_cancelled_in_the_queue_never_runs(release, tmp_path):
    dropped = submit(partial(append_line, tmp_path / "ran", ""), Priority.REVIEW)
    later = submit(int, Priority.REVIEW)
    assert dropped.cancel()
    release()
    assert later.result(30) == 0
    assert not (tmp_path / "ran").exists()


def test_reviews_never_take_every_worker(tmp_path):
    reviews = [submit(partial(wait_for, tmp_path / "done"), Priority.REVIEW) for _ in range(3)]
    wait_until(reviews[0].running, "the first review to begin")
    try:
        assert [submit(int, Priority.BOT).result(30) for _ in range(3)] == [0] * 3
        assert [review.running() for review in reviews] == [True, False, False]
    finally:
        (tmp_path / "done").touch()
    assert [review.result(30) for review in reviews] == [None] * 3


async def test_time_in_the_queue_does_not_count(monkeypatch):
    await run_all([int])
    monkeypatch.setitem(workers.JOB_TIMEOUT_SECONDS, Priority.BOT, 2)
    assert await run_all(partial(answer_after, 0.2, n) for n in range(30)) == list(range(30))


async def test_a_job_whose_worker_died_is_run_again(tmp_path):
    others = [partial(answer_after, 0.05, n) for n in range(10)]
    assert await run_all([partial(die_once, tmp_path / "died"), *others]) == ["again", *range(10)]


async def test_a_worker_that_was_killed_while_idle_is_logged_and_replaced(caplog):
    pids = await run_all([os.getpid])
    psutil.Process(pids[0]).kill()
    assert await run_all(partial(answer_after, 0.3, n) for n in range(4)) == [0, 1, 2, 3]
    assert "worker died" in caplog.text


async def test_a_job_that_always_kills_its_worker_fails_alone():
    jobs = [partial(answer_after, 0.3, "innocent"), partial(os._exit, 1)]
    assert await run_all(jobs) == ["innocent", None]


async def test_a_hung_job_fails_alone(monkeypatch):
    monkeypatch.setitem(workers.JOB_TIMEOUT_SECONDS, Priority.BOT, 2)
    others = [partial(answer_after, 0.3, n) for n in range(8)]
    assert await run_all([partial(time.sleep, 600), *others]) == [None, *range(8)]
