"""The hall's sockets, open only to its own pages."""

from typing import Any
from urllib.parse import urlsplit

from channels.routing import URLRouter
from channels.security.websocket import WebsocketDenier
from django.conf import settings
from django.http.request import split_domain_port, validate_host
from django.urls import path, re_path

from accounts.cookies import auth_middleware_stack
from lobby.live.consumers import EventConsumer, PadConsumer, TableConsumer

_table: Any = TableConsumer.as_asgi()
_event: Any = EventConsumer.as_asgi()
_pad: Any = PadConsumer.as_asgi()
_denied: Any = WebsocketDenier.as_asgi()
_routes: list[Any] = [
    path("ws/t/<slug:code>/", _table),
    path("ws/e/<slug:code>/", _event),
    path("ws/p/<slug:code>/", _pad),
    re_path("", _denied),
]
_signed_in: Any = auth_middleware_stack(URLRouter(_routes))


def is_own_page(origin: str, host: str) -> bool:
    """Return whether the origin is this hall. Channels' own check would allow any port
    of a host.
    """
    if origin in settings.CSRF_TRUSTED_ORIGINS:
        return True
    try:
        same = urlsplit(origin).netloc.lower() == host.lower()
    except ValueError:
        return False
    return same and validate_host(split_domain_port(host)[0], settings.ALLOWED_HOSTS)


async def sockets(scope: Any, receive: Any, send: Any) -> None:
    headers = dict(scope["headers"])
    origin, host = (headers.get(name, b"").decode("latin1") for name in (b"origin", b"host"))
    application = _signed_in if origin and is_own_page(origin, host) else _denied
    await application(scope, receive, send)
