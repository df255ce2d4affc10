"""Absolute links and QR codes for opening a page on another device."""

import re
from dataclasses import dataclass
from urllib.parse import urlsplit

import segno
from django.conf import settings
from django.http import HttpRequest
from django.utils.safestring import SafeString, mark_safe


@dataclass(frozen=True)
class SharedLink:
    url: str

    @property
    def is_local(self) -> bool:
        """Tell whether only the computer that runs the hall can open the link."""
        host = urlsplit(self.url).hostname or ""
        return bool(re.fullmatch(r"(.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|::1?", host))

    @property
    def qr_code(self) -> SafeString:
        return mark_safe(segno.make_qr(self.url).svg_inline(omitsize=True, light="#fff", border=3))


def shared_link(request: HttpRequest, path: str) -> SharedLink:
    as_requested = SharedLink(request.build_absolute_uri(path))
    # The address that another device has used is known to work, so it beats a guessed one.
    if settings.PUBLIC_URL and (as_requested.is_local or not settings.PUBLIC_URL_IS_GUESSED):
        return SharedLink(settings.PUBLIC_URL + path)
    return as_requested
