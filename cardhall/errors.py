"""The error pages. Each names the true cause, as far as a visitor may know it."""

import logging
import sys
from urllib.parse import urlsplit

from django.core.exceptions import DisallowedHost, RequestDataTooBig, TooManyFieldsSent
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.views import defaults

from cardhall import addresses, body_limit
from lobby.outages import DATABASE_OUTAGES

logger = logging.getLogger(__name__)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, RequestDataTooBig | TooManyFieldsSent):
        return body_limit.too_large_response(request)
    # Django reports a session that the database could not store as a bad request.
    if outage := _find_outage(exception):
        return _unavailable(outage)
    if isinstance(exception, DisallowedHost):
        return _unknown_address(_requested_url(request), status=400)
    return _page("400.html", 400)


def server_error(request: HttpRequest) -> HttpResponse:
    outage = _find_outage(sys.exception())
    return _unavailable(outage) if outage else defaults.server_error(request)


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    origin = request.headers.get("Origin", "")
    # A cross-site form must not be able to make the hall recommend that site's address.
    is_own_page = request.headers.get("Sec-Fetch-Site", "same-origin") == "same-origin"
    if reason.startswith("Origin checking failed") and is_own_page and _as_url(origin):
        return _unknown_address(origin, status=403)
    return _page("403_csrf.html", 403)


def _requested_url(request: HttpRequest) -> str:
    """Guess the URL that the visitor opened. A proxy or tunnel almost always serves HTTPS."""
    host = request.headers.get("Host", "")
    is_direct = bool(_as_url(f"http://{host}") and urlsplit(f"//{host}").port)
    scheme = request.headers.get("X-Forwarded-Proto", "http" if is_direct else "https")
    return f"{scheme}://{host}"


def _as_url(text: str) -> str:
    try:
        address = addresses.parse_url(text[:300])
    except addresses.BadAddress:
        return ""
    return address.origin(address.scheme)


def _unknown_address(url: str, status: int) -> HttpResponse:
    return _page("unknown_address.html", status, url=_as_url(url) or "https://hall.example.org")


def _find_outage(error: BaseException | None) -> BaseException | None:
    while error and not isinstance(error, DATABASE_OUTAGES):
        error = error.__context__
    return error


def _unavailable(outage: BaseException) -> HttpResponse:
    logger.error("The database does not work: %s", outage)
    response = _page("503.html", 503)
    response["Retry-After"] = "5"
    return response


def _page(template: str, status: int, **context: str) -> HttpResponse:
    """Render a page without the request, because its session may be what has failed."""
    return HttpResponse(render_to_string(template, context), status=status)
