"""A score pad as a table of an evening: adding one, and choosing who sits at it."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache

from accounts.models import Player
from games.core.text import Refused
from games.registry import GAMES
from lobby.events import kinds
from lobby.events.evening import members
from lobby.events.evening.snapshot import EveningSnapshot
from lobby.models import Event
from lobby.pads import opening, seats
from lobby.pads.forms import PlacesForm
from lobby.rendering import templates
from lobby.views import events
from lobby.views.pads import game_or_404, pad_or_404, posted_step


@never_cache
def new(request: HttpRequest, code: str, game_id: str) -> HttpResponse:
    event, game = events.event_or_404(code, Event.Kind.EVENING), game_or_404(game_id)
    if not (player := _present_player(request, event)):
        return redirect(event)
    form = PlacesForm(request, game, _evening(event))
    if form.is_valid():
        try:
            rules = form.cleaned_data["rules"]
            return redirect(seats.open_at_evening(event.pk, player, game, rules, form.sitters()))
        except Refused as refusal:
            form.add_error(None, templates.translate(refusal.text))
    context = {"form": form, "game": game, "event": event, "games": opening.pad_games()}
    return render(request, "pads/places.html", context)


@never_cache
def edit(request: HttpRequest, code: str) -> HttpResponse:
    pad = pad_or_404(code)
    if not (event := pad.event):
        raise Http404
    if not (player := _present_player(request, event)):
        return redirect(event)
    form = PlacesForm(request, GAMES[pad.game], _evening(event), pad)
    if form.is_valid():
        try:
            seats.reseat(pad, player.pk, posted_step(request), form.sitters(), form.corrections())
            return redirect(pad)
        except Refused as refusal:
            form.add_error(None, templates.translate(refusal.text))
    context = {"form": form, "game": form.game, "event": event, "pad": pad}
    return render(request, "pads/places.html", context)


def _present_player(request: HttpRequest, event: Event) -> Player | None:
    """Return the visitor if they are at the evening, and otherwise leave them a message."""
    try:
        return members.present(event.pk, request.user.pk or 0).player
    except Refused as refusal:
        messages.info(request, templates.translate(refusal.text))
        return None


def _evening(event: Event) -> EveningSnapshot:
    snapshot = kinds.read(event.pk)
    assert isinstance(snapshot, EveningSnapshot)
    return snapshot
