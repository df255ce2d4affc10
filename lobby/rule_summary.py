"""Rules in words: their name, and a row for each switch that is in force."""

from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext

from games.core import presets
from games.core.game import AnyGame
from games.core.switches import Switch, Switches


@dataclass(frozen=True)
class Row:
    switch: str
    label: str
    value: str
    is_changed: bool
    """The value is not the preset's own."""
    is_off: bool


def rows(game: AnyGame, rules: Switches) -> list[Row]:
    """Return the switches that have effect, in the order in which the game declares them."""
    idle = game.questionnaire.without_effect(rules)
    values, usual = rules.to_json(), presets.plain(type(rules), presets.nearest(rules)).to_json()

    def in_force(name: str, value: Any) -> Any:
        is_list = isinstance(value, list)
        return [item for item in value if f"{name}.{item}" not in idle] if is_list else value

    return [
        Row(
            name,
            gettext(switch.label),
            _in_words(switch, value),
            is_changed=value != in_force(name, usual[name]),
            is_off=value is False or value == [],
        )
        for name, switch in rules.declared(rules.book).items()
        if name not in idle
        for value in [in_force(name, values[name])]
    ]


def printed_rows(game: AnyGame, rules: Switches) -> list[Row]:
    """Return the rows less the options that are off, unless players might expect them to be on."""
    asked = {question.switch for question in game.questionnaire.questions(rules)}
    return [r for r in rows(game, rules) if not r.is_off or r.is_changed or r.switch in asked]


def preset_label(game: AnyGame, key: str) -> str:
    preset = game.rules.presets.get(key)
    return gettext(preset.label) if preset else gettext("Standard rules")


def title(game: AnyGame, rules: Switches) -> str:
    """Return the preset's name, and say so if a switch in force was changed."""
    label = preset_label(game, presets.nearest(rules))
    is_changed = any(row.is_changed for row in rows(game, rules))
    return gettext("%(rules)s, changed") % {"rules": label} if is_changed else label


def _in_words(switch: Switch, value: Any) -> str:
    if isinstance(value, bool):
        return gettext("Yes") if value else gettext("No")
    if switch.choices is None:
        return str(value)
    labels = [gettext(switch.choices[item]) for item in (value if switch.is_list else [value])]
    return " · ".join(labels) or gettext("None")
