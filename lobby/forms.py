from collections.abc import Mapping
from typing import Any

from django import forms
from django.http import HttpRequest
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.forms import NicknameForm
from accounts.names import NameField
from games.core.game import AnyGame
from games.core.switches import Conflict, Switch, Switches
from games.core.traits import LEVELS
from games.registry import GAMES
from lobby.models import ROOM_NAME_LENGTH
from lobby.rendering import templates
from lobby.table import host


class NumberField(forms.IntegerField):
    """A number field that takes full-width digits and spaces, which a browser's own would drop."""

    def __init__(self, span: range, **kwargs: Any) -> None:
        widget = forms.TextInput({"inputmode": "numeric"})
        wanted = gettext("Type a whole number from %(least)s to %(most)s.")
        wanted %= {"least": span[0], "most": span[-1]}
        super().__init__(
            min_value=span[0],
            max_value=span[-1],
            widget=widget,
            error_messages=dict.fromkeys(("required", "invalid", "min_value", "max_value"), wanted),
            **kwargs,
        )

    def to_python(self, value: Any) -> int | None:
        return super().to_python("".join(str(value or "").split()))


class QuickPlayForm(NicknameForm):
    game = forms.ChoiceField(choices=lambda: [(game_id, game_id) for game_id in GAMES])


class JoinForm(NicknameForm):
    """The field `seat` is a seat's number, `any`, `watch`, or `ask` and a lost seat's number."""

    seat = forms.RegexField(r"^(any|watch|(ask )?[0-9]{1,2})\Z", required=False)


def _optional(label: Any, unset: Any, values: Mapping[Any, Any], **kwargs: Any) -> forms.Field:
    """Return a field whose value is one of the labelled values, or None."""
    return forms.TypedChoiceField(
        label=label,
        choices=[("", unset), *((str(value), text) for value, text in values.items())],
        coerce={str(value): value for value in values}.__getitem__,
        empty_value=None,
        required=False,
        **kwargs,
    )


def _aid(label: Any) -> forms.Field:
    help_text = _("Automatic is on for one person among bots, and off for several.")
    return _optional(label, _("Automatic"), {True: _("On"), False: _("Off")}, help_text=help_text)


class RoomForm(NicknameForm):
    """The form for a named room. Its last fields are made from the game's switches."""

    name = NameField(
        label=_("Room name"),
        max_length=ROOM_NAME_LENGTH,
        error_messages={
            "required": _("Type a name for the room."),
            "max_length": _("A room's name is at most %(limit_value)d characters."),
        },
    )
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
    coach = _aid(_("Coach"))
    open_partner = _aid(_("Partner's cards face up"))
    # This is a list and not a tick box, so that a form that omits it leaves hints on.
    hints = forms.TypedChoiceField(
        label=_("Hint button"),
        choices=[("on", _("On")), ("off", _("Off"))],
        coerce=lambda choice: choice == "on",
        empty_value=True,
        required=False,
    )
    level = forms.ChoiceField()
    seat_count = forms.TypedChoiceField(
        label=_("Seats at the table"), coerce=int, empty_value=None, required=False
    )

    def __init__(self, request: HttpRequest, game: AnyGame) -> None:
        super().__init__(request)
        self.game = game
        if request.user.is_authenticated:
            self.fields["nickname"].widget = forms.HiddenInput()
        traits, presets = game.traits, game.rules.presets
        offered = {
            "claim_seconds": traits.claims,
            "coach": traits.coach,
            "open_partner": traits.open_partner,
            "hints": traits.hints,
            "level": traits.levels[1:],
            # Without bots, a hand is dealt to however many people sit down.
            "seat_count": traits.levels and traits.sizes[1:],
        }
        for name in (name for name, is_offered in offered.items() if not is_offered):
            del self.fields[name]
        if "level" in self.fields:
            levels = {level: label for level, label in LEVELS.items() if level in traits.levels}
            self.fields["level"] = _choice(_("The bots' level"), levels, traits.levels[0])
        if isinstance(seats := self.fields.get("seat_count"), forms.ChoiceField):
            seats.choices, seats.initial = [(n, str(n)) for n in traits.sizes], max(traits.sizes)
        if not traits.turn_seconds:
            self.fields["turn_seconds"].help_text = _("Automatic sets no limit.")
        if presets:
            labels = {key: preset.label for key, preset in presets.items()}
            self.fields["preset"] = _choice(_("Rules"), labels, next(iter(presets)))
        for name, switch in game.rules.declared().items():
            is_preset = name in game.rules.set_by_presets()
            self.fields[name] = _override(switch) if is_preset else _field(switch)

    def clean(self) -> dict[str, Any] | None:
        try:
            if not self.errors and (objection := self.rules().objection()):
                raise Conflict(objection)
        except Conflict as conflict:
            raise forms.ValidationError(templates.translate(conflict.text)) from conflict
        seat_count = self.cleaned_data.get("seat_count")
        if seat_count and not self.errors and seat_count not in self.game.sizes(self.rules()):
            self.add_error("seat_count", gettext("These rules are not for that many players."))
        return super().clean()

    def rules(self) -> Switches:
        given = {
            name: self.cleaned_data.get(name) for name in ("preset", *self.game.rules.declared())
        }
        rules: Switches = self.game.rules.from_json(
            {name: value for name, value in given.items() if value not in (None, "")}
        )
        return rules

    def settings(self) -> dict[str, Any]:
        names = ("name", "listed", "turn_seconds", "claim_seconds", "coach", "open_partner")
        given = (name for name in (*names, "hints", "seat_count") if name in self.fields)
        settings = {name: self.cleaned_data[name] for name in given}
        return settings | {
            "levels": [self.cleaned_data.get("level", "")] * len(self.game.traits.seats)
        }


def _time_choices(times: tuple[int, ...]) -> list[tuple[int, str]]:
    seconds = gettext("%(seconds)s s")
    return [(n, seconds % {"seconds": n} if n else gettext("No limit")) for n in times]


def _choice(label: Any, labels: Mapping[str, str], initial: str) -> forms.Field:
    choices = [(value, gettext(text)) for value, text in labels.items()]
    return forms.ChoiceField(label=label, choices=choices, initial=initial, required=False)


def _override(switch: Switch) -> forms.Field:
    """Return a field that may defer to the preset, so that choosing a preset needs no script."""
    values: dict[Any, Any] = {True: gettext("Yes"), False: gettext("No")}
    if switch.span is not None:
        values = {number: number for number in switch.span}
    elif switch.choices is not None:
        values = {value: gettext(label) for value, label in switch.choices.items()}
    return _optional(gettext(switch.label), gettext("As the chosen rules have it"), values)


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
        if switch.is_list:
            ticks = forms.CheckboxSelectMultiple({"class": "ticks"})
            return forms.MultipleChoiceField(
                choices=choices, widget=ticks, required=False, **common
            )
        return forms.ChoiceField(choices=choices, **common)
    return forms.BooleanField(required=False, **common)
