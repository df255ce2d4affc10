"""A score pad's pages: opening one, the live page, and who sits at it."""

from typing import Any

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import get_language
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from accounts import passphrase
from accounts.auth import address_hash
from accounts.links import shared_link
from games.core.game import AnyGame
from games.core.text import Refused
from games.registry import GAMES
from lobby import refusals, saved_rules
from lobby.models import Pad
from lobby.pads import hands, opening, recent, seats, snapshot
from lobby.pads.forms import NamesForm
from lobby.rendering import templates
from lobby.rendering.events import Page, Viewer
from lobby.rendering.pads import PadRenderer
from lobby.views import events

MAX_STEP_DIGITS = 18


def pad_or_404(code: str) -> Pad:
    if pad := opening.find(code):
        return pad
    raise Http404


def game_or_404(game_id: str) -> AnyGame:
    if game_id in GAMES and GAMES[game_id].pad:
        return GAMES[game_id]
    raise Http404


def posted_step(request: HttpRequest, name: str = "step") -> int:
    step = request.POST.get(name, "")
    if step.isdecimal() and len(step) <= MAX_STEP_DIGITS:
        return int(step)
    raise Refused(refusals.Why.MALFORMED)


@never_cache
def new(request: HttpRequest, game_id: str) -> HttpResponse:
    form = NamesForm(request, game_or_404(game_id))
    if form.is_valid():
        game, rules = form.game, form.cleaned_data["rules"]
        try:
            pad = opening.open_pad(game, rules, form.names(), form.player, address_hash(request))
        except Refused as refusal:
            form.add_error(None, templates.translate(refusal.text))
        else:
            if form.player:
                saved_rules.remember(form.player, game, rules)
            return redirect(pad)
    context = {"form": form, "game": form.game, "games": opening.pad_games()}
    return render(request, "pads/new.html", context)


@never_cache
def page(request: HttpRequest, code: str) -> HttpResponse:
    shown, language = snapshot.read(pad_or_404(code).pk), get_language()
    pad = shown.pad
    # Only an open pad's link gets this far without the passphrase, and it admits as a room's does.
    passphrase.admit(request)
    recent.remember(request, pad)
    context: dict[str, Any] = {
        "pad": pad,
        "game": shown.game,
        "rules_name": saved_rules.name_of(shown.game, shown.rules, pad.owner),
        "rules_code": saved_rules.encode(shown.rules),
        "link": shared_link(request, pad.get_absolute_url()),
        "socket_url": f"/ws/p/{pad.key}/?language={language}",
        "page": PadRenderer(shown).render(Viewer(None, language, Page.MAIN)),
    }
    return events.live_page(request, "pads/page.html", context)


@require_POST
def act(request: HttpRequest, code: str) -> HttpResponse:
    """Undo a hand or start a match. The button's value is the step that its page showed."""
    pad = pad_or_404(code)
    try:
        if "undo" in request.POST:
            hands.undo(pad, posted_step(request, "undo"))
        else:
            hands.start_match(pad, posted_step(request, "new_match"))
    except Refused as refusal:
        messages.info(request, templates.translate(refusal.text))
    return redirect(pad)


@never_cache
def names(request: HttpRequest, code: str) -> HttpResponse:
    pad = pad_or_404(code)
    if pad.event_id:
        return redirect("pad_places", pad.key)
    form = NamesForm(request, GAMES[pad.game], pad)
    if form.is_valid():
        try:
            seats.rename(pad, form.names())
            return redirect(pad)
        except Refused as refusal:
            form.add_error(None, templates.translate(refusal.text))
    return render(request, "pads/names.html", {"form": form, "game": form.game, "pad": pad})
