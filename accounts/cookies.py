"""The hall's cookies, which have names of their own.

A browser shares cookies between all the ports of a host. Under Django's default names, any other
Django site on the same machine would overwrite the cookie that is a guest's only key.
"""

from typing import Any

from channels.auth import AuthMiddleware
from channels.middleware import BaseMiddleware
from channels.sessions import CookieMiddleware
from channels.sessions import SessionMiddleware as SocketSessionMiddleware
from django.conf import global_settings, settings
from django.contrib.messages.storage.cookie import CookieStorage
from django.contrib.sessions import middleware
from django.http import HttpRequest, HttpResponse

_RENAMED = ("SESSION_COOKIE_NAME", "CSRF_COOKIE_NAME", "LANGUAGE_COOKIE_NAME")


def legacy_cookies(cookies: dict[str, str]) -> dict[str, str]:
    """Return the cookies that the first release set under Django's names, by their present names.

    A cookie that the browser already holds under its present name is left out.
    """
    names = {getattr(settings, name): getattr(global_settings, name) for name in _RENAMED}
    return {
        new: cookies[old] for new, old in names.items() if new not in cookies and old in cookies
    }


class SessionMiddleware(middleware.SessionMiddleware):
    """Django's own, which also moves a legacy cookie to its present name."""

    def process_request(self, request: HttpRequest) -> None:
        legacy = legacy_cookies(request.COOKIES)
        request.COOKIES.update(legacy)
        super().process_request(request)
        # Another site's key finds no session here, and so it is never copied.
        if settings.SESSION_COOKIE_NAME in legacy and request.session.keys():
            request.session.modified = True

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        if not request.session.modified:
            # Django deletes the cookie of a session that it cannot find. The cause may be a wrong
            # clock or the wrong database, and the guest must be back once that is mended.
            request.COOKIES.pop(settings.SESSION_COOKIE_NAME, None)
        return super().process_response(request, response)


class MessageStorage(CookieStorage):
    """Django's own has no setting for the cookie's name."""

    cookie_name = settings.MESSAGE_COOKIE_NAME


class _LegacyCookies(BaseMiddleware):
    async def __call__(self, scope: Any, receive: Any, send: Any) -> Any:
        cookies = scope["cookies"] | legacy_cookies(scope["cookies"])
        return await super().__call__(scope | {"cookies": cookies}, receive, send)


def with_player(application: Any) -> Any:
    """Channels' `AuthMiddlewareStack`, which also knows a page that was open during an upgrade."""
    return CookieMiddleware(_LegacyCookies(SocketSessionMiddleware(AuthMiddleware(application))))
