"""A busy, dead or hung worker costs no other decision. The jobs stand in for bots."""

import asyncio
import os
import time
from functools import partial

from games.registry import GAMES
from lobby import workers
from tests.lobby.live.jobs import answer_after, die_once

GAME = GAMES["hongkong"]


def run_all(jobs):
    return asyncio.gather(*(workers._run(GAME, job) for job in jobs))


async def test_time_in_the_queue_does_not_count(monkeypatch):
    await run_all([int])
    monkeypatch.setattr(workers, "PATIENCE", 2)
    assert await run_all(partial(answer_after, 0.2, n) for n in range(30)) == list(range(30))


async def test_every_decision_that_a_dead_worker_lost_is_asked_again(tmp_path):
    others = [partial(answer_after, 0.05, n) for n in range(10)]
    assert await run_all([partial(die_once, tmp_path / "died"), *others]) == ["again", *range(10)]


async def test_a_job_that_always_kills_its_worker_fails_alone():
    jobs = [partial(answer_after, 0.3, "innocent"), partial(os._exit, 1)]
    assert await run_all(jobs) == ["innocent", None]


async def test_a_hung_job_fails_alone(monkeypatch):
    monkeypatch.setattr(workers, "PATIENCE", 2)
    others = [partial(answer_after, 0.3, n) for n in range(8)]
    assert await run_all([partial(time.sleep, 600), *others]) == [None, *range(8)]
