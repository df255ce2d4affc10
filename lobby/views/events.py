"""An event's one link and its view for a television, and what every event's page needs."""

from functools import partial
from importlib import import_module
from typing import Any

from csp.decorators import csp_update
from django.core.exceptions import ValidationError
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import get_language
from django.views.decorators.cache import never_cache

from accounts.forms import NicknameForm
from accounts.links import shared_link
from accounts.models import Player
from games.core.text import Refused
from games.registry import GAMES
from lobby import rooms
from lobby.events import kinds, opening
from lobby.events.snapshot import EventSnapshot
from lobby.models import Event, Room
from lobby.rendering import templates
from lobby.rendering.events import Page, Renderer, Viewer


def event_or_404(code: str, kind: str | None = None) -> Event:
    if (event := opening.find(code)) and kind in (None, event.kind):
        return event
    raise Http404


@never_cache
def event_page(request: HttpRequest, code: str) -> HttpResponse:
    snapshot = kinds.read_advanced(event_or_404(code).pk)
    # The import is by name, because each kind's views import this module.
    response: HttpResponse = import_module(f"lobby.views.{snapshot.event.kind}").page(
        request, snapshot
    )
    return response


@never_cache
def tv(request: HttpRequest, code: str) -> HttpResponse:
    snapshot = kinds.read_advanced(event_or_404(code).pk)
    context = page_context(request, snapshot, Page.TV)
    return live_page(request, f"events/{snapshot.event.kind}/tv.html", context)


@never_cache
def of_table(request: HttpRequest, code: str) -> HttpResponse:
    """Redirect from a table to its event, or from a closed one to the player's next table."""
    room = rooms.find(code)
    if not (room and room.event):
        raise Http404
    next_room = own_room(request, room.event) if room.closed_at else None
    return redirect(next_room or room.event)


def own_room(request: HttpRequest, event: Event) -> Room | None:
    """Return the event's open room in which the visitor has a seat."""
    if not isinstance(request.user, Player):
        return None
    return rooms.seated_in(request.user).filter(event=event).first()


def page_context(
    request: HttpRequest, snapshot: EventSnapshot, page: str = Page.MAIN
) -> dict[str, Any]:
    event, language = snapshot.event, get_language()
    if request.user.is_authenticated:
        # This renews the session's cookie, which is all that identifies a guest.
        request.session.modified = True
    socket_url = f"/ws/e/{event.code}/?language={language}&key={opening.key_of(event)}"
    return {
        "snapshot": snapshot,
        "event": event,
        "games": GAMES.values(),
        "link": shared_link(request, event.get_absolute_url()),
        "socket_url": socket_url + "&tv" * (page == Page.TV),
        "page": Renderer(snapshot).render(Viewer(request.user.pk, language, Page(page))),
        **snapshot.viewer_context(request.user.pk),
    }


def live_page(request: HttpRequest, template: str, context: dict[str, Any]) -> HttpResponse:
    """Render a page that opens a WebSocket, which before iOS 15.4 'self' does not allow."""
    page = render(request, template, context)
    sockets = [f"{scheme}://{request.get_host()}" for scheme in ("ws", "wss")]
    # django-csp's one public way to add to a policy is a view's decorator.
    csp_update({"connect-src": ["'self'", *sockets]})(lambda request: page)(request)
    return page


def join(form: NicknameForm, event: Event) -> Player | None:
    """Return the form's player. A new guest counts against the event, and not their address."""
    return form.player(admit=None if event.closed_at else partial(_admit, event))


def _admit(event: Event) -> None:
    try:
        opening.count_new_guests(event.pk)
    except Refused as refusal:
        raise ValidationError(templates.translate(refusal.text), code="full") from refusal
