"""My mistakes: their list, and trying one again on the table."""

from functools import partial
from typing import Any

from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from accounts.auth import PlayerRequest
from accounts.models import Player
from games.ai.review import Record, try_again
from games.core.text import Refused, Text
from lobby.models import Mistake
from lobby.practice import mistakes, replays
from lobby.rendering import stills
from lobby.reviews import records, runner
from lobby.views.practice import answers
from lobby.views.review import review_latest_hands

PAGE_SIZE = 30


@never_cache
def index(request: HttpRequest) -> HttpResponse:
    """List the mistakes. The list is polled while the player's latest hands are being reviewed."""
    context: dict[str, Any] = {}
    if isinstance(player := request.user, Player):
        context["pending"] = review_latest_hands(player)
        mistakes.collect(player)
        listed = mistakes.unlearned(player).select_related("hand").defer("hand__deal")
        context["page"] = Paginator(listed, PAGE_SIZE).get_page(request.GET.get("page"))
        context["first"], context["due"] = (
            mistakes.due(player).first(),
            mistakes.due(player).count(),
        )
        context["learned"] = player.mistakes.exclude(learned_at=None).count()
    is_part = request.htmx  # type: ignore[attr-defined]
    template = "practice/mistake_list.html" if is_part else "practice/mistakes.html"
    return render(request, template, context)


@never_cache
@login_required
def exercise(request: PlayerRequest, mistake_id: int) -> HttpResponse:
    mistake = get_object_or_404(request.user.mistakes.select_related("hand"), pk=mistake_id)
    hand = mistake.hand
    record = records.record(hand.reviews.get(seat=mistake.seat))
    game, (state, log) = record.game, record.before(mistake.move)
    view = record.view(state, mistake.move)
    if "selection" in request.GET:
        faces = answers.selected(request)
        return answers.preview_response(game, faces, answers.named(game, view, faces))
    tried = _tried(request, mistake, record) if request.method == "POST" else {}
    seats, is_asked = replays.seats_during(hand, view.pending), "finding" not in tried
    shown = hand.number, is_asked, answers.chosen_arrangement(request, game)
    still = stills.Still(game, hand.rules, state, log, view, seats, *shown)
    context = stills.context(still) | tried | {"mistake": mistake}
    context["next"] = mistakes.due(request.user).exclude(pk=mistake.pk).first()
    status = 400 if "refusal" in tried else 200
    return render(request, "practice/mistake.html", context, status=status)


@require_POST
@login_required
def drop(request: PlayerRequest, mistake_id: int) -> HttpResponse:
    request.user.mistakes.filter(pk=mistake_id).delete()
    return redirect("mistakes")


def _tried(request: HttpRequest, mistake: Mistake, record: Record) -> dict[str, Any]:
    try:
        job = partial(try_again, record, mistake.move, answers.posted_action(request))
        outcome = runner.run_job(job, record.by_search)
    except Refused as refusal:
        return {"refusal": refusal.text}
    except runner.Failed:
        return {"has_failed": True}
    if isinstance(outcome, Text):
        return {"refusal": outcome}
    # With no finding, today's coach sees no real choice there, so any legal move is right.
    is_right = not outcome or outcome.verdict.agrees
    mistakes.record_try(mistake, is_right)
    return {"finding": outcome, "is_right": is_right, "is_answered": True}
