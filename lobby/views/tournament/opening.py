"""The form that opens a tournament."""

from typing import Any

from django import forms
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import get_language, gettext
from django.utils.translation import gettext_lazy as _

from accounts.forms import NicknameForm
from accounts.names import NameField
from games.core.game import AnyGame
from lobby import saved_rules
from lobby.events.tournament import opening
from lobby.form_fields import NumberField
from lobby.models import ROOM_NAME_LENGTH, Tournament
from lobby.rule_forms import SwitchesForm
from lobby.views.tournament.access import refusal_shown_on

_LENGTHS = {"hands": opening.ROUND_HANDS, "minutes": opening.ROUND_MINUTES}


class TournamentForm(NicknameForm, SwitchesForm):
    name = NameField(
        label=_("The tournament's name"),
        max_length=ROOM_NAME_LENGTH,
        required=False,
        error_messages={"max_length": _("Use at most %(limit_value)d characters.")},
    )
    mode = forms.ChoiceField(
        label=_("How it is played"),
        choices=Tournament.Mode.choices,
        help_text=_(
            "In duplicate, every table plays the same deals online."
            " With real cards, you type in each result."
        ),
    )
    system = forms.ChoiceField(label=_("Pairing"), choices=Tournament.System.choices)
    unit = forms.ChoiceField(
        label=_("Counted in"), choices=[("hands", _("Hands")), ("minutes", _("Minutes"))]
    )

    def __init__(self, request: HttpRequest, game: AnyGame) -> None:
        super().__init__(request)
        if request.user.is_authenticated:
            self.fields["nickname"].widget = forms.HiddenInput()
        span = _LENGTHS.get(self.data.get("unit", ""), opening.ROUND_HANDS)
        self.fields["length"] = NumberField(span, label=gettext("Length of a round"), initial=4)
        self.fields["round_count"] = NumberField(
            opening.ROUND_COUNTS,
            label=gettext("Swiss rounds"),
            help_text=gettext("Leave this empty to have it follow from the number of pairs."),
            required=False,
        )
        player = saved_rules.signed_in(request)
        self.add_switches(game, player, saved_rules.starting_choice(player, game, get_language()))

    def settings(self) -> dict[str, Any]:
        data = self.cleaned_data
        settings = {name: data[name] for name in ("name", "mode", "system", "round_count")}
        return settings | {f"round_{data['unit']}": data["length"]}


def new(request: HttpRequest) -> HttpResponse:
    games = {game.id: game for game in opening.offered_games()}
    game = games.get(request.GET.get("game") or next(iter(games)))
    if not game:
        raise Http404
    form = TournamentForm(request, game)
    if director := form.player():
        with refusal_shown_on(form):
            return redirect(
                opening.open_tournament(director, game, form.rules(), **form.settings())
            )
    context = {"form": form, "game": game, "games": games.values()}
    return render(request, "events/tournament/new.html", context)
