"""The steps that a process takes once, before it handles its first connection."""

import sqlite3
from typing import Any

from channels.routing import ProtocolTypeRouter
from django.core.checks import run_checks
from django.core.handlers.asgi import ASGIHandler
from django.core.signals import request_finished
from django.db import connections

from cardhall import checks, static_files
from cardhall.cluster import membership
from lobby.live.routing import sockets
from lobby.management.database import migrate


class StartupError(Exception):
    """The reasons why the hall cannot start, which are printed one on each line."""

    def __str__(self) -> str:
        return "\n".join(f"cardhall: {reason}" for reason in self.args)


def start_up() -> Any:
    """Check the settings, migrate, join the cluster and collect the static files.

    Return the ASGI application, which serves static files, pages and table sockets.
    """
    if errors := run_checks(tags=[checks.TAG]):
        raise StartupError(*sorted(error.msg for error in errors))
    migrate()
    try:
        membership.join()
    except membership.JoinError as error:
        raise StartupError(error) from error
    try:
        static_files.collect()
        http = static_files.with_static_files(ASGIHandler())
    except (OSError, sqlite3.Error) as error:
        raise StartupError(f"CARDHALL_DATA: cannot store the static files: {error}") from error
    request_finished.connect(_close_connections, sender=ASGIHandler)
    return ProtocolTypeRouter({"http": http, "websocket": sockets})


def _close_connections(**signal: object) -> None:
    # Each request runs in a thread of its own, so no later request would reuse its connection.
    connections.close_all()
