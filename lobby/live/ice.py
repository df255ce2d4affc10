"""The STUN and TURN servers that a browser may use. With no settings there are none."""

import base64
import hmac
import time

from django.conf import settings

from games.core.inputs import Json

CREDENTIAL_SECONDS = 6 * 60 * 60
"""A TURN credential lasts this long. Each new call gets a fresh one."""


def servers(player_id: int) -> list[Json]:
    found: list[Json] = [{"urls": settings.STUN_URLS}] if settings.STUN_URLS else []
    if settings.TURN_URLS:
        # coturn's `use-auth-secret` takes the expiry in the user name, and a signature of that
        # name.
        username = f"{int(time.time()) + CREDENTIAL_SECONDS}:{player_id}"
        signature = hmac.digest(settings.TURN_SECRET.encode(), username.encode(), "sha1")
        credential = base64.b64encode(signature).decode()
        found.append({"urls": settings.TURN_URLS, "username": username, "credential": credential})
    return found
