"""Filters that put a room's stored rules into words."""

from django import template

from games.core import presets
from games.core.game import AnyGame
from games.core.inputs import Json
from games.core.switches import Switches
from games.core.text import Param, Text
from lobby import rule_summary
from lobby.rendering import templates
from lobby.rule_summary import Row

register = template.Library()


@register.filter
def read_rules(game: AnyGame, rules: Json) -> Switches:
    switches: Switches = game.rules.from_json(rules)
    return switches


@register.filter
def rule_rows(game: AnyGame, rules: Json) -> list[Row]:
    """Return the switches in force, those that were changed first."""
    rows = rule_summary.rows(game, game.rules.from_json(rules))
    return sorted(rows, key=lambda row: not row.is_changed)


@register.filter
def rules_title(game: AnyGame, rules: Json) -> str:
    return rule_summary.title(game, game.rules.from_json(rules))


@register.filter
def rules_code(game: AnyGame, rules: Json) -> str:
    return presets.encode(game.rules.from_json(rules))


@register.filter
def said(value: Param) -> str:
    """Return a cell of a chart, which is translated unless it is a number or a rank."""
    return templates.translate(value) if isinstance(value, Text) else str(value)
