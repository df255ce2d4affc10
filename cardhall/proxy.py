"""Finding the visitor's address and scheme behind reverse proxies."""

import ipaddress
import re
from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest
from django.utils.deprecation import MiddlewareMixin


class ForwardedHeadersMiddleware(MiddlewareMixin):
    """Sets `REMOTE_ADDR` to the visitor's address, which every rate limit reads."""

    def process_request(self, request: HttpRequest) -> None:
        if not settings.PROXIES:
            return
        if address := client_address(
            request.META.get("HTTP_X_FORWARDED_FOR", ""), settings.PROXIES
        ):
            request.META["REMOTE_ADDR"] = address
        # Behind a proxy that names no scheme, the redirect to HTTPS would otherwise loop.
        request.META.setdefault("HTTP_X_FORWARDED_PROTO", urlsplit(settings.PUBLIC_URL).scheme)


def client_address(forwarded_for: str, proxies: int) -> str | None:
    """Return the address that the outermost proxy saw, or None if it is malformed.

    Each proxy appends one address. Any before those came from the visitor, and may be forged.
    """
    hop = forwarded_for.split(",")[-proxies:][0].strip()
    with_port = re.fullmatch(r"\[(.+)\](?::\d+)?|([\d.]+):\d+", hop)
    try:
        return str(ipaddress.ip_address(with_port[1] or with_port[2] if with_port else hop))
    except ValueError:
        return None
