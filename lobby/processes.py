"""Which processes serve this hall. Each holds a marker that disappears the moment that it dies.

On PostgreSQL the marker is a named connection, and beside SQLite it is a locked file.
"""

import secrets
import sqlite3
import threading
import time
from contextlib import closing, suppress
from pathlib import Path

from django.db import connection

_PREFIX = "cardhall."

name = ""
"""This is the name of this process, once it has registered."""
_locks: list[sqlite3.Connection] = []


def register(settings_key: str) -> None:
    """Register this process. `settings_key` is a digest of what all processes must agree on."""
    global name
    name = secrets.token_hex(6)
    hold = _hold_connection if connection.vendor == "postgresql" else _hold_file
    hold(f"{_PREFIX}{name}.{settings_key}")


def running() -> dict[str, str]:
    """Return the settings key of each running process, by its name."""
    marks = _connections() if connection.vendor == "postgresql" else _files()
    return dict(mark.removeprefix(_PREFIX).partition(".")[::2] for mark in marks)


def _hold_connection(mark: str) -> None:
    import psycopg  # This is slow to load, and a hall on SQLite never needs it.

    params = connection.get_connection_params()
    params |= {"application_name": mark, "autocommit": True}

    def keep(held: psycopg.Connection) -> None:
        while True:
            time.sleep(1)
            with suppress(psycopg.Error):
                held = psycopg.connect(**params) if held.closed else held
                held.execute("select 1")

    threading.Thread(target=keep, args=[psycopg.connect(**params)], daemon=True).start()


def _connections() -> list[str]:
    with connection.cursor() as cursor:
        cursor.execute(
            "select application_name from pg_stat_activity"
            " where datname = current_database() and starts_with(application_name, %s)",
            [_PREFIX],
        )
        return [mark for (mark,) in cursor.fetchall()]


def _folder() -> Path:
    return Path(connection.settings_dict["NAME"]).with_suffix(".processes")


def _hold_file(mark: str) -> None:
    _folder().mkdir(exist_ok=True)
    for path in _folder().glob(f"{_PREFIX}*"):
        with suppress(FileNotFoundError):
            # A new file is spared, because its process may be about to lock it.
            if path.stat().st_mtime < time.time() - 60 and not _is_locked(path):
                path.unlink()
    # The lock is SQLite's, because that one works on every operating system.
    _locks.append(sqlite3.connect(_folder() / mark, check_same_thread=False))
    _locks[-1].executescript("pragma journal_mode = off; begin exclusive")


def _files() -> list[str]:
    return [path.name for path in _folder().glob(f"{_PREFIX}*") if _is_locked(path)]


def _is_locked(path: Path) -> bool:
    try:
        with closing(sqlite3.connect(f"{path.as_uri()}?mode=ro", timeout=0, uri=True)) as probe:
            probe.execute("pragma schema_version")
    except sqlite3.OperationalError as error:
        return error.sqlite_errorcode == sqlite3.SQLITE_BUSY
    return False
