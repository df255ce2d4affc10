"""The settings of the database and the channel layer, chosen by the environment."""

import hashlib
from pathlib import Path
from typing import Any

from django.core.exceptions import ImproperlyConfigured

from cardhall import environment


def database(data: Path) -> dict[str, Any]:
    url = environment.url("DATABASE_URL", "postgres", "postgresql")
    return _postgres(url) if url else _sqlite(data / "cardhall.sqlite3")


def channel_layer(redis_url: str, secret_key: str) -> dict[str, Any]:
    if not redis_url:
        # A socket that joins a call of eight may be sent more signals at once than the usual 100.
        return {"BACKEND": "cardhall.layers.MemoryLayer", "CONFIG": {"capacity": 300}}
    return {
        # The other Redis layer drops sockets that are idle or that see Redis restart.
        "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
        "CONFIG": {
            "hosts": [redis_url],
            # The prefix keeps apart the messages of halls that share a Redis.
            "prefix": f"cardhall-{key_digest(secret_key)}",
        },
    }


def key_digest(secret_key: str) -> str:
    return hashlib.sha256(f"layer {secret_key}".encode()).hexdigest()[:8]


def _sqlite(path: Path) -> dict[str, Any]:
    return {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": path,
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            # A writer takes the lock when it begins, so that it waits rather than fails midway.
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=NORMAL",
        },
    }


def _postgres(url: str) -> dict[str, Any]:
    try:
        config: dict[str, Any] = environment.env.db_url_config(url)
    except ValueError:
        # The error is not passed on, because it may quote the password.
        config = {}
    if not config.get("NAME"):
        raise ImproperlyConfigured("DATABASE_URL must be like postgres://user:password@host/name")
    # With a short reconnect_timeout, the pool retries at the next request and does not back off.
    pool = {"min_size": 2, "max_size": 10, "timeout": 10, "reconnect_timeout": 3}
    return config | {
        # Each request runs in a thread of its own, so a persistent connection would leak.
        "CONN_MAX_AGE": 0,
        "CONN_HEALTH_CHECKS": True,
        "OPTIONS": {"connect_timeout": 5, **config.get("OPTIONS", {}), "pool": pool},
    }
