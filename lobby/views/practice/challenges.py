"""Choosing how to play a deal again, and a challenge's page."""

from typing import Any

from django import forms
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache

from accounts.forms import NicknameForm
from accounts.links import shared_link
from accounts.models import Player
from games.core.text import Refused
from games.core.traits import LEVELS
from games.registry import GAMES
from lobby import searches
from lobby.models import Challenge, Hand
from lobby.practice import challenges
from lobby.rendering import templates
from lobby.table import settlement
from lobby.views.history import unless_hidden
from lobby.views.table import room_or_404


class ChallengeForm(NicknameForm):
    seat = forms.TypedChoiceField(label=_("Whose hand"), coerce=int, widget=forms.RadioSelect)
    level = forms.ChoiceField(label=_("The bots' level"), widget=forms.RadioSelect)

    def __init__(self, request: HttpRequest, hand: Hand) -> None:
        super().__init__(request)
        game = GAMES[hand.game]
        names = templates.seat_names(game, settlement.finished_hand(hand).nicknames)
        levels = [(k, gettext(v)) for k, v in LEVELS.items() if k in searches.playable_levels(game)]
        for name, choices in (("seat", list(names.items())), ("level", levels)):
            self.fields[name].choices = choices  # type: ignore[attr-defined]
        own = hand.shown_to.get(str(request.user.pk), 0)
        self.initial.update(seat=request.GET.get("seat", own), level=game.traits.levels[0])


@never_cache
@unless_hidden
def new(request: HttpRequest, key: str) -> HttpResponse:
    hand = get_object_or_404(Hand.objects.finished(), key=key)
    game = GAMES[hand.game]
    if not (game.traits.levels and game.traits.refereed):
        raise Http404
    form = ChallengeForm(request, hand)
    if player := form.player():
        challenge = challenges.of_hand(hand, form.cleaned_data["seat"], form.cleaned_data["level"])
        if "send" in request.POST:
            return redirect(challenge)
        if table := _take(form, challenge, player):
            return table
    return render(request, "practice/play_deal.html", {"form": form, "hand": hand, "game": game})


@never_cache
def page(request: HttpRequest, challenge_key: str) -> HttpResponse:
    """Offer the deal. The page holds no result, and no way to the deal, until it is played."""
    challenge = get_object_or_404(Challenge.objects.select_related("hand"), key=challenge_key)
    form = NicknameForm(request)
    if (player := form.player()) and (table := _take(form, challenge, player)):
        return table
    own = challenge.attempts.filter(player=request.user.pk or 0)
    context: dict[str, Any] = {
        "form": form,
        "game": GAMES[challenge.hand.game],
        "rules": challenge.hand.rules,
        "level": LEVELS[challenge.level],
        "link": shared_link(request, challenge.get_absolute_url()),
        "is_playing": own.filter(room__closed_at=None, room__hand__ended_at=None).exists(),
        "has_played": own.exists(),
    }
    if challenges.may_see_results(challenge, request.user.pk):
        first = challenge.hand
        names = templates.seat_names(context["game"], settlement.finished_hand(first).nicknames)
        context |= {"outcomes": challenges.outcomes(challenge), "seat": challenge.seat}
        context |= {"first": challenges.outcome_of(challenge, first), "name": names[challenge.seat]}
    return render(request, "practice/challenge.html", context)


def of_table(request: HttpRequest, code: str) -> HttpResponse:
    return redirect(get_object_or_404(Challenge, attempts__room=room_or_404(code)))


def _take(form: NicknameForm, challenge: Challenge, player: Player) -> HttpResponse | None:
    try:
        return redirect(challenges.take(challenge, player))
    except Refused as refusal:
        form.add_error(None, templates.translate(refusal.text))
        return None
