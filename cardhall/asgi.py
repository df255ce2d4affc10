"""The ASGI application: static files, pages and table sockets."""

import os
import sqlite3
import sys

from django.core.asgi import get_asgi_application
from django.core.signals import request_finished
from django.db import connections

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "cardhall.settings")
pages = get_asgi_application()

# These need the apps that the line above loads.
from channels.routing import ProtocolTypeRouter  # noqa: E402

from cardhall import checks  # noqa: E402
from cardhall.cluster.startup import data_folder_to_itself, join_or_exit  # noqa: E402
from cardhall.static_files import with_static_files  # noqa: E402
from lobby.live.routing import sockets  # noqa: E402


def _close_connections(**signal: object) -> None:
    """Each request has a thread of its own, whose connection no other would use again."""
    connections.close_all()


request_finished.connect(_close_connections, sender=type(pages))
checks.exit_on_error()
join_or_exit()
try:
    with data_folder_to_itself():
        application = ProtocolTypeRouter({"http": with_static_files(pages), "websocket": sockets})
except (OSError, sqlite3.Error) as error:
    sys.exit(f"cardhall: CARDHALL_DATA: cannot store the static files: {error}")
