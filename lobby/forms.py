from typing import Any

from django import forms
from django.http import HttpRequest
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.forms import NicknameForm
from accounts.names import NameField
from games.protocol import AnyGame
from games.registry import GAMES
from games.switches import Switch, Switches
from lobby.models import ROOM_NAME_LENGTH
from lobby.table import host


class NumberField(forms.IntegerField):
    """Takes full-width digits and spaces, which a browser's own number input throws away."""

    def __init__(self, span: range, **kwargs: Any) -> None:
        widget = forms.TextInput({"inputmode": "numeric"})
        super().__init__(min_value=span[0], max_value=span[-1], widget=widget, **kwargs)

    def to_python(self, value: Any) -> int | None:
        return super().to_python("".join(str(value or "").split()))


class QuickPlayForm(NicknameForm):
    game = forms.ChoiceField(choices=lambda: [(game_id, game_id) for game_id in GAMES])


class JoinForm(NicknameForm):
    """`seat` is a seat's number, `any`, `watch`, or `ask` and the number of one's lost seat."""

    seat = forms.RegexField(r"^(any|watch|(ask )?[0-9])\Z", required=False)


class RoomForm(NicknameForm):
    """A named room. Its last fields are made from the game's switches."""

    name = NameField(label=_("Room name"), max_length=ROOM_NAME_LENGTH)
    listed = forms.BooleanField(
        label=_("List this room in the lobby"),
        help_text=_("Otherwise only the link or the code leads to it."),
        initial=True,
        required=False,
    )
    turn_seconds = forms.TypedChoiceField(
        label=_("Time for a turn"),
        help_text=_("Automatic sets no limit for one person among bots."),
        choices=lambda: [("", _("Automatic")), *_time_choices(host.TURN_SECONDS)],
        coerce=int,
        empty_value=None,
        required=False,
    )
    claim_seconds = forms.TypedChoiceField(
        label=_("Time for a claim"),
        choices=lambda: _time_choices(host.CLAIM_SECONDS),
        coerce=int,
    )

    def __init__(self, request: HttpRequest, game: AnyGame) -> None:
        super().__init__(request)
        self.game = game
        if request.user.is_authenticated:
            self.fields["nickname"].widget = forms.HiddenInput()
        for name, switch in game.rules.declared().items():
            self.fields[name] = _field(switch)

    def rules(self) -> Switches:
        rules: Switches = self.game.rules.from_json(
            {name: self.cleaned_data[name] for name in self.game.rules.declared()}
        )
        return rules

    def settings(self) -> dict[str, Any]:
        names = ("name", "listed", "turn_seconds", "claim_seconds")
        return {name: self.cleaned_data[name] for name in names}


def _time_choices(times: tuple[int, ...]) -> list[tuple[int, str]]:
    seconds = gettext("%(seconds)s s")
    return [(n, seconds % {"seconds": n} if n else gettext("No limit")) for n in times]


def _field(switch: Switch) -> forms.Field:
    common: dict[str, Any] = {
        "label": gettext(switch.label),
        "help_text": switch.help and gettext(switch.help),
        "initial": switch.default,
    }
    if switch.span is not None:
        return NumberField(switch.span, **common)
    if switch.choices is not None:
        choices = [(value, gettext(label)) for value, label in switch.choices.items()]
        return forms.ChoiceField(choices=choices, **common)
    return forms.BooleanField(required=False, **common)
