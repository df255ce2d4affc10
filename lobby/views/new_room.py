"""The page that opens a named room."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from accounts.models import Player
from games.core.text import Refused
from lobby import rooms, saved_rules
from lobby.forms import RoomForm
from lobby.rendering import templates
from lobby.views.home import reporting_closed_rooms
from lobby.views.rule_sets.addresses import game_or_404, wanted_choice

_PAGE = "lobby/new_room.html"


def new_room(request: HttpRequest, game_id: str) -> HttpResponse:
    game = game_or_404(game_id)
    form = RoomForm(request, game, wanted_choice(request, game))
    if player := form.player():
        settings, rules = form.settings(), form.rules()
        if form.cleaned_data["set_name"]:
            form = _save(request, form, player)
        if not (form.errors or "save" in request.POST):
            try:
                with reporting_closed_rooms(request, player):
                    room = rooms.open_room(player, game, rules, **settings)
                saved_rules.remember(player, game, rules)
                return redirect(room)
            except Refused as refusal:
                refused = templates.translate(refusal.text)
                return render(request, _PAGE, {"form": form, "game": game, "refused": [refused]})
    return render(request, _PAGE, {"form": form, "game": game})


def _save(request: HttpRequest, form: RoomForm, player: Player) -> RoomForm:
    """Save the rules, and return the form as it was typed, with the new set chosen."""
    if not (saved := form.save_set(player)):
        return form
    messages.success(request, _("“%(name)s” is saved in My rules.") % {"name": saved.name})
    typed = form.cleaned_data
    afresh = RoomForm(request, form.game, saved_rules.choice_of(form.game, saved), data=None)
    kept = ("name", *form.UNFOLDED, *form.FOLDED)
    afresh.initial.update({name: typed[name] for name in kept if name in typed})
    return afresh
