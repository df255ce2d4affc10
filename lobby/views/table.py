"""A room's one link: the table for those who sit there, and the way in for everyone else."""

from contextlib import suppress

from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import get_language
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from accounts.auth import PlayerRequest
from accounts.links import shared_link
from games.core.text import Refused
from games.registry import GAMES
from lobby import rooms, saved_rules
from lobby.forms import JoinForm
from lobby.models import Room
from lobby.rendering import fragments, templates
from lobby.table import seat_queue, seats, transactions
from lobby.table.policies import policy_of
from lobby.views import events
from lobby.views.events import live_page


def room_or_404(code: str) -> Room:
    if room := rooms.find(code):
        return room
    raise Http404


@never_cache
def table(request: HttpRequest, code: str) -> HttpResponse:
    room = room_or_404(code)
    if room.event and not _may_stay(request, room):
        return redirect("table_event", room.code)
    if policy_of(room).is_practice and not _may_stay(request, room):
        return redirect("table_challenge", room.code)
    if room.closed_at:
        return render(request, "lobby/closed.html", {"room": room}, status=410)
    if room.visitors.filter(player=request.user.pk, removed=True).exists():
        return render(request, "lobby/removed.html", status=403)
    form = JoinForm(request)
    if player := events.join(form, room.event) if room.event else form.player():
        try:
            return _join(room, player.pk, form.cleaned_data["seat"])
        except Refused as refusal:
            form.add_error(None, templates.translate(refusal.text))

    snapshot = transactions.read(room.pk)
    context = {"game": snapshot.game, **fragments.public_context(snapshot)}
    wants_to_watch = "watch" in request.GET or not snapshot.public.policy.seats_people
    watching = wants_to_watch and request.user.is_authenticated
    if form.is_bound or not (snapshot.seat_of(request.user.pk) or watching):
        form.suggest(taken=[seat.avatar for seat in snapshot.public.people])
        context |= {"form": form, "lost_seat": snapshot.preferences_of(request.user.pk).lost_seat}
        return render(request, "lobby/join.html", context)
    # This renews the session's cookie, which is all that identifies a guest.
    request.session.modified = True
    viewer = snapshot, request.user.pk, get_language()
    context["page"] = fragments.render(*viewer) | fragments.people(*viewer)
    if snapshot.game.traits.coach:
        context["coach"] = fragments.coach(*viewer, None)
    context["event"] = room.event
    if room.event:
        # A seat that is given before the socket connects differs from this, and so is a call.
        is_seated_here = snapshot.seat_of(request.user.pk)
        context["seated_at"] = room if is_seated_here else events.own_room(request, room.event)
    context["other_rules"] = _other_rules(request, room)
    context["link"] = shared_link(request, (room.event or room).get_absolute_url())
    return live_page(request, "table/page.html", context)


def _other_rules(request: HttpRequest, room: Room) -> list[saved_rules.Choice]:
    """Return the presets and saved sets that the menu may offer in place of the room's rules."""
    game = GAMES[room.game]
    offered = saved_rules.choices(saved_rules.signed_in(request), game)
    # In the waiting room the rules may yet be edited, without this page being loaded again.
    current = game.rules.from_json(room.rules) if room.hand_id else None
    return [choice for choice in offered if choice.rules != current]


def _may_stay(request: HttpRequest, room: Room) -> bool:
    """Return whether a visitor of an event's or a challenge's room has business there."""
    if room.closed_at:
        return False
    if request.user.is_authenticated and room.seats.filter(player=request.user.pk).exists():
        return True
    wants_in = "watch" in request.GET or request.method == "POST"
    return wants_in and "watch" not in policy_of(room).forbids


@require_POST
@login_required
def leave(request: PlayerRequest, code: str) -> HttpResponse:
    room = room_or_404(code)
    # A player with no seat, or in a closed room, has already left.
    with suppress(Refused):
        transactions.change(room.pk, seats.leave, request.user.pk)
    if policy_of(room).is_practice:
        return redirect("table_challenge", room.code)
    return redirect(room.event or "home")


def _join(room: Room, player_id: int, choice: str) -> HttpResponse:
    watch = redirect(f"{room.get_absolute_url()}?watch")
    if choice == "watch":
        return watch
    if choice.startswith("ask"):
        transactions.change(
            room.pk, seats.request_seat, player_id, int(choice.removeprefix("ask "))
        )
        return watch
    if choice.isdigit():
        transactions.change(room.pk, seats.sit, player_id, int(choice))
    elif not transactions.change(room.pk, seat_queue.sit_or_wait, player_id):
        return watch
    return redirect(room)
