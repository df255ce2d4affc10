"""Seeing the visitor through the proxies in front of the hall."""

import ipaddress
import re
from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest
from django.utils.deprecation import MiddlewareMixin


class Forwarded(MiddlewareMixin):
    """Everything that counts tries by address reads `REMOTE_ADDR`, so it is mended here, once."""

    def process_request(self, request: HttpRequest) -> None:
        if not settings.PROXIES:
            return
        if address := visitor(request.META.get("HTTP_X_FORWARDED_FOR", ""), settings.PROXIES):
            request.META["REMOTE_ADDR"] = address
        # A proxy that does not name the scheme would otherwise be sent to HTTPS for ever.
        request.META.setdefault("HTTP_X_FORWARDED_PROTO", urlsplit(settings.PUBLIC_URL).scheme)


def visitor(forwarded_for: str, proxies: int) -> str | None:
    """Each proxy adds one address at the end. Any before those are the visitor's own invention."""
    hop = forwarded_for.split(",")[-proxies:][0].strip()
    with_port = re.fullmatch(r"\[(.+)\](?::\d+)?|([\d.]+):\d+", hop)
    try:
        return str(ipaddress.ip_address(with_port[1] or with_port[2] if with_port else hop))
    except ValueError:
        return None
