"""Checking that processes share one Redis, where each subscribes to a channel of its own."""

import threading
import time
from collections.abc import Collection
from contextlib import suppress

from redis import Redis, RedisError

SUBSCRIBE_TIMEOUT_SECONDS = 5
"""A process may take this long to subscribe, after it has registered or Redis has restarted."""
RETRY_SECONDS = 0.5


def start_listening(url: str, name: str) -> None:
    """Keep the process `name` subscribed from a background thread, even if Redis restarts."""

    def listen() -> None:
        while True:
            with suppress(RedisError, OSError), _connect(url).pubsub() as channel:
                channel.subscribe(_channel(name))
                while True:
                    channel.get_message(timeout=SUBSCRIBE_TIMEOUT_SECONDS)
            time.sleep(RETRY_SECONDS)

    threading.Thread(target=listen, name="redis-check", daemon=True).start()


def unreachable(url: str, names: Collection[str]) -> set[str]:
    """Return the processes that are not subscribed on this Redis.

    The set is empty while Redis is down, because nothing can be known then.
    """
    missing, deadline = set(names), time.monotonic() + SUBSCRIBE_TIMEOUT_SECONDS
    try:
        with _connect(url) as redis:
            while missing := {n for n in missing if not redis.publish(_channel(n), "")}:
                if time.monotonic() > deadline:
                    break
                time.sleep(RETRY_SECONDS)
    except (RedisError, OSError):
        return set()
    return missing


def _connect(url: str) -> Redis:
    return Redis.from_url(
        url, socket_connect_timeout=SUBSCRIBE_TIMEOUT_SECONDS, socket_keepalive=True
    )


def _channel(name: str) -> str:
    return f"cardhall-process-{name}"
