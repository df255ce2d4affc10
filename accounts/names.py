"""Validation of typed names, which may be in any script but may not hide or reorder text."""

import unicodedata
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.core.validators import MaxLengthValidator
from django.utils.translation import gettext as _

_CONTROL_CATEGORIES = {"Cc", "Cs", "Zl", "Zp"}
_DIRECTION_CONTROLS = set(
    "\u061c\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
)
# Unicode classes these as letters or symbols, but they are drawn blank.
_BLANKS = set("\u115f\u1160\u2800\u3164\uffa0")
MAX_COMPOSITION_RATIO = 8
"""Unicode composition joins at most four code points, so text past this ratio can never fit."""


def cannot_fit(text: str, max_length: int) -> bool:
    """Tell whether the text is too long to fit in `max_length` characters, even once normalised.

    Call this first, because normalising takes quadratic time on a run of combining marks.
    """
    return len(text) > MAX_COMPOSITION_RATIO * max_length


def has_controls(text: str) -> bool:
    return any(
        unicodedata.category(c) in _CONTROL_CATEGORIES or c in _DIRECTION_CONTROLS for c in text
    )


def is_invisible(text: str) -> bool:
    return all(unicodedata.category(c) in ("Cf", "Mn", "Zs") or c in _BLANKS for c in text)


def validate_name(name: str) -> None:
    if has_controls(name):
        raise ValidationError(_("A name cannot contain control characters."), code="control")
    if is_invisible(name):
        raise ValidationError(_("A name needs at least one visible character."), code="invisible")


class NameField(forms.CharField):
    """A text field that is trimmed and composed (NFC) before its length is checked."""

    default_validators = [validate_name]

    def to_python(self, value: Any) -> str:
        text = super().to_python(value) or ""
        if self.max_length and cannot_fit(text, self.max_length):
            message = self.error_messages.get("max_length", MaxLengthValidator.message)
            sizes = {"limit_value": self.max_length, "show_value": len(text)}
            raise ValidationError(message, code="max_length", params=sizes)
        return unicodedata.normalize("NFC", text)

    def widget_attrs(self, widget: forms.Widget) -> dict[str, Any]:
        # `maxlength` is left out, because browsers count UTF-16 units and cut the text silently.
        return {}
