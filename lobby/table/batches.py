"""Storing the moves of many rooms in one transaction, with a savepoint for each."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

from django.db import connection, transaction

from lobby.table import transactions
from lobby.table.table import Table
from lobby.table.transactions import Applied


class Change(NamedTuple):
    room_id: int
    apply: Callable[[Table], Any]
    """This must refuse to be made twice, as a move does, because it may be tried again."""
    on_done: Callable[[Any, Exception | None], None]
    """This is given the outcome or the error, and never before the change is stored or undone."""


def store(changes: Iterable[Change]) -> Iterator[None]:
    """Make the changes, each room's in their order, and yield after each transaction."""
    # Every process locks rooms in the order of their ids, so that no two wait for each other.
    waiting = deque(sorted(changes, key=lambda change: change.room_id))
    while waiting:
        if len(waiting) == 1:
            _store_alone(waiting.pop())
        else:
            _store_together(waiting)
        yield


def _store_alone(change: Change) -> None:
    try:
        outcome = transactions.change(change.room_id, change.apply)
    except Exception as error:
        change.on_done(None, error)
    else:
        change.on_done(outcome, None)


def _store_together(waiting: deque[Change]) -> None:
    """Take as many changes from the front as may share a transaction, and at least one."""
    taken, results = [waiting.popleft()], []
    try:
        with transaction.atomic(durable=True):
            results.append(_try(taken[-1]))
            while waiting and waiting[0].room_id != taken[-1].room_id and _may_go_on(results[-1]):
                taken.append(waiting.popleft())
                results.append(_try(taken[-1]))
    except Exception:
        # One room may have failed the commit for all.
        for change in taken:
            _store_alone(change)
        return
    for change, result in zip(taken, results, strict=True):
        if isinstance(result, Exception):
            change.on_done(None, result)
        else:
            change.on_done(transactions.publish(result), None)


def _try(change: Change) -> Applied[Any] | Exception:
    try:
        with transaction.atomic():
            return transactions.apply_locked(change.room_id, change.apply)
    except Exception as error:
        if connection.needs_rollback:
            raise
        return error


def _may_go_on(last: Applied[Any] | Exception) -> bool:
    """Return False if that change may have locked an event or a player, which come after rooms."""
    return isinstance(last, Exception) or last.is_only_moves
