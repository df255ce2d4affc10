"""A finished hand with the coach's verdict on each decision, and the profile's chart of them."""

from functools import partial
from typing import Any

from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache

from accounts.auth import PlayerRequest
from accounts.models import Player
from games.ai.review import Finding, Record, costliest, try_again
from games.core.moves import AS
from games.core.text import Text
from games.core.views import View
from games.registry import GAMES
from lobby.models import Hand, Review
from lobby.rendering import templates
from lobby.reviews import agreement as charting
from lobby.reviews import losses, places, records, runner
from lobby.table import settlement
from lobby.views.history import query_number, unless_hidden
from lobby.views.learn import submitted_action

LATEST_EVENTS = 5


@never_cache
@unless_hidden
def review(request: HttpRequest, key: str, seat: int | None = None) -> HttpResponse:
    """Render a review. `?at=3` is its third decision, `again` hides the verdict, and `verb`,
    `piece` and `reading` answer.
    """
    hand = get_object_or_404(Hand.objects.finished(), key=key)
    game, nicknames = GAMES[hand.game], settlement.finished_hand(hand).nicknames
    if not game.traits.coach or (seat is not None and seat not in nicknames):
        raise Http404
    if seat is None:
        own = records.seat_of(hand, request.user.pk) or 0
        wanted = query_number(request, "seat") if "seat" in request.GET else own
        return redirect("review_seat", key, wanted)
    stored = records.get_or_create(hand, seat)
    names = templates.seat_names(game, nicknames)
    context: dict[str, Any] = {"hand": hand, "game": game, "names": names, "review": stored}
    try:
        runner.request(stored)
        if stored.decisions:
            by_seat = places.places(game, len(names), seat)
            context |= {"places": by_seat, "placed_names": places.with_places(names, by_seat)}
            context |= _decision(request, stored)
    except runner.Failed:
        context["has_failed"] = True
    is_part = request.htmx  # type: ignore[attr-defined]
    return render(request, "lobby/review_body.html" if is_part else "lobby/review.html", context)


@never_cache
@login_required
def agreement(request: PlayerRequest) -> HttpResponse:
    """Render the profile's charts, which it polls while the latest hands are being reviewed."""
    context = {
        "pending": review_latest_hands(request.user),
        "loss_charts": losses.charts(request.user),
        "charts": charting.charts(request.user),
    }
    return render(request, "lobby/agreement.html", context)


def review_latest_hands(player: Player) -> int:
    """Go on reviewing the player's latest hands, and return how many remain."""
    pending = charting.unreviewed(player)
    try:
        # Only one is queued at a time, so that a review which someone has open soon gets its turn.
        for first in pending[:1]:
            runner.request(first)
    except runner.Failed:
        return 0
    return len(pending)


def _decision(request: HttpRequest, stored: Review) -> dict[str, Any]:
    findings, record = records.findings(stored), records.record(stored)
    worst = [findings.index(finding) + 1 for finding in costliest(findings)]
    at = min(query_number(request, "at") or next(iter(worst), 1), len(findings))
    finding = findings[at - 1]
    state, log = record.before(finding.move)
    view = record.view(state, finding.move)
    told = [event for event in log if not record.game.phrases[event.kind].routine]
    context = {
        "findings": findings,
        "worst": worst,
        "at": at,
        "finding": finding,
        "view": view,
        "events": told[-LATEST_EVENTS:],
        "step": stored.hand.moves.filter(number__lt=finding.move).exclude(events=[]).count(),
        "is_again": "again" in request.GET,
    }
    if "again" in request.GET and "verb" in request.GET:
        context |= _tried(request, record, finding, view)
    return context


def _tried(request: HttpRequest, record: Record, finding: Finding, view: View) -> dict[str, Any]:
    """Judge another answer. Pieces with several readings take the strongest until one is chosen."""
    action = submitted_action(request, view)
    picked = action.split()[1:]
    readings = record.game.preview(view, picked).readings
    reading = request.GET.get("reading") or next((value for value, _ in readings), "")
    if reading:
        action += AS + reading
    outcome = runner.run_job(partial(try_again, record, finding.move, action), record.by_search)
    if isinstance(outcome, Text):
        return {"refusal": outcome}
    choice = {"verb": request.GET["verb"], "picked": picked, "reading": reading}
    return {"retried": outcome, "readings": readings, **choice}
