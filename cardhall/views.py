"""The health check."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from channels.layers import get_channel_layer
from django.http import HttpRequest, HttpResponse

from lobby.models import Room

logger = logging.getLogger(__name__)


async def health(request: HttpRequest) -> HttpResponse:
    """200 when both the database and the channel layer work, and otherwise 503 naming which."""
    layer = get_channel_layer()
    assert layer
    checks: dict[str, Callable[[], Awaitable[object]]] = {
        "database": Room.objects.aexists,
        "channel layer": lambda: layer.group_send("health", {"type": "health"}),
    }
    for name, check in checks.items():
        try:
            await asyncio.wait_for(check(), timeout=3)
        except Exception as error:
            logger.error("The %s does not work: %r", name, error)
            return HttpResponse(f"{name} down\n", content_type="text/plain", status=503)
    return HttpResponse("ok\n", content_type="text/plain")
