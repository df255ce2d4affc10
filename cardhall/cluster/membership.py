"""Joining the processes that already serve the hall, if this one's settings match theirs."""

from collections.abc import Collection, Iterable

from django.conf import settings
from django.db import Error, connection

from cardhall.backends import key_digest
from lobby import processes

WITHOUT_REDIS = "alone"
"""A process with an in-memory channel layer registers this word in place of its key's digest."""


class JoinError(Exception):
    """The one-line reason why this process may not serve the hall."""


def join() -> None:
    """Register this process, or raise JoinError if it could not work with the others."""
    settings_key = key_digest(settings.SECRET_KEY) if settings.REDIS_URL else WITHOUT_REDIS
    try:
        connection.ensure_connection()
        # Registering comes first, so that two processes that start together see each other.
        processes.register(settings_key)
        others = {
            name: theirs for name, theirs in processes.running().items() if name != processes.name
        }
    except (Error, OSError) as error:
        raise JoinError(f"cannot use the database: {error}") from error
    connection.close()
    if reason := conflict(settings_key, others.values()):
        raise JoinError(reason)
    if settings.REDIS_URL:
        _check_same_redis(others)


def conflict(settings_key: str, others: Iterable[str]) -> str:
    """Return why a process with this settings key cannot work with the others, if it cannot."""
    for theirs in others:
        if WITHOUT_REDIS in (settings_key, theirs):
            return (
                "another process is serving this hall, and without Redis neither would hear the"
                " other's moves. Stop it, or give both the same REDIS_URL."
                " Choose another port for each."
            )
        if theirs != settings_key:
            return (
                "another process is serving this hall with a different secret key, so players"
                " would be signed in to only one. Give both the same CARDHALL_SECRET_KEY."
            )
    return ""


def _check_same_redis(others: Collection[str]) -> None:
    # The Redis client is slow to import, and a hall without Redis never needs it.
    from cardhall.cluster import redis_check

    redis_check.start_listening(settings.REDIS_URL, processes.name)
    # The processes are listed again, because one may have stopped during the check.
    if redis_check.unreachable(settings.REDIS_URL, others) & processes.running().keys():
        raise JoinError(
            "another process is serving this hall through a different Redis, so neither"
            " would hear the other's moves. Give both the same REDIS_URL."
        )
    connection.close()
