"""Running the coach's jobs in the workers. Each returns None if it has no answer."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from games.core.game import AnyGame
from lobby import searches, workers

T = TypeVar("T")

SEARCH_SECONDS = 3.0
"""After this long the player has probably moved on, and the expert's answer stands."""


async def run(job: Callable[..., T], *args: object) -> T | None:
    return await workers.run(partial(job, *args), workers.Priority.COACH)


async def search(game: AnyGame, job: Callable[..., T], *args: object) -> T | None:
    call = partial(job, game.id, *args)
    return await searches.run(game, call, workers.Priority.COACH, SEARCH_SECONDS)
