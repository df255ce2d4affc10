"""The database and the channel layer that the environment asks for."""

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
        return {"BACKEND": "cardhall.layers.MemoryLayer"}
    return {
        # Pub/sub, because the other Redis layer drops sockets that idle or that see Redis restart.
        "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
        "CONFIG": {
            "hosts": [redis_url],
            # Halls that share a Redis do not hear each other.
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
        # Without the cause, which may quote the password.
        config = {}
    if not config.get("NAME"):
        raise ImproperlyConfigured("DATABASE_URL must be like postgres://user:password@host/name")
    # A pool that has given up tries again when asked, rather than after an ever longer wait.
    pool = {"min_size": 2, "max_size": 10, "timeout": 10, "reconnect_timeout": 3}
    return config | {
        # Each request has a thread of its own, so a lasting connection would be a leaked one.
        "CONN_MAX_AGE": 0,
        "CONN_HEALTH_CHECKS": True,
        "OPTIONS": {"connect_timeout": 5, **config.get("OPTIONS", {}), "pool": pool},
    }
