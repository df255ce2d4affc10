"""Finished hands: a result opened again, the replay, and the hand as a file."""

from collections.abc import Callable
from datetime import datetime
from functools import wraps
from typing import Any

from django.db.models import Q
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.cache import never_cache
from django.views.decorators.vary import vary_on_headers

from games import hand_files
from games.core import seal
from games.core.game import AnyGame
from games.core.inputs import Json
from games.registry import GAMES
from lobby import stored_hands
from lobby.events.tournament import hidden_deals
from lobby.models import Hand
from lobby.rendering import fragments, templates
from lobby.table import settlement, transactions
from lobby.views.table import room_or_404


def unless_hidden(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Guard a view of the hand with that `key`, if other tables have yet to play its deal."""

    @wraps(view)
    def guarded(request: HttpRequest, key: str, **kwargs: Any) -> HttpResponse:
        if Hand.objects.finished().filter(hidden_deals.is_hidden(), key=key).exists():
            return render(request, "events/tournament/hidden_deal.html", status=403)
        return view(request, key, **kwargs)

    return guarded


def results(request: HttpRequest, code: str) -> HttpResponse:
    """Render the room's latest result for the table's sheet, or the last one up to `?hand=`."""
    room = room_or_404(code)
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
    hand = get_object_or_404(Hand.objects.finished(), key=key)
    game, ending = GAMES[hand.game], settlement.finished_hand(hand)
    context = {
        "hand": hand,
        "game": game,
        "names": templates.seat_names(game, ending.nicknames),
        "ending": ending,
        **_step(game, stored_hands.export(hand), query_number(request, "step")),
    }
    if context["made_at"]:
        context["elapsed"] = datetime.fromisoformat(context["made_at"]) - hand.started_at
    if request.htmx:  # type: ignore[attr-defined]
        return render(request, "lobby/replay_step.html", context)
    context["sealed_text"] = seal.sealed_text(hand.salt, hand.deal)
    context["seal_holds"] = hand.seal == seal.seal(hand.salt, hand.deal)
    return render(request, "lobby/replay.html", context)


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


def _step(game: AnyGame, record: Json, wanted: int) -> dict[str, Any]:
    """Return the context for the table after that many visible moves, with every seat's view."""
    last = sum(bool(move["events"]) for move in record["moves"])
    step = min(wanted, last)
    seen = (
        (move, events, state)
        for move, events, state in hand_files.positions(record)
        if events or not move
    )
    move, events, state = next(position for count, position in enumerate(seen) if count == step)
    return {
        "step": step,
        "last": last,
        "events": events,
        "made_at": move and move["made_at"],
        "view": game.view(state, None),
        "views": [game.view(state, seat["seat"]) for seat in record["seats"]],
    }


def query_number(request: HttpRequest, name: str) -> int:
    text = request.GET.get(name, "").strip()
    return int(text) if text.isdecimal() and len(text) < 10 else 0
