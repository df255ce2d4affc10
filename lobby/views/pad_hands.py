"""Entering a hand on a score pad, by answering its questions or from the scorer."""

from collections.abc import Mapping
from itertools import groupby

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from games.core.scorer import MAX_PARAM_LENGTH
from games.core.text import Refused
from games.registry import GAMES
from lobby import refusals
from lobby.pads import hands, opening, scorer, snapshot
from lobby.pads.refusals import Why
from lobby.pads.snapshot import PadSnapshot
from lobby.rendering import pads, templates
from lobby.views.pads import pad_or_404, posted_step


@never_cache
def enter(request: HttpRequest, code: str) -> HttpResponse:
    pad = pad_or_404(code)
    sent, refusal = request.POST if request.method == "POST" else request.GET, None
    given = {name: sent.get(name, "") for name in sent}
    if request.method == "POST":
        try:
            hands.add(pad, posted_step(request), given)
            return redirect(pad)
        except Refused as refused:
            refusal = refused
    shown = snapshot.read(pad.pk)
    try:
        if refusal and refusal.reason is Why.ENTERED_ALREADY:
            raise refusal
        hands.require_room_for_a_hand(shown.pad)
    except Refused as refused:
        messages.info(request, templates.translate(refused.text))
        return redirect(pad)
    return _form(request, shown, given, refusal)


def _form(
    request: HttpRequest, shown: PadSnapshot, given: Mapping[str, str], refusal: Refused | None
) -> HttpResponse:
    game_pad, rules = opening.rules_of(shown.pad)
    questions = game_pad.questions(rules, shown.pad.standing)
    rare = [question for question in questions if question.is_rare]
    known = {"winner": given["winner"]} if "winner" in given else {}
    context = pads.context(shown) | {
        "questions": [question for question in questions if not question.is_rare],
        "rare_groups": [list(group) for _, group in groupby(rare, lambda each: each.label)],
        "has_rare_answers": any(given.get(question.name) for question in rare),
        "given": given,
        "refusal": refusal,
        "has_moved_on": bool(refusal and refusal.reason is Why.CHANGED),
        "scorer_link": scorer.link_to_enter(shown, known) if shown.game.scorer else "",
    }
    return render(request, "pads/enter.html", context)


@require_POST
def enter_tiles(request: HttpRequest, code: str) -> HttpResponse:
    """Take the scorer's parameters for a hand. It is counted again here, under the pad's rules."""
    pad = pad_or_404(code)
    if not (game_scorer := GAMES[pad.game].scorer):
        raise Http404
    params = {key: value for key in game_scorer.keys if (value := request.POST.get(key, ""))}
    try:
        if any(len(value) > MAX_PARAM_LENGTH for value in params.values()):
            params = {}
            raise Refused(refusals.Why.MALFORMED)
        hands.add_scored(pad, posted_step(request), params)
    except Refused as refusal:
        messages.info(request, templates.translate(refusal.text))
        if params and refusal.reason not in (Why.ENTERED_ALREADY, Why.CLOSED):
            # The tiles took many taps, so they go back to the scorer and are not lost.
            return redirect(scorer.link_to_enter(snapshot.read(pad.pk), params))
    return redirect(pad)
