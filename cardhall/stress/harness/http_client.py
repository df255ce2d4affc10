"""HTTP requests with a player's cookies, as a browser sends them."""

import asyncio
import gzip
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlencode

from django.conf import settings
from django.core.management.base import CommandError

from cardhall.stress.harness.services import LOOPBACK

_CSRF = "t" * 32


async def fetch(
    port: int,
    path: str,
    session_key: str,
    form: dict[str, str] | None = None,
    is_htmx: bool = False,
) -> str:
    """GET the path, or POST the form if there is one.

    Return a redirect's target, or else the page.
    """

    def ask() -> str:
        cookie = (
            f"{settings.SESSION_COOKIE_NAME}={session_key}; {settings.CSRF_COOKIE_NAME}={_CSRF}"
        )
        headers = {"Cookie": cookie, "X-CSRFToken": _CSRF}
        if is_htmx:
            headers |= {"HX-Request": "true", "Accept-Encoding": "gzip"}
        with closing(HTTPConnection(LOOPBACK, port, timeout=60)) as connection:
            if form is None:
                connection.request("GET", path, headers=headers)
            else:
                headers["Content-Type"] = "application/x-www-form-urlencoded"
                connection.request("POST", path, urlencode(form), headers)
            response = connection.getresponse()
            if response.status >= 400:
                raise CommandError(f"{path} answered {response.status}")
            body = response.read()
            if response.getheader("Content-Encoding") == "gzip":
                body = gzip.decompress(body)
            return response.getheader("Location") or body.decode()

    return await asyncio.to_thread(ask)
