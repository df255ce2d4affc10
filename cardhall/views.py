"""The health check."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from channels.layers import get_channel_layer
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from lobby.models import HealthCheck

logger = logging.getLogger(__name__)

HEALTH_TIMEOUT_SECONDS = 3


async def health(request: HttpRequest) -> HttpResponse:
    """Answer 200 if the database and the channel layer work, or else 503 and which is down."""
    layer = get_channel_layer()
    assert layer
    checks: dict[str, Callable[[], Awaitable[object]]] = {
        "database": _write_to_database,
        "channel layer": lambda: layer.group_send("health", {"type": "health"}),
    }
    for name, check in checks.items():
        try:
            await asyncio.wait_for(check(), timeout=HEALTH_TIMEOUT_SECONDS)
        except Exception as error:
            cause = str(error) or f"it is locked, or gave no answer in {HEALTH_TIMEOUT_SECONDS} s"
            logger.error("The %s does not work: %s", name, cause)
            return HttpResponse(f"{name} down\n", content_type="text/plain", status=503)
    return HttpResponse("ok\n", content_type="text/plain")


async def _write_to_database() -> None:
    """Write a row, because a read-only, locked or full database still answers a read."""
    await HealthCheck.objects.aupdate_or_create(pk=1, defaults={"checked_at": timezone.now()})
