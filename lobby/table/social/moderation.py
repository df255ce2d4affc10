"""Dealing with a nuisance: anyone may mute anyone, and the host may show someone the door."""

from lobby.table import presence, seats
from lobby.table.social import notices
from lobby.table.table import Table


def mute(table: Table, player_id: int, other_id: int, on: bool) -> None:
    """For this player alone, in this room. The other is not told."""
    table.someone_else(player_id, other_id)
    me = table.visitor(player_id)
    me.muted = sorted({*me.muted, other_id} if on else set(me.muted) - {other_id})


def remove(table: Table, player_id: int, other_id: int, on: bool) -> None:
    """Out of their seat, as if they had left, and out of the room until the host relents."""
    table.require_host(player_id)
    other = table.someone_else(player_id, other_id)
    if on and not other.removed:
        if table.find_seat(other_id):
            seats.leave(table, other_id)
        seats.withdraw_claim(table, other_id)
        other.follows = None
        notices.tell_of(table, notices.Kind.REMOVED, name=other.player.nickname)
    other.removed = on
    presence.review(table)
