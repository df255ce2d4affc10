"""Refusing a request whose body is too large, before any of it is parsed."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils import translation
from django.utils.deprecation import MiddlewareMixin


def is_too_large(length: int) -> bool:
    return bool(length > settings.DATA_UPLOAD_MAX_MEMORY_SIZE)


def too_large_response(request: HttpRequest) -> HttpResponse:
    with translation.override(translation.get_language_from_request(request)):
        page = render_to_string("413.html", {"most": settings.DATA_UPLOAD_MAX_MEMORY_SIZE // 1024})
    return HttpResponse(page, status=413)


class BodyLimitMiddleware(MiddlewareMixin):
    """The limit under any other ASGI server. `serve` refuses sooner, in `cardhall.protocols`."""

    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        length = str(request.META.get("CONTENT_LENGTH", ""))
        return (
            too_large_response(request)
            if length.isdecimal() and is_too_large(int(length[:20]))
            else None
        )
