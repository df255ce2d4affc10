"""A pair's private link, on which each partner taps their name to take that place."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache

from accounts.auth import sign_in
from accounts.models import Player
from games.core.text import Refused
from lobby import rooms
from lobby.events.tournament import places
from lobby.models import Event, Room
from lobby.rendering import templates


@never_cache
def take_place(request: HttpRequest, code: str) -> HttpResponse:
    if not (pair := places.find_pair(code)):
        return render(request, "events/tournament/old_link.html", status=404)
    event, error = pair.tournament.event, ""
    visitor = request.user if isinstance(request.user, Player) else None
    entrants = list(pair.entrants.filter(is_current=True).select_related("player"))
    if event.closed_at:
        return redirect(event)
    if request.method == "POST":
        chosen = {str(each.pk): each.pk for each in entrants}.get(request.POST.get("entrant", ""))
        try:
            player = places.claim(pair, chosen or 0, visitor)
            if not visitor:
                sign_in(request, player)
            return redirect(_destination(event, player))
        except Refused as refusal:
            error = templates.translate(refusal.text)
    elif visitor and any(each.player == visitor for each in entrants):
        return redirect(_destination(event, visitor))
    context = {"event": event, "pair": pair, "entrants": entrants, "error": error}
    return render(request, "events/tournament/take_place.html", context)


def _destination(event: Event, player: Player) -> Room | Event:
    return rooms.seated_in(player).filter(event=event, pairing__is_finished=False).first() or event
