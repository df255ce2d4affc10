"""Filters for the waiting room, whose table has any number of seats."""

from django import template

from lobby.table.snapshot import Public, PublicSeat
from lobby.templatetags.default_table import team_number

register = template.Library()


@register.filter
def team_of(room: Public, me: PublicSeat | None) -> int | None:
    return team_number(room.seating, me.number) if me else None


@register.simple_tag
def seat_command(room: Public, me: PublicSeat | None, seat: PublicSeat) -> str:
    """Return the command that a tap on a seat's label sends, or "" if the viewer has none."""
    if seat == me or "sit" in room.policy.forbids:
        return ""
    if not me:
        return f"sit {seat.number}" if room.free_seats and not seat.player_id else ""
    if room.policy.host_arranges_seats:
        return f"swap {me.number} {seat.number}" if me.is_host else ""
    if not seat.player_id:
        return f"sit {seat.number}"
    if me.is_host:
        return f"swap {me.number} {seat.number}"
    verb = "decline_swap" if me.wants_seat == seat.number else "offer_swap"
    return f"{verb} {seat.number}"
