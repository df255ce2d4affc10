"""Backing up PostgreSQL, through pg_dump and psql."""

import os
import subprocess
from pathlib import Path

from django.apps import apps
from django.core.management.base import CommandError
from django.db import connection

from cardhall.backups.store import Store

_COUNT_CONNECTIONS = """
    SELECT count(*) FROM pg_stat_activity
    WHERE datname = current_database() AND backend_type = 'client backend'
"""


class PostgreSQL(Store):
    member = "cardhall.sql"

    def exists(self) -> bool:
        return bool(_tables())

    def is_in_use(self) -> bool:
        connection.close()
        connection.close_pool()  # type: ignore[attr-defined]
        return (
            int(
                _run(
                    "psql", "-XAt", "--command", f"{_COUNT_CONNECTIONS} AND pid <> pg_backend_pid()"
                )
            )
            > 0
        )

    def dump(self, copy: Path) -> None:
        tables = [f"--table={table}" for table in _tables()]
        _run("pg_dump", "--no-owner", "--no-privileges", f"--file={copy}", *tables)

    def load(self, copy: Path) -> None:
        _blank_newer_settings(copy)
        drops = [f"--command=DROP TABLE {table} CASCADE" for table in _tables()]
        _run(
            "psql", "-X", "--single-transaction", "--set=ON_ERROR_STOP=1", *drops, f"--file={copy}"
        )

    def salvage(self, folder: Path) -> None:
        raise CommandError("this database cannot be backed up first; restore into an empty one")


def _blank_newer_settings(dump: Path) -> None:
    """Blank out a setting of pg_dump 17 that older servers refuse. It only turns a limit off."""
    setting = b"\nSET transaction_timeout = 0;"
    with dump.open("r+b") as file:
        preamble = file.read(4096).partition(b"\nCREATE ")[0]
        file.seek(0)
        file.write(preamble.replace(setting, b"\n".ljust(len(setting))))


def _tables() -> list[str]:
    """Return the quoted names of the hall's tables, whichever version created them."""
    ours = ("django_", *(f"{app.label}_" for app in apps.get_app_configs()))
    names = connection.introspection.table_names()
    return [connection.ops.quote_name(name) for name in names if name.startswith(ours)]


def _run(program: str, *options: str) -> str:
    # The password goes in the environment, where `ps` does not show it.
    command, env = connection.client.settings_to_cmd_args_env(connection.settings_dict, options)
    try:
        done = subprocess.run(
            [program, "--no-password", *command[1:]],
            env={**os.environ, **(env or {})},
            capture_output=True,
            text=True,
        )
    except FileNotFoundError as error:
        raise CommandError(f"{program} is missing: install PostgreSQL's client") from error
    if done.returncode:
        raise CommandError(f"{program} failed: {done.stderr.strip()}")
    return done.stdout
