"""Cookie handling, under names that no other Django site uses.

A browser shares cookies between all the ports of a host. Under Django's default names, another
Django site on the same machine would overwrite the session cookie, which is a guest's only
credential.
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

_RENAMED_COOKIE_SETTINGS = ("SESSION_COOKIE_NAME", "CSRF_COOKIE_NAME", "LANGUAGE_COOKIE_NAME")


def legacy_cookies(cookies: dict[str, str]) -> dict[str, str]:
    """Return the cookies that the first release set under Django's names, by their present names.

    A cookie that the browser already holds under its present name is left out.
    """
    names = {
        getattr(settings, name): getattr(global_settings, name) for name in _RENAMED_COOKIE_SETTINGS
    }
    return {
        new: cookies[old] for new, old in names.items() if new not in cookies and old in cookies
    }


class SessionMiddleware(middleware.SessionMiddleware):
    """Django's session middleware, which also moves a legacy cookie to its present name."""

    def process_request(self, request: HttpRequest) -> None:
        legacy = legacy_cookies(request.COOKIES)
        request.COOKIES.update(legacy)
        super().process_request(request)
        # Another site's session key finds no session here, so its cookie is never copied.
        if settings.SESSION_COOKIE_NAME in legacy and request.session.keys():
            request.session.modified = True

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        if not request.session.modified:
            # Django deletes the cookie of a session that it cannot find. The cause may be a wrong
            # clock or the wrong database, and the guest must be back once that is mended.
            request.COOKIES.pop(settings.SESSION_COOKIE_NAME, None)
        return super().process_response(request, response)


class MessageStorage(CookieStorage):
    """Django's cookie storage for messages, which has no setting for the cookie's name."""

    cookie_name = settings.MESSAGE_COOKIE_NAME


class _LegacyCookieMiddleware(BaseMiddleware):
    async def __call__(self, scope: Any, receive: Any, send: Any) -> Any:
        cookies = scope["cookies"] | legacy_cookies(scope["cookies"])
        return await super().__call__(scope | {"cookies": cookies}, receive, send)


def auth_middleware_stack(application: Any) -> Any:
    """Wrap a socket application as `AuthMiddlewareStack` does, but accept legacy cookies too.

    A page that was open during an upgrade reconnects with only its legacy cookies.
    """
    return CookieMiddleware(
        _LegacyCookieMiddleware(SocketSessionMiddleware(AuthMiddleware(application)))
    )
