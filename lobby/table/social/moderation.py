"""Moderation: anyone may mute anyone else, and the host may remove someone from the room."""

from lobby.table import presence, seats
from lobby.table.social import notices
from lobby.table.table import Table


def mute(table: Table, player_id: int, other_id: int, on: bool) -> None:
    """Mute or unmute someone, for this player and this room alone. The other is not told."""
    table.other_visitor(player_id, other_id)
    me = table.visitor(player_id)
    me.muted = sorted({*me.muted, other_id} if on else set(me.muted) - {other_id})


def remove(table: Table, player_id: int, other_id: int, on: bool) -> None:
    """Take someone out of their seat and keep them out of the room, or let them back in."""
    table.require_host(player_id)
    other = table.other_visitor(player_id, other_id)
    if on and not other.removed:
        if table.find_seat(other_id):
            seats.leave(table, other_id)
        seats.withdraw_seat_request(table, other_id)
        other.follows = None
        notices.post(table, notices.Kind.REMOVED, name=other.player.nickname)
    other.removed = on
    presence.reconcile(table)
