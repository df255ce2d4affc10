"""Links that are carried to another device."""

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
        """Whether only the computer that runs the hall can open it."""
        return urlsplit(self.url).hostname in ("localhost", "127.0.0.1", "::1")

    @property
    def qr_code(self) -> SafeString:
        return mark_safe(segno.make_qr(self.url).svg_inline(omitsize=True, light="#fff", border=3))


def shared_link(request: HttpRequest, path: str) -> SharedLink:
    if settings.PUBLIC_URL:
        return SharedLink(settings.PUBLIC_URL + path)
    return SharedLink(request.build_absolute_uri(path))
