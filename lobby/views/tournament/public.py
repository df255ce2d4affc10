"""What anyone with the link may do: follow the tournament, sign up, and take the standings away."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache

from accounts.csv_export import csv_response
from accounts.links import shared_link
from lobby.events.tournament import export, pairs
from lobby.events.tournament.snapshot import TournamentSnapshot
from lobby.models import Pair
from lobby.views import events
from lobby.views.tournament.access import refusal_shown_on, snapshot_or_404
from lobby.views.tournament.forms import SignUpForm, TimeForm


def page(request: HttpRequest, snapshot: TournamentSnapshot) -> HttpResponse:
    event, form = snapshot.event, SignUpForm(request)
    is_new_guest = not request.user.is_authenticated
    if form.is_valid():
        with refusal_shown_on(form):
            partner, team = form.cleaned_data["partner"], form.cleaned_data["team"]
            # This comes first, so that a refusal creates no guest and renames nobody.
            pairs.check_sign_up(snapshot.tournament, request.user.pk, form.own_name, partner)
            if player := events.join(form, event):
                pairs.sign_up(event.pk, player, partner, team, is_new_guest)
                return redirect(event)
    context = events.page_context(request, snapshot)
    context |= {"form": form, "time_form": TimeForm(request, snapshot.times_added)}
    # The link is read here and not with the snapshot, which holds no secret.
    if (row := context["my_row"]) and (pair := Pair.objects.filter(pk=row.pair.id).first()):
        context["pair_link"] = shared_link(request, pair.get_absolute_url())
    return events.live_page(request, "events/tournament/page.html", context)


@never_cache
def one_round(request: HttpRequest, code: str, number: int) -> HttpResponse:
    snapshot = snapshot_or_404(code)
    if not 1 <= number <= len(snapshot.rounds):
        raise Http404
    context = {
        "snapshot": snapshot,
        "event": snapshot.event,
        "number": number,
        "tables": snapshot.rounds[number - 1],
        **snapshot.viewer_context(request.user.pk),
    }
    return render(request, "events/tournament/round.html", context)


@never_cache
def sheet(request: HttpRequest, code: str) -> HttpResponse:
    snapshot = snapshot_or_404(code)
    context = {"snapshot": snapshot, "event": snapshot.event}
    return render(request, "events/tournament/sheet.html", context)


@never_cache
def csv(request: HttpRequest, code: str) -> HttpResponse:
    snapshot = snapshot_or_404(code)
    return csv_response(f"standings-{snapshot.event.code}", *export.sheet(snapshot))
