"""The buttons of an evening's page. Each posts one command, and the socket shows what follows."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import redirect, render, resolve_url
from django.views.decorators.http import require_POST
from django_htmx.http import HttpResponseClientRedirect

from accounts.auth import PlayerRequest
from accounts.models import Player
from games.core.text import Refused
from games.registry import GAMES
from lobby import refusals
from lobby.events.evening import lifecycle, members, tables
from lobby.events.evening.refusals import Why
from lobby.models import Event, Member, Room
from lobby.rendering import templates
from lobby.table import seats, transactions
from lobby.views import events

MAX_COMMAND = 60


@require_POST
@login_required
def act(request: PlayerRequest, code: str) -> HttpResponse:
    event = events.event_or_404(code, Event.Kind.EVENING)
    destination, refusal = None, ""
    try:
        destination = _run(event, request.user, request.POST.get("do", ""))
    except Refused as refused:
        refusal = templates.translate(refused.text)
    if not request.htmx:  # type: ignore[attr-defined]
        if refusal:
            messages.info(request, refusal)
        return redirect(destination or event)
    if destination:
        return HttpResponseClientRedirect(resolve_url(destination))
    # The page is not loaded again, because a browser would then refuse to sound the call.
    return render(request, "events/refusal.html", {"refusal": refusal})


def _run(event: Event, player: Player, command: str) -> Room | Event | str | None:
    """Run the command, and return where the player should go next, if anywhere."""
    ids = event.pk, player.pk
    match command.split() if len(command) <= MAX_COMMAND else []:
        case ["seat"]:
            tables.seat_me(*ids)
        case ["wait", room]:
            tables.seat_me(*ids, _table(event, room))
        case ["sit", room, seat]:
            tables.sit(*ids, _table(event, room), _number(seat))
        case ["claim", room, seat]:
            table = _table(event, room)
            transactions.change(table.pk, seats.request_seat, player.pk, _number(seat))
            return f"{table.get_absolute_url()}?watch"
        case ["open", game_id] if game_id in GAMES:
            opened = tables.open_table(*ids, GAMES[game_id])
            return opened if members.table_of(*ids) == opened else None
        case ["again"]:
            return lifecycle.again(event.pk, player)
        case words:
            _run_in_place(event, player.pk, words)
            return None
    return members.table_of(*ids)


def _run_in_place(event: Event, player_id: int, words: list[str]) -> None:
    ids = event.pk, player_id
    match words:
        case ["come"]:
            members.join(*ids)
        case ["dequeue"]:
            members.dequeue(*ids)
        case ["stand"]:
            tables.stand_up(*ids)
        case ["leave_pad"]:
            tables.leave_pad(*ids)
        case ["home"]:
            members.present(*ids)
            tables.go_home(*ids)
        case ["partner", other]:
            members.set_partner(*ids, _number(other))
        case ["single"]:
            members.set_partner(*ids, None)
        case ["send_home" | "readmit", other]:
            tables.remove(event, player_id, _number(other), Member.Status.GONE)
        case ["send_home", "phoneless", other]:
            tables.remove(event, player_id, -_number(other), Member.Status.GONE)
        case ["remove", other]:
            tables.remove(event, player_id, _number(other), Member.Status.REMOVED)
        case ["close_table", room]:
            tables.close_table(event, player_id, _table(event, room))
        case ["close_pad", pad_id]:
            tables.close_pad(*ids, _number(pad_id))
        case ["close"]:
            lifecycle.close_after_hands(*ids)
        case ["close_now"]:
            members.require_host(event, player_id)
            lifecycle.close_now(event.pk)
        case _:
            raise Refused(refusals.Why.MALFORMED)


def _table(event: Event, code: str) -> Room:
    if code.isalnum() and (room := tables.open_tables(event.pk).filter(code=code).first()):
        return room
    raise Refused(Why.NO_SUCH_TABLE)


def _number(word: str) -> int:
    if word.isdecimal() and len(word) <= 18:
        return int(word)
    raise Refused(refusals.Why.MALFORMED)
