"""Forms made from a game's switches, for a new room and for a host who edits an open one."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.core.game import AnyGame
from games.core.inputs import Json
from games.core.switches import Conflict, Switch, Switches
from lobby.rendering import templates


class NumberField(forms.IntegerField):
    """A number field that takes full-width digits and spaces, which a browser's own would drop."""

    def __init__(self, span: range, stride: int = 1, **kwargs: Any) -> None:
        self.span, self.stride = span, stride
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


class SwitchesForm(forms.Form):
    """The base of a form that has a field for each of a game's switches, and one for its preset."""

    def add_switches(self, game: AnyGame) -> None:
        self.game = game
        if presets := game.rules.presets:
            labels = {key: preset.label for key, preset in presets.items()}
            self.fields["preset"] = choice_field(_("Rules"), labels, next(iter(presets)))
        for name, switch in game.rules.declared().items():
            is_preset = name in game.rules.set_by_presets()
            self.fields[name] = _override(switch) if is_preset else _field(switch)

    def clean(self) -> dict[str, Any] | None:
        try:
            if not self.errors and (objection := self.rules().objection()):
                raise Conflict(objection)
        except Conflict as conflict:
            raise forms.ValidationError(templates.translate(conflict.text)) from conflict
        return super().clean()

    def rules(self) -> Switches:
        given = {
            name: self.cleaned_data.get(name) for name in ("preset", *self.game.rules.declared())
        }
        rules: Switches = self.game.rules.from_json(
            {name: value for name, value in given.items() if value not in (None, "")}
        )
        return rules


class RulesForm(SwitchesForm):
    """The form in which a host edits the rules of an open room."""

    def __init__(self, game: AnyGame, rules: Json, data: QueryDict | None = None) -> None:
        super().__init__(data, initial=_initial(game.rules.from_json(rules)), label_suffix="")
        self.add_switches(game)


def _initial(rules: Switches) -> dict[str, Any]:
    """Return the nearest preset and the switches, less those on which that preset decides.

    Those stay blank, so that choosing another preset changes them.
    """
    values = rules.to_json()

    def agreeing(key: str) -> list[str]:
        preset = rules.from_json({"preset": key}).to_json()
        return [name for name in rules.set_by_presets() if preset[name] == values[name]]

    if not rules.presets:
        return values
    nearest = max(rules.presets, key=lambda key: len(agreeing(key)))
    return values | dict.fromkeys(agreeing(nearest), "") | {"preset": nearest}


def optional_field(label: Any, unset: Any, values: Mapping[Any, Any], **kwargs: Any) -> forms.Field:
    """Return a field whose value is one of the labelled values, or None."""
    return forms.TypedChoiceField(
        label=label,
        choices=[("", unset), *((str(value), text) for value, text in values.items())],
        coerce={str(value): value for value in values}.__getitem__,
        empty_value=None,
        required=False,
        **kwargs,
    )


def choice_field(label: Any, labels: Mapping[str, str], initial: str) -> forms.Field:
    choices = [(value, gettext(text)) for value, text in labels.items()]
    return forms.ChoiceField(label=label, choices=choices, initial=initial, required=False)


def _override(switch: Switch) -> forms.Field:
    """Return a field that may defer to the preset, so that choosing a preset needs no script."""
    values: dict[Any, Any] = {True: gettext("Yes"), False: gettext("No")}
    if switch.span is not None:
        values = {number: number for number in switch.span}
    elif switch.choices is not None:
        values = {value: gettext(label) for value, label in switch.choices.items()}
    return optional_field(gettext(switch.label), gettext("As the chosen rules have it"), values)


def _field(switch: Switch) -> forms.Field:
    common: dict[str, Any] = {
        "label": gettext(switch.label),
        "help_text": switch.help and gettext(switch.help),
        "initial": switch.default,
    }
    if switch.span is not None:
        return NumberField(switch.span, switch.stride, **common)
    if switch.choices is not None:
        choices = [(value, gettext(label)) for value, label in switch.choices.items()]
        if switch.is_list:
            ticks = forms.CheckboxSelectMultiple({"class": "ticks"})
            return forms.MultipleChoiceField(
                choices=choices, widget=ticks, required=False, **common
            )
        return forms.ChoiceField(choices=choices, **common)
    return forms.BooleanField(required=False, **common)
