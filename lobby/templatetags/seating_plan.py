"""Filters that lay out a table of any size, for the join page and the waiting room."""

from collections.abc import Mapping, Sequence

from django import template
from django.utils.html import format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import pgettext

from lobby.table.snapshot import PublicSeat

register = template.Library()


@register.filter
def by_side(seats: Sequence[PublicSeat]) -> list[tuple[str, Sequence[PublicSeat]]]:
    """Return each occupied side of the table with its seats, anticlockwise from the first seat.

    The plan does not turn to its viewer, as a table in play does, so a change of seat can be seen.
    """
    flank = (len(seats) - 1) // 2
    left = len(seats) - flank
    sides = {
        "near": seats[:1],
        "right": seats[1 : 1 + flank],
        "across": seats[1 + flank : left],
        "left": seats[left:],
    }
    return [(side, sitting) for side, sitting in sides.items() if sitting]


@register.filter
def listed_by_name(members: Sequence[int], names: Mapping[int, str]) -> SafeString:
    separator = pgettext("between partners' names", " and ")
    return format_html_join(separator, "<bdi>{}</bdi>", ([names[seat]] for seat in members))
