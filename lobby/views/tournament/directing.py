"""The director's commands for the whole tournament, and the page that rules on one table."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from accounts.auth import PlayerRequest
from games.core.text import Refused
from lobby import refusals
from lobby.events.tournament import director, results, rounds
from lobby.events.tournament.cards import TableCard
from lobby.events.tournament.snapshot import TournamentSnapshot
from lobby.rendering import templates
from lobby.table import transactions
from lobby.views.tournament import forms
from lobby.views.tournament.access import director_only, refusal_shown_on


@require_POST
@director_only
def direct(request: HttpRequest, snapshot: TournamentSnapshot) -> HttpResponse:
    try:
        _run(request, snapshot)
    except Refused as refusal:
        messages.error(request, templates.translate(refusal.text))
    return redirect(snapshot.event)


def _run(request: HttpRequest, snapshot: TournamentSnapshot) -> None:
    event_id = snapshot.event.pk
    match request.POST.get("do", "").split():
        case ["start"]:
            rounds.start(event_id)
        case ["pause" | "resume" as verb]:
            director.set_paused(event_id, verb == "pause")
        case ["after", number] if number.isdecimal() and len(number) < 5:
            rounds.end_break(event_id, int(number))
        case ["end"]:
            rounds.close(event_id)
        case ["time"]:
            form = forms.TimeForm(request, snapshot.times_added)
            if form.is_valid():
                director.add_time(event_id, **form.cleaned_data)
            for errors in form.errors.values():
                messages.error(request, str(errors[0]))
        case _:
            raise Refused(refusals.Why.MALFORMED)


@director_only
def table(request: PlayerRequest, snapshot: TournamentSnapshot, number: int) -> HttpResponse:
    event = snapshot.event
    card = next((t for each in snapshot.rounds for t in each if t.id == number), None)
    if not card or card.is_bye:
        raise Http404
    pairing = results.pairings(snapshot.tournament).select_related("room").get(pk=number)
    voidable = card.room.undo["number"] if card.room and card.room.undo else None
    result = forms.ResultForm(request, card.sides, pairing.is_finished or bool(pairing.gains))
    forfeit = forms.ForfeitForm(request, card.sides, pairing.is_finished)
    void, time = forms.VoidForm(request, voidable), forms.TimeForm(request, snapshot.times_added)
    is_latest = card.round_number == len(snapshot.rounds)
    round_url = reverse("tournament_round", args=[event.code, card.round_number])
    back = redirect(f"{event.get_absolute_url()}#tables" if is_latest else round_url)
    if result.is_valid():
        with refusal_shown_on(result):
            data = result.cleaned_data
            final = data["first"], data["second"]
            director.type_result(event.pk, number, final, data.get("reason", ""))
            return back
    if forfeit.is_valid():
        with refusal_shown_on(forfeit):
            data = forfeit.cleaned_data
            director.forfeit(event.pk, number, data["pairs"], data["reason"])
            return back
    if void.is_valid():
        with refusal_shown_on(void):
            data = void.cleaned_data
            director.void_hand(pairing, data["hand"], request.user.pk, data["reason"])
            return back
    if time.is_valid():
        with refusal_shown_on(time):
            director.add_time(event.pk, pairing_id=number, **time.cleaned_data)
            return back
    context = {"event": event, "snapshot": snapshot, "table": card, "voidable": voidable}
    context["absent"] = _absent(card)
    context |= {"result": result, "forfeit": forfeit, "void": void, "time": time}
    return render(request, "events/tournament/ruling.html", context)


def _absent(card: TableCard) -> list[str]:
    """Return the names of those who should be at the table, and do not have it open."""
    if card.is_finished or not card.room:
        return []
    present = {
        seat.player_id for seat in transactions.read(card.room.pk).public.seats if seat.online
    }
    people = (person for side in card.sides for person in side.pair.people)
    return [person.name for person in people if person.player_id not in present]
