"""Filters for the default templates in templates/table/, which must suit any game."""

from collections.abc import Sequence

from django import template
from django.utils.text import capfirst
from django.utils.translation import gettext

from games.core.moves import Event, Face, Option, Prompt, Seat
from games.core.seating import Seating

register = template.Library()


@register.filter
def team_number(seating: Seating, seat: Seat) -> int | None:
    """Return the number of the seat's team, counted from 1, or None if there are no teams."""
    return seating.team(seat) + 1 if seating.teams else None


@register.filter
def latest_pieces(log: Sequence[Event], seat: Seat) -> tuple[Face, ...]:
    """Return the pieces that the seat last played or showed to everyone."""
    return next(
        (event.pieces for event in reversed(log) if event.seat == seat and event.pieces), ()
    )


@register.filter
def buttons(prompt: Prompt) -> list[Option]:
    """Return the prompt's options and its default, except those made by selecting pieces."""
    options = list(prompt.options)
    if prompt.default and prompt.default not in prompt.actions:
        options.append(Option(prompt.default))
    return [option for option in options if not prompt.select or option.verb != prompt.select.verb]


@register.filter
def verb_label(verb: str) -> str:
    """Translate a verb as a button's label, so `take_back` is looked up as "Take back"."""
    return gettext(capfirst(verb.replace("_", " ")))


@register.filter
def option_label(option: Option) -> str:
    """Return an option's verb and arguments, without those that its button draws as pieces."""
    arguments = [word for word in option.action.split()[1:] if word not in option.pieces]
    return " ".join([verb_label(option.verb), *arguments])
