"""The ASGI application: static files, pages and table sockets."""

import os

from django.core.asgi import get_asgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "cardhall.settings")
pages = get_asgi_application()

# These need the apps that the line above loads.
from channels.routing import ProtocolTypeRouter  # noqa: E402

from cardhall.assets import with_static_files  # noqa: E402
from cardhall.joining import data_folder_to_itself, join_or_exit  # noqa: E402
from lobby.live.routing import sockets  # noqa: E402

join_or_exit()
with data_folder_to_itself():
    application = ProtocolTypeRouter({"http": with_static_files(pages), "websocket": sockets})
