"""The form fields that the lobby's forms share, and the field for each kind of switch."""

from collections.abc import Mapping, Sequence
from typing import Any

from django import forms
from django.utils.translation import gettext

from games.core.questionnaire import Question
from games.core.switches import Switch

MOST_BUTTONS = 6
"""A switch with more values than this is typed, or chosen from a list."""


class NumberField(forms.IntegerField):
    """A number field that takes full-width digits and spaces, which a browser's own would drop."""

    def __init__(self, span: Sequence[int], stride: int = 1, **kwargs: Any) -> None:
        self.span, self.stride = span, stride
        widget = forms.TextInput({"inputmode": "numeric"})
        wanted = gettext("Type a whole number from %(least)s to %(most)s.")
        wanted %= {"least": span[0], "most": span[-1]}
        if span[-1] - span[0] >= len(span):
            wanted = gettext("Choose one of %(numbers)s.") % {"numbers": ", ".join(map(str, span))}
        super().__init__(
            min_value=span[0],
            max_value=span[-1],
            widget=widget,
            error_messages=dict.fromkeys(("required", "invalid", "min_value", "max_value"), wanted),
            **kwargs,
        )

    def to_python(self, value: Any) -> int | None:
        return super().to_python("".join(str(value or "").split()))

    def run_validators(self, value: int | None) -> None:
        if value is not None and value not in self.span:
            raise forms.ValidationError(self.error_messages["invalid"], code="invalid")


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


def switch_field(switch: Switch, question: Question | None = None) -> forms.Field:
    """Return a switch's field, in the question's words if it is asked as one."""
    common: dict[str, Any] = {
        "label": gettext(question.wording if question else switch.label),
        "help_text": switch.help and gettext(switch.help),
    }
    answers = question.answers if question else {}
    if switch.span is not None:
        field = NumberField(switch.span, switch.stride, **common)
        if len(switch.span) <= MOST_BUTTONS:
            field.widget = forms.RadioSelect(choices=[(n, str(n)) for n in switch.span])
        return field
    if switch.choices is not None:
        choices = [(key, gettext(answers.get(key, text))) for key, text in switch.choices.items()]
        if switch.is_list:
            ticks = forms.CheckboxSelectMultiple
            return forms.MultipleChoiceField(
                choices=choices, widget=ticks, required=False, **common
            )
        widget = forms.RadioSelect if len(choices) <= MOST_BUTTONS else forms.Select
        return forms.ChoiceField(choices=choices, widget=widget, **common)
    if answers:
        common["widget"] = forms.RadioSelect(choices=[(k, gettext(v)) for k, v in answers.items()])
    return forms.BooleanField(required=False, **common)
