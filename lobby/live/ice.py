"""The STUN and TURN servers that a browser may use. With no settings there are none."""

import base64
import hmac
import time

from django.conf import settings

from games.core.inputs import Json

LASTS = 6 * 60 * 60
"""Seconds. Each new call is given fresh credentials."""


def servers(player_id: int) -> list[Json]:
    found: list[Json] = [{"urls": settings.STUN_URLS}] if settings.STUN_URLS else []
    if settings.TURN_URLS:
        # As coturn's `use-auth-secret` takes them: the expiry is in the name, which is signed.
        username = f"{int(time.time()) + LASTS}:{player_id}"
        signature = hmac.digest(settings.TURN_SECRET.encode(), username.encode(), "sha1")
        credential = base64.b64encode(signature).decode()
        found.append({"urls": settings.TURN_URLS, "username": username, "credential": credential})
    return found
