"""The forms with which people enter a tournament and its director runs it."""

from collections.abc import Sequence
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.http import HttpRequest
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.forms import NicknameForm
from accounts.models import NICKNAME_LENGTH
from accounts.names import NameField
from games.competition import levels
from lobby.events.tournament import director
from lobby.events.tournament.cards import PairCard, Side
from lobby.form_fields import NumberField
from lobby.models.tournaments import REASON_LENGTH, TEAM_NAME_LENGTH

_TOO_LONG = {"max_length": _("Use at most %(limit_value)d characters.")}


def _name_field(label: Any) -> NameField:
    errors = {"required": _("Type a name."), **_TOO_LONG}
    return NameField(label=label, max_length=NICKNAME_LENGTH, error_messages=errors)


def _team_field() -> NameField:
    label = _("Team name (optional)")
    return NameField(
        label=label, max_length=TEAM_NAME_LENGTH, required=False, error_messages=_TOO_LONG
    )


class SignUpForm(NicknameForm):
    partner = _name_field(_("Your partner's name"))
    team = _team_field()

    def __init__(self, request: HttpRequest) -> None:
        super().__init__(request)
        self.fields["nickname"].label = gettext("Your name")
        # The director has to recognise the name, so a made-up one is not suggested.
        if not request.user.is_authenticated:
            del self.initial["nickname"]

    @property
    def own_name(self) -> str:
        return str(self.cleaned_data["nickname"] or self.initial["nickname"])


class PasteForm(forms.Form):
    text = forms.CharField(
        label=_("The list"),
        # Blank lines at the top count, so that an unclear line's number is the one that is seen.
        strip=False,
        widget=forms.Textarea({"rows": 12, "spellcheck": "false"}),
        error_messages={"required": _("Paste the list first.")},
    )


class ActionForm(forms.Form):
    """One of a page's several forms. It is bound only if its own button, `do`, was pressed."""

    action = ""

    def __init__(self, request: HttpRequest, **kwargs: Any) -> None:
        data = request.POST if request.POST.get("do") == self.action else None
        super().__init__(data, label_suffix="", auto_id=f"{self.action}_%s", **kwargs)

    def add_reason(self, required: bool) -> None:
        self.fields["reason"] = forms.CharField(
            label=_("Reason, which everyone will see") if required else _("Reason (optional)"),
            max_length=REASON_LENGTH,
            required=required,
            error_messages={"required": _("Give a reason."), **_TOO_LONG},
        )


class EditPairForm(ActionForm):
    action = "edit"
    first = _name_field(_("First player"))
    second = _name_field(_("Second player"))
    team = _team_field()


class SubstituteForm(ActionForm):
    action = "substitute"

    def __init__(self, request: HttpRequest, pair: PairCard) -> None:
        super().__init__(request)
        self.fields["entrant"] = forms.TypedChoiceField(
            label=_("Who leaves"),
            choices=[(person.entrant_id, person.name) for person in pair.people],
            coerce=int,
            error_messages={"invalid_choice": _("That has already been done.")},
        )
        self.fields["name"] = _name_field(_("The substitute's name"))
        self.add_reason(required=False)


class WithdrawForm(ActionForm):
    action = "withdraw"

    def __init__(self, request: HttpRequest) -> None:
        super().__init__(request)
        self.add_reason(required=False)


class LevelField(forms.CharField):
    def to_python(self, value: Any) -> str:
        typed = super().to_python(value)
        if level := levels.read(typed or ""):
            return level
        raise ValidationError(
            gettext("Type a level from 2 to 10, or J, Q, K or A, or A+ for passing A."), "invalid"
        )


class ResultForm(ActionForm):
    action = "result"

    def __init__(self, request: HttpRequest, sides: Sequence[Side], is_correction: bool) -> None:
        super().__init__(request)
        for name, side in zip(("first", "second"), sides, strict=True):
            widget = forms.TextInput({"autocapitalize": "characters", "autocomplete": "off"})
            self.fields[name] = LevelField(label=side.pair.name, initial=side.level, widget=widget)
        if is_correction:
            self.add_reason(required=True)
            # The tournament decides whether one is missing, so a repeated first entry is no error.
            self.fields["reason"].required = False


class ForfeitForm(ActionForm):
    action = "forfeit"

    def __init__(self, request: HttpRequest, sides: Sequence[Side], is_correction: bool) -> None:
        super().__init__(request)
        self.fields["pairs"] = forms.TypedMultipleChoiceField(
            label=_("Who forfeits"),
            choices=[(side.pair.id, side.pair.name) for side in sides],
            coerce=int,
            widget=forms.CheckboxSelectMultiple({"class": "ticks"}),
            error_messages={"required": _("Tick one pair or both.")},
        )
        self.add_reason(required=is_correction)
        self.fields["reason"].required = False


class VoidForm(ActionForm):
    action = "void"
    hand = forms.IntegerField(widget=forms.HiddenInput)

    def __init__(self, request: HttpRequest, number: int | None) -> None:
        super().__init__(request, initial={"hand": number})
        self.add_reason(required=True)


class TimeForm(ActionForm):
    action = "time"
    times_before = forms.IntegerField(widget=forms.HiddenInput)

    def __init__(self, request: HttpRequest, times_added: int) -> None:
        super().__init__(request, initial={"times_before": times_added})
        self.fields["minutes"] = NumberField(director.ADDED_MINUTES, label=_("Minutes"), initial=5)
