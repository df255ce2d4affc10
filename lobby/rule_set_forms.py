"""The fields and the form with which a player names and saves a set of rules."""

from typing import Any

from django import forms
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from accounts.forms import NicknameForm
from accounts.models import Player
from accounts.names import NameField
from games.core.game import AnyGame
from games.core.text import Refused
from lobby import saved_rules
from lobby.models import RULE_SET_NAME_LENGTH, RuleSet
from lobby.rendering import templates
from lobby.rule_forms import SwitchesForm
from lobby.saved_rules import Choice


def set_name_field() -> NameField:
    return NameField(
        label=_("A name for these rules"),
        max_length=RULE_SET_NAME_LENGTH,
        error_messages={
            "required": _("Type a name."),
            "max_length": _("Use at most %(limit_value)d characters."),
        },
    )


class RuleSetForm(NicknameForm, SwitchesForm):
    set_name = set_name_field()
    is_default = forms.BooleanField(label=_("Use them for Play now"), required=False)

    def __init__(
        self, request: HttpRequest, game: AnyGame, start: Choice | None = None, **kwargs: Any
    ) -> None:
        super().__init__(request, **kwargs)
        player = saved_rules.signed_in(request)
        if player:
            self.fields["nickname"].widget = forms.HiddenInput()
        self.add_switches(game, player, start)

    def save_set(self, player: Player, replacing: int | None = None) -> RuleSet | None:
        """Save the rules, or else show why not beside their name."""
        name, is_default = self.cleaned_data["set_name"], self.cleaned_data["is_default"]
        try:
            return saved_rules.save(
                player, self.game, name, self.rules(), is_default=is_default, replacing=replacing
            )
        except Refused as refusal:
            self.add_error("set_name", templates.translate(refusal.text))
            return None
