"""What the host alone may set."""

from games.text import Refused
from lobby.refusals import Why
from lobby.table.table import Table

TURN_SECONDS = (15, 30, 60, 120, 0)
CLAIM_SECONDS = (30, 60, 120, 0)
"""The times on offer. 0 is no limit."""


def pause(table: Table, player_id: int, paused: bool) -> None:
    table.require_host(player_id)
    table.room.paused = paused


def set_listed(table: Table, player_id: int, listed: bool) -> None:
    table.require_host(player_id)
    table.room.listed = listed


def set_turn_time(table: Table, player_id: int, seconds: int | None) -> None:
    table.require_host(player_id)
    if seconds is not None and seconds not in TURN_SECONDS:
        raise Refused(Why.MALFORMED)
    table.room.turn_seconds = seconds


def set_claim_time(table: Table, player_id: int, seconds: int) -> None:
    table.require_host(player_id)
    if seconds not in CLAIM_SECONDS:
        raise Refused(Why.MALFORMED)
    table.room.claim_seconds = seconds
