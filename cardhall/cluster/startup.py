"""A process joins those that serve the hall already, if its settings let it work with them."""

import sys
from collections.abc import Collection, Iterable
from contextlib import AbstractContextManager

from django.conf import settings
from django.db import Error, connection

from cardhall import environment
from cardhall.backends import key_digest
from lobby import processes

ALONE = "alone"
"""The terms of a process whose channel layer is its own memory."""


def join_or_exit() -> None:
    terms = key_digest(settings.SECRET_KEY) if settings.REDIS_URL else ALONE
    try:
        connection.ensure_connection()
        # Enrolled first, so that two which start together cannot miss each other.
        processes.enrol(terms)
        others = {
            name: theirs for name, theirs in processes.call().items() if name != processes.name
        }
    except (Error, OSError) as error:
        sys.exit(f"cardhall: cannot use the database: {error}")
    connection.close()
    if reason := objection(terms, others.values()):
        sys.exit(f"cardhall: {reason}")
    if settings.REDIS_URL:
        _meet_on_redis(others)


def _meet_on_redis(others: Collection[str]) -> None:
    from cardhall.cluster import (
        redis_check,  # Slow to load, and a hall without Redis never needs it.
    )

    redis_check.stay_within(settings.REDIS_URL, processes.name)
    # Asked again, since one that has stopped meanwhile is no objection.
    if redis_check.beyond(settings.REDIS_URL, others) & processes.call().keys():
        sys.exit(
            "cardhall: another process is serving this hall through a different Redis, so neither"
            " would hear the other's moves. Give both the same REDIS_URL."
        )
    connection.close()


def data_folder_to_itself() -> AbstractContextManager[None]:
    """Two that start together must not both collect the static files."""
    return environment.locked(settings.DATA)


def objection(terms: str, others: Iterable[str]) -> str:
    for theirs in others:
        if ALONE in (terms, theirs):
            return (
                "another process is serving this hall, and without Redis neither would hear the"
                " other's moves. Stop it, or give both the same REDIS_URL."
                " Choose another port for each."
            )
        if theirs != terms:
            return (
                "another process is serving this hall with a different secret key, so players"
                " would be signed in to only one. Give both the same CARDHALL_SECRET_KEY."
            )
    return ""
