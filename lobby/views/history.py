"""Finished hands: a result opened again, the replay, and the hand as a file."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.db.models import Q
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.cache import never_cache
from django.views.decorators.vary import vary_on_headers

from games.core import seal
from games.registry import GAMES
from lobby import stored_hands
from lobby.events.tournament import hidden_deals
from lobby.models import Challenge, Hand
from lobby.practice import challenges, replays
from lobby.rendering import fragments, templates
from lobby.table import settlement, transactions
from lobby.views.table import room_or_404


def unless_hidden(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Guard a view of the hand with that `key`, if other tables, or the visitor, have yet to play
    its deal.
    """

    @wraps(view)
    def guarded(request: HttpRequest, key: str, **kwargs: Any) -> HttpResponse:
        if Hand.objects.finished().filter(hidden_deals.is_hidden(), key=key).exists():
            return render(request, "events/tournament/hidden_deal.html", status=403)
        if challenge := challenges.hiding(request.user.pk, room__hand__key=key):
            return _play_it_first(request, challenge)
        return view(request, key, **kwargs)

    return guarded


def _play_it_first(request: HttpRequest, challenge: Challenge) -> HttpResponse:
    return render(request, "practice/play_it_first.html", {"challenge": challenge}, status=403)


def results(request: HttpRequest, code: str) -> HttpResponse:
    """Render the room's latest result for the table's sheet, or the last one up to `?hand=`."""
    room = room_or_404(code)
    if challenge := challenges.hiding(request.user.pk, room=room):
        return _play_it_first(request, challenge)
    may_see = Q(shown_to__has_key=str(request.user.pk)) | ~hidden_deals.is_hidden()
    finished = Hand.objects.finished().filter(may_see, room=room).order_by("-number")
    wanted = query_number(request, "hand")
    hand = (finished.filter(number__lte=wanted) if wanted else finished).first()
    context = {
        "room": room,
        "game": GAMES[room.game],
        "ending": hand and settlement.finished_hand(hand),
        "has_later": hand and finished.filter(number__gt=hand.number).exists(),
    }
    return render(request, "table/results.html", context)


@never_cache
def whole_log(request: HttpRequest, code: str) -> HttpResponse:
    """Render the hand's whole log, from which players without a referee count their points."""
    snapshot = transactions.read(room_or_404(code).pk)
    if snapshot.public.policy.keeps_score:
        raise Http404
    context = {"game": snapshot.game, **fragments.public_context(snapshot)}
    return render(request, "table/whole_log.html", context)


@vary_on_headers("HX-Request")
@unless_hidden
def replay(request: HttpRequest, key: str) -> HttpResponse:
    """Render the hand on the table at `?step=`, from `seat`, and with `open` every hand face up.

    With `parts` only the table's fragments are sent. htmx gets a step of the text form.
    """
    if request.htmx:  # type: ignore[attr-defined]
        return _as_text(request, key)
    hand = get_object_or_404(Hand.objects.finished(), key=key)
    own = hand.shown_to.get(str(request.user.pk), 0)
    seat = query_number(request, "seat") if "seat" in request.GET else own
    context = replays.context(hand, query_number(request, "step"), seat, "open" in request.GET)
    if "parts" in request.GET:
        return HttpResponse("".join(context["page"].values()))
    return render(request, "practice/replay.html", context | _seal_check(hand))


@vary_on_headers("HX-Request")
@unless_hidden
def replay_text(request: HttpRequest, key: str) -> HttpResponse:
    return _as_text(request, key)


def _as_text(request: HttpRequest, key: str) -> HttpResponse:
    hand = get_object_or_404(Hand.objects.finished(), key=key)
    game, ending = GAMES[hand.game], settlement.finished_hand(hand)
    step = replays.step_of(hand, query_number(request, "step"))
    context = {
        "hand": hand,
        "game": game,
        "names": templates.seat_names(game, ending.nicknames),
        "ending": ending,
        "step": step.number,
        "last": step.last,
        "events": step.events,
        "elapsed": step.elapsed,
        "view": game.view(step.state, None),
        "views": [game.view(step.state, seat) for seat in ending.nicknames],
    }
    if request.htmx:  # type: ignore[attr-defined]
        return render(request, "lobby/replay_step.html", context)
    return render(request, "lobby/replay.html", context | _seal_check(hand))


def _seal_check(hand: Hand) -> dict[str, Any]:
    holds = hand.seal == seal.seal(hand.salt, hand.deal)
    return {"sealed_text": seal.sealed_text(hand.salt, hand.deal), "seal_holds": holds}


@unless_hidden
def sealed_deal(request: HttpRequest, key: str) -> HttpResponse:
    """Serve the exact bytes whose SHA-256 was shown as the seal, so that anyone can hash them."""
    hand = get_object_or_404(Hand.objects.finished().exclude(seal=""), key=key)
    return HttpResponse(
        seal.sealed_text(hand.salt, hand.deal),
        content_type="text/plain; charset=utf-8",
        headers={"Content-Disposition": f'attachment; filename="deal-{key}.txt"'},
    )


@unless_hidden
def download(request: HttpRequest, key: str) -> HttpResponse:
    return JsonResponse(
        stored_hands.export(get_object_or_404(Hand.objects.finished(), key=key)),
        headers={"Content-Disposition": f'attachment; filename="hand-{key}.json"'},
    )


def query_number(request: HttpRequest, name: str) -> int:
    text = request.GET.get(name, "").strip()
    return int(text) if text.isdecimal() and len(text) < 10 else 0
