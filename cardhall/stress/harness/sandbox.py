"""Running a scenario in a process of its own, whose settings cannot reach the real hall."""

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

from cardhall.stress.harness.services import SERVE_ARGUMENTS, Daphne, Postgres, Redis
from games.core.inputs import Json


@dataclass(frozen=True)
class Sandbox:
    halls: list[Daphne]
    postgres: Postgres | None
    redis: Redis | None

    @property
    def ports(self) -> list[int]:
        return [hall.port for hall in self.halls]


def run_scenario(
    scenario: str,
    processes: int | None,
    pace: float,
    server: list[str] = SERVE_ARGUMENTS,
    **plan: Any,
) -> Json:
    """Start a throwaway hall, and return the report of `scenario(sandbox, **plan)`.

    The scenario is named by its dotted path, because importing it needs the models. A number of
    `processes` share PostgreSQL and Redis. With None, one process runs on SQLite.
    """
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(_run_in_child, scenario, processes, pace, server, plan).result()


def _run_in_child(
    scenario: str, processes: int | None, pace: float, server: list[str], plan: dict[str, Any]
) -> Json:
    # The number of search workers is kept, since a host may want to try the load with another.
    for name in os.environ.keys() - {"CARDHALL_SEARCH_WORKERS"}:
        if name.startswith("CARDHALL_") or name in ("DATABASE_URL", "REDIS_URL"):
            del os.environ[name]
    _raise_open_file_limit()
    with ExitStack() as stack:
        data = stack.enter_context(tempfile.TemporaryDirectory(prefix="cardhall-stress-"))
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
        # The servers start together, as they would under a supervisor.
        with ThreadPoolExecutor() as starters:
            list(starters.map(Daphne.start, halls))
        report: Json = import_string(scenario)(Sandbox(halls, postgres, redis), **plan)
        return report


def _raise_open_file_limit() -> None:
    """Raise the limit on open files, which servers inherit.

    The usual 1,024 is too few for 250 tables.
    """
    with suppress(AttributeError, OSError):
        process = psutil.Process()
        _, hard_limit = process.rlimit(psutil.RLIMIT_NOFILE)
        process.rlimit(psutil.RLIMIT_NOFILE, (hard_limit, hard_limit))
