"""The home page, and the ways from it into a room."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from accounts.auth import PlayerRequest
from accounts.models import Player
from games.core.game import AnyGame
from games.core.switches import Switches
from games.core.text import Refused
from games.core.traits import LEVELS
from games.registry import GAMES
from lobby import links, rooms, saved_rules
from lobby.events import opening, queries
from lobby.forms import QuickPlayForm
from lobby.models import MOST_HOSTED, Event, Room
from lobby.pads import opening as pads
from lobby.pads import recent
from lobby.practice import levels
from lobby.rendering import room_cards, templates

MAX_COMPANIONS = 3
MAX_EVENTS = 10


@never_cache
def home(request: HttpRequest) -> HttpResponse:
    form = QuickPlayForm(request)
    if player := form.player():
        game = GAMES[form.cleaned_data["game"]]
        usual = saved_rules.starting_choice(player, game, get_language())
        try:
            room = play_now(request, player, game, usual.rules, usual.saved_name)
            return redirect(room.get_absolute_url() + "?coach" * ("coach" in request.GET))
        except Refused as refusal:
            form.add_error(None, templates.translate(refusal.text))
    return _home_page(request, form)


@never_cache
def room_list(request: HttpRequest) -> HttpResponse:
    lists = _room_lists(request, is_poll="HX-Request" in request.headers)
    return render(request, "lobby/room_list.html", {**lists, "is_update": True})


def find_room(request: HttpRequest) -> HttpResponse:
    code = request.GET.get("code", "")
    if found := pads.find(code) or rooms.find(code) or opening.find(code):
        return redirect(found)
    error = _("No room has that code.")
    if len(code) > links.MAX_PASTED:
        code, error = "", _("That is too long. Paste only the link or the code.")
    elif len(links.room_codes(code)) > 1:
        error = _("That holds more than one room code. Paste only one link or code.")
    return _home_page(request, QuickPlayForm(request), status=404, code_error=error, code=code)


def play_now(
    request: HttpRequest, player: Player, game: AnyGame, rules: Switches, name: str
) -> Room:
    suited = levels.suited_to(player, game)
    with reporting_closed_rooms(request, player):
        room = rooms.quick_play(player, game, rules, name, suited.level if suited else "")
    if suited:
        text = _("%(level)s bots suit your rating of %(rating)s. The menu has the other levels.")
        messages.info(request, text % {"level": _(LEVELS[suited.level]), "rating": suited.rating})
    saved_rules.remember(player, game, rules)
    return room


@login_required
def rejoin(request: PlayerRequest) -> HttpResponse:
    """Redirect to the table where the player last was, if they still have a seat there."""
    return redirect(rooms.seated_in(request.user).order_by("-active_at").first() or "home")


@contextmanager
def reporting_closed_rooms(request: HttpRequest, host: Player) -> Iterator[None]:
    began = timezone.now()
    yield
    for room in rooms.replaced_since(host, began):
        text = _("You can host %(most)s rooms, so your idle room %(code)s was closed.")
        messages.info(request, text % {"most": MOST_HOSTED, "code": room.code})


def _home_page(
    request: HttpRequest, form: QuickPlayForm, status: int = 200, **extra: Any
) -> HttpResponse:
    context = {"form": form, "games": GAMES.values(), **_room_lists(request), **extra}
    context |= {"pads": recent.listed(request), "first_pad_game": pads.pad_games()[0]}
    if context["mine"]:
        latest = max(context["mine"], key=lambda room: room.active_at)
        context |= {"latest": latest, "companions": _companions(latest, request.user.pk)}
    if isinstance(request.user, Player):
        context["events"] = list(queries.attended_by(request.user)[:MAX_EVENTS])
        context["current_event"] = _current_event(context["events"], context.get("latest"))
    return render(request, "lobby/home.html", context, status=status)


def _current_event(events: list[Event], latest: Room | None) -> Event | None:
    """Return the open event that the banner leads to, unless the player's table is more recent."""
    event = max((e for e in events if not e.closed_at), key=lambda e: e.active_at, default=None)
    if event and latest:
        return event if not latest.event_id and event.active_at > latest.active_at else None
    return event


def _companions(room: Room, player_id: int | None) -> list[str]:
    """Return the avatars of a few of the others at a table, people before bots."""
    others = [seat for seat in room_cards.card_of(room).seats if seat.player_id != player_id]
    others.sort(key=lambda seat: seat.player_id is None)
    return [seat.avatar for seat in others if seat.avatar][:MAX_COMPANIONS]


def _room_lists(request: HttpRequest, is_poll: bool = False) -> dict[str, Any]:
    mine = list(rooms.seated_in(request.user)) if isinstance(request.user, Player) else []
    own_codes = {room.code for room in mine}
    others = [card for card in room_cards.listed(is_poll) if card.code not in own_codes]
    return {
        "mine": mine,
        "own_cards": room_cards.render(map(room_cards.card_of, mine), is_mine=True),
        "other_cards": room_cards.render(others),
        "room_count": len(others),
    }
