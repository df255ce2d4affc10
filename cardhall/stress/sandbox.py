"""A trial runs in a process of its own, whose settings cannot reach the real hall."""

import multiprocessing
import os
import tempfile
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from typing import Any

import django
import psutil
from django.utils.module_loading import import_string

from cardhall.stress.services import SERVE, Daphne, Postgres, Redis
from games.core.inputs import Json


@dataclass(frozen=True)
class Stage:
    halls: list[Daphne]
    postgres: Postgres | None
    redis: Redis | None

    @property
    def ports(self) -> list[int]:
        return [hall.port for hall in self.halls]


def perform(
    trial: str, processes: int | None, pace: float, server: list[str] = SERVE, **plan: Any
) -> Json:
    """Call `trial(stage, **plan)`, which is named by its dotted path because it needs the models.

    With a number of `processes` they share PostgreSQL and Redis. With None, one has neither.
    """
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(_perform, trial, processes, pace, server, plan).result()


def _perform(
    trial: str, processes: int | None, pace: float, server: list[str], plan: dict[str, Any]
) -> Json:
    for name in list(os.environ):
        if name.startswith("CARDHALL_") or name in ("DATABASE_URL", "REDIS_URL"):
            del os.environ[name]
    _allow_many_sockets()
    with ExitStack() as stack:
        data = stack.enter_context(tempfile.TemporaryDirectory(prefix="cardhall-trial-"))
        os.environ.update(CARDHALL_DATA=data, CARDHALL_PACE=str(pace))
        os.environ["DJANGO_SETTINGS_MODULE"] = "cardhall.settings"
        postgres = redis = None
        if processes:
            postgres, redis = stack.enter_context(Postgres()), stack.enter_context(Redis())
            os.environ.update(DATABASE_URL=postgres.url, REDIS_URL=redis.url)
        django.setup()
        halls = [Daphne(server) for _ in range(processes or 1)]
        for hall in halls:
            stack.push(hall)
        # Together, as a supervisor would start them.
        with ThreadPoolExecutor() as starters:
            list(starters.map(Daphne.start, halls))
        report: Json = import_string(trial)(Stage(halls, postgres, redis), **plan)
        return report


def _allow_many_sockets() -> None:
    """The usual limit of 1,024 open files is too few for 250 tables. Servers inherit this one."""
    with suppress(AttributeError, OSError):
        me = psutil.Process()
        _, most = me.rlimit(psutil.RLIMIT_NOFILE)
        me.rlimit(psutil.RLIMIT_NOFILE, (most, most))
