"""Changing a tournament, and then bringing its rooms up to date."""

from collections.abc import Iterator
from contextlib import contextmanager

from lobby.events import transactions
from lobby.events.tournament import tables
from lobby.models import Tournament


@contextmanager
def change(event_id: int, even_if_closed: bool = False) -> Iterator[Tournament]:
    """Yield the tournament, locked. The rooms that were marked as behind follow after the commit.

    If the server is killed in between, the marks remain and `rounds.advance` acts on them.
    """
    with transactions.change(event_id, even_if_closed) as event:
        yield event.tournament
    tables.catch_up(event_id)
