"""An evening's pages, and the contents of its dialogs. `evening_actions` has its buttons."""

from contextlib import suppress
from typing import Any

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache

from accounts.forms import NicknameForm
from games.core.text import Refused
from lobby.events import kinds
from lobby.events.evening import lifecycle, members
from lobby.events.evening.forms import EveningForm
from lobby.events.evening.snapshot import EveningSnapshot
from lobby.models import Event, Member
from lobby.pads import opening as pads
from lobby.rendering import templates
from lobby.views import events


def new(request: HttpRequest) -> HttpResponse:
    form = EveningForm(request)
    if host := form.player():
        try:
            event = lifecycle.open_evening(host, **form.settings())
            return redirect(f"{event.get_absolute_url()}#invite")
        except Refused as refusal:
            form.add_error(None, templates.translate(refusal.text))
    return render(request, "events/evening/new.html", {"form": form})


def page(request: HttpRequest, snapshot: EveningSnapshot) -> HttpResponse:
    """Show the evening to a member, or once it is over to anyone, and ask others to join."""
    event, me = snapshot.event, snapshot.viewer_context(request.user.pk)["me"]
    if not event.closed_at:
        if me and me.status == Member.Status.INVITED:
            # Someone who was copied from the evening before has come just by opening the link.
            with suppress(Refused):
                members.join(event.pk, me.player_id)
                return redirect(event)
        if request.method == "POST" or not (me and me.status in members.JOINED):
            return _join(request, snapshot)
    context = events.page_context(request, snapshot) | {"first_pad_game": pads.pad_games()[0]}
    return events.live_page(request, "events/evening/page.html", context)


def _join(request: HttpRequest, snapshot: EveningSnapshot) -> HttpResponse:
    event, form, refusal = snapshot.event, NicknameForm(request), ""
    try:
        # This is asked first, so that no guest is made who could not come in.
        members.require_room_for(event, request.user.pk)
        if player := events.join(form, event):
            members.join(event.pk, player.pk)
            return redirect(event)
    except Refused as refused:
        refusal = templates.translate(refused.text)
    form.suggest(taken=[person.avatar for person in snapshot.here])
    context = {"snapshot": snapshot, "event": event, "form": form, "refusal": refusal}
    return render(request, "events/evening/join.html", context, status=403 if refusal else 200)


@never_cache
def settings(request: HttpRequest, code: str) -> HttpResponse:
    event = events.event_or_404(code, Event.Kind.EVENING)
    if not request.user.is_authenticated or request.user.pk != event.host_id:
        raise PermissionDenied
    form = EveningForm(request, event.evening)
    if form.is_valid():
        try:
            lifecycle.configure(event.pk, request.user.pk, **form.settings())
            return redirect(event)
        except Refused as refusal:
            form.add_error(None, templates.translate(refusal.text))
    return render(request, "events/evening/settings.html", {"form": form, "event": event})


@never_cache
def people(request: HttpRequest, code: str) -> HttpResponse:
    return render(request, "events/evening/people.html", _dialog_context(request, code))


@never_cache
def scores(request: HttpRequest, code: str) -> HttpResponse:
    return render(request, "events/evening/scores.html", _dialog_context(request, code))


@never_cache
def table(request: HttpRequest, code: str, room_code: str) -> HttpResponse:
    context = _dialog_context(request, code)
    context["table"] = next((t for t in context["snapshot"].tables if t.code == room_code), None)
    return render(request, "events/evening/table_dialog.html", context)


@never_cache
def pad(request: HttpRequest, code: str, number: int) -> HttpResponse:
    context = _dialog_context(request, code)
    context["table"] = next((p for p in context["snapshot"].pads if p.pad_id == number), None)
    return render(request, "events/evening/pad_dialog.html", context)


def _dialog_context(request: HttpRequest, code: str) -> dict[str, Any]:
    snapshot = kinds.read(events.event_or_404(code, Event.Kind.EVENING).pk)
    return {"snapshot": snapshot, **snapshot.viewer_context(request.user.pk)}
