"""The scorer for real tiles. Its address holds the whole hand, so it stores nothing."""

import re
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlencode

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.links import shared_link
from accounts.models import Player
from games.core.game import AnyGame
from games.core.inputs import BadInput, folded
from games.core.scorer import PadState, Params, Report, Scorer
from games.core.switches import Switches
from games.core.text import Refused
from games.registry import GAMES
from lobby import saved_rules
from lobby.models import Pad
from lobby.pads import opening
from lobby.pads import snapshot as pad_snapshot
from lobby.pads.scorer import state_of
from lobby.rendering.templates import translate

MAX_QUERY_LENGTH = 8000
MAX_TAPS = 40
"""A page sends at most this many taps in one request, and any others in the next."""


@dataclass(frozen=True)
class Subject:
    """What a hand is scored under."""

    game: AnyGame
    scorer: Scorer[Any]
    rules: Switches
    pad: Pad | None = None
    state: PadState | None = None
    step: str = ""
    """This is the pad's step when the hand was begun, so that one hand is not entered twice."""

    def query(self, params: Params) -> Params:
        """Return the parameters of the page's own address."""
        of_pad = {"pad": self.pad.key, "step": self.step} if self.pad else {}
        return {**_with_rules(params, self.rules), **of_pad}


@require_safe
@never_cache
def scorer(request: HttpRequest, game_id: str) -> HttpResponse:
    """Show a hand, after applying each `tap` to it. `?pad=KEY` scores it for that score pad."""
    game = GAMES.get(game_id)
    if not (game and game.scorer):
        raise Http404
    taps = request.GET.getlist("tap")
    if len(request.META["QUERY_STRING"]) > MAX_QUERY_LENGTH or len(taps) > MAX_TAPS:
        subject = Subject(game, game.scorer, _starting_rules(request, game))
        notice = _("This address is too long to be a hand, so nothing was read from it.")
        return _page(request, subject, game.scorer.report(subject.rules, {}), notice, status=414)

    subject, problem = _subject(request, game, game.scorer)
    params: Params = {key: request.GET.get(key, "") for key in game.scorer.keys}
    notice = ""
    for tap in taps:
        try:
            params = game.scorer.tap(subject.rules, params, tap, subject.state)
        except Refused as refusal:
            notice = translate(refusal.text)
    report = game.scorer.report(subject.rules, params, subject.state)
    is_clean = request.GET.dict() == subject.query(report.params)
    if not (is_clean or notice or problem or report.is_unreadable or _is_htmx(request)):
        return redirect(_address(request, subject.query(report.params)))
    return _page(request, subject, report, problem or notice, status=400 if problem else 200)


def _subject(request: HttpRequest, game: AnyGame, scorer: Scorer[Any]) -> tuple[Subject, str]:
    """Return what the address names, with a message if other rules had to be used."""
    problem = ""
    if key := request.GET.get("pad"):
        if (pad := opening.find(key)) and pad.game == game.id:
            state = state_of(pad_snapshot.read(pad.pk))
            step = request.GET.get("step") or str(pad.step)
            return Subject(game, scorer, game.rules.from_json(pad.rules), pad, state, step), ""
        problem = _("That score pad was not found, so this hand cannot be added to it.")
    if code := request.GET.get("rules"):
        # The rules end the address, so a chat app may join the words that follow it to them.
        if trimmed := re.fullmatch(r"([a-z0-9_.-]++)[^a-z0-9]*", folded(code)):
            code = trimmed[1]
        try:
            return Subject(game, scorer, saved_rules.decode(game, code)), problem
        except BadInput:
            problem = _("The rules in this address cannot be read. Check the ones shown instead.")
    return Subject(game, scorer, _starting_rules(request, game)), problem


def _page(
    request: HttpRequest, subject: Subject, report: Report, notice: str, status: int
) -> HttpResponse:
    game, rules, player = subject.game, subject.rules, _player(request)
    state = subject.query(report.params)
    hand = {key: value for key, value in report.params.items() if key != "mode"}
    # Whoever has a pad's key may write on it, so the link that is sent round leaves it out.
    shared = _address(request, _with_rules(hand, rules))
    typed = {field.key for field in report.fields}
    asked_first = [question for question in report.questions if question.is_common]
    context = {
        "game": game,
        "report": report,
        "notice": notice,
        "marked": report.marked,
        "pad": subject.pad,
        "names": subject.state.names if subject.state and not report.unanswered else (),
        "state": state,
        "hand": hand,
        "untyped": {key: value for key, value in state.items() if key not in {*typed, "mode"}},
        "first_questions": asked_first,
        "other_questions": [each for each in report.questions if each not in asked_first],
        "rules_name": saved_rules.name_of(game, rules, player),
        "rule_choices": [
            (choice, choice.rules == rules, _address(request, _with_rules(hand, choice.rules)))
            for choice in ([] if subject.pad else saved_rules.choices(player, game))
        ],
        "rules": rules.to_json(),
        "address": _address(request, state),
        "blank_address": _address(request, subject.query({})),
        "shared_path": shared,
        "link": shared_link(request, shared),
        "preview": _preview(report, saved_rules.name_of(game, rules)),
        "max_taps": MAX_TAPS,
    }
    if _is_htmx(request):
        return render(request, "lobby/scorer/content.html", context)
    return render(request, "lobby/scorer/page.html", context, status=status)


def _preview(report: Report, rules_name: str) -> str:
    """Return the line under the result in a chat app's preview."""
    lines = report.outcome.lines if report.outcome else ()
    counted = (f"{translate(line.name)} {'×' * line.multiplies}{line.worth}" for line in lines)
    return " · ".join([*counted, rules_name])


def _with_rules(params: Params, rules: Switches) -> Params:
    return {**params, "rules": saved_rules.encode(rules)}


def _address(request: HttpRequest, params: Params) -> str:
    return f"{request.path}?{urlencode(params)}"


def _starting_rules(request: HttpRequest, game: AnyGame) -> Switches:
    return saved_rules.starting_rules(_player(request), game, get_language())


def _player(request: HttpRequest) -> Player | None:
    return request.user if isinstance(request.user, Player) else None


def _is_htmx(request: HttpRequest) -> bool:
    return bool(request.htmx)  # type: ignore[attr-defined]
