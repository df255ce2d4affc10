"""The one thread on which a process changes its live rooms.

It takes all the work that is waiting in one trip, stores the moves together, and wakes the event
loop once for each transaction. Pages, sign-ins and events read the database on other threads.
"""

import asyncio
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from contextvars import Context, copy_context
from functools import partial
from itertools import groupby
from queue import Empty, SimpleQueue
from typing import Any, NamedTuple, TypeVar, cast

from django.db import Error, connection

from games.core.text import Refused
from lobby.table import batches, moves, timers, transactions

T = TypeVar("T")

GAP_PER_ROOM_SECONDS = 0.0001
MAX_GAP_SECONDS = 0.025
"""Trips begin this far apart in a full hall, since moves cost much less when they go together."""
IDLE_SECONDS = 1
"""After this long without work, a pooled connection is given back, to be checked when next used."""


class _Call(NamedTuple):
    room_id: int | None
    function: Callable[[], Any]
    on_done: Callable[[Any, Exception | None], None]


room_count = 0
"""This is the number of live rooms, which `rooms` keeps up to date."""
_waiting: SimpleQueue[_Call | batches.Change] = SimpleQueue()
_outbox: dict[asyncio.AbstractEventLoop, list[Callable[[], object]]] = {}
_thread: threading.Thread | None = None


async def change(room_id: int, apply: Callable[..., T], *args: Any) -> T:
    """Do what `transactions.change` does, off the event loop."""
    # The context names the room and the hand in the log.
    context = copy_context()
    if apply not in (moves.act, timers.run):
        alone = partial(context.run, transactions.change, room_id, apply, *args)
        return cast(T, await _submit(partial(_Call, room_id, alone)))
    job = partial(batches.Change, room_id, lambda table: context.run(apply, table, *args))
    return cast(T, await _submit(job))


async def run(function: Callable[..., T], *args: Any) -> T:
    """Call a function that writes to the database, or locks a room."""
    return cast(
        T, await _submit(partial(_Call, None, partial(copy_context().run, function, *args)))
    )


def call_on_loop(loop: asyncio.AbstractEventLoop, callback: Callable[[], object]) -> None:
    """Have the loop call back. From this module's thread, it waits for the transaction's others."""
    if threading.current_thread() is _thread:
        _outbox.setdefault(loop, []).append(callback)
    else:
        _wake(loop, [callback])


def _submit(make_job: Callable[..., _Call | batches.Change]) -> asyncio.Future[Any]:
    global _thread
    if not _thread:
        _thread = threading.Thread(target=_work, name="tables", daemon=True)
        _thread.start()
    future = asyncio.get_running_loop().create_future()
    _waiting.put(make_job(partial(_answer, future)))
    return future


def _answer(future: asyncio.Future[Any], outcome: object, error: Exception | None) -> None:
    if error and not isinstance(error, Refused):
        _give_connection_back()
    call_on_loop(future.get_loop(), partial(_resolve, future, outcome, error))


def _resolve(future: asyncio.Future[Any], outcome: object, error: Exception | None) -> None:
    if future.cancelled():
        return
    if error:
        future.set_exception(error)
    else:
        future.set_result(outcome)


def _work() -> None:
    while True:
        next_trip = _make_trip() + min(MAX_GAP_SECONDS, GAP_PER_ROOM_SECONDS * room_count)
        time.sleep(max(0, next_trip - time.monotonic()))


def _make_trip() -> float:
    """Wait for work, do all that there is, and return when it was begun."""
    try:
        jobs = [_waiting.get(timeout=IDLE_SECONDS)]
    except Empty:
        _give_connection_back()
        jobs = [_waiting.get()]
    began = time.monotonic()
    jobs += [_waiting.get() for _ in range(_waiting.qsize())]
    for are_moves, run_of_jobs in groupby(jobs, lambda job: isinstance(job, batches.Change)):
        alike: list[Any] = list(run_of_jobs)
        for _ in batches.store(alike) if are_moves else _call_in_turn(alike):
            while _outbox:
                _wake(*_outbox.popitem())
    return began


def _call_in_turn(calls: list[_Call]) -> Iterator[None]:
    """Yield after each room's calls, so that its pages are shown only the last of a rush."""
    by_room: dict[object, list[_Call]] = {}
    for call in calls:
        by_room.setdefault(call.room_id or object(), []).append(call)
    for together in by_room.values():
        for call in together:
            _call(call)
        yield


def _call(call: _Call) -> None:
    try:
        outcome = call.function()
    except Exception as error:
        call.on_done(None, error)
    else:
        call.on_done(outcome, None)


def _give_connection_back() -> None:
    # Only PostgreSQL's connections are pooled, and only they can be lost.
    if connection.vendor == "postgresql":
        with suppress(Error):
            connection.close()


def _wake(loop: asyncio.AbstractEventLoop, callbacks: list[Callable[[], object]]) -> None:
    def schedule() -> None:
        for callback in callbacks:
            loop.call_soon(callback)

    # The loop is closed while the server shuts down, when there is nobody left to tell.
    with suppress(RuntimeError):
        loop.call_soon_threadsafe(schedule, context=Context())
