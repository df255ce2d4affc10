"""People who came during a match, and wait for a seat at a table that grows between matches."""

from contextlib import suppress

from django.utils import timezone

from accounts.models import Player
from games.core.text import Refused, Stale
from lobby.refusals import Why
from lobby.table import dealing, seats, settlement, short_match
from lobby.table.table import Table


def waiting(table: Table) -> list[Player]:
    """Return those who have no seat in this match, and for whom the next will have one."""
    if not (spare := _seats_to_come(table)):
        return []
    return table.policy.queued_players(table)[:spare]


def is_open(table: Table) -> bool:
    """Return whether one more person could be promised a seat in the next match."""
    return table.policy.has_own_queue and len(waiting(table)) < _seats_to_come(table)


def sit_or_wait(table: Table, player_id: int) -> bool:
    """Seat the player, or queue them for the next match. Return whether they have a seat."""
    table.require_not_removed(player_id)
    if not table.find_seat(player_id) and (is_open(table) or _is_waiting(table, player_id)):
        visitor = table.visitor(player_id)
        visitor.queued_at = visitor.queued_at or timezone.now()
        return False
    seats.sit(table, player_id)
    return True


def leave(table: Table, player_id: int) -> None:
    table.visitor(player_id).queued_at = None


def serve(table: Table) -> None:
    """Between hands, seat those in the room's own queue for whom there is a place."""
    if table.policy.has_own_queue:
        for player in table.policy.queued_players(table):
            with suppress(Refused):
                seats.sit(table, player.pk)


def end_match(table: Table, player_id: int, number: int) -> None:
    """Let the host end the match early, so that the next one seats those who wait.

    A match's first hand is dealt again at once. Any later hand is played out, and the leader wins.
    """
    table.require_host(player_id)
    if number != table.hand_number:
        raise Stale
    if not waiting(table):
        raise Refused(Why.NOBODY_WAITS)
    if not table.in_play:
        short_match.end(table)
    elif table.room.standing or table.waiting().is_decided:
        table.room.hands_left = 1
    else:
        settlement.abandon(table)
        short_match.end(table)
        serve(table)
        dealing.start(table, player_id, number)


def _seats_to_come(table: Table) -> int:
    """Return how many seats a table that is full can add for its next match."""
    sizes, people = table.adjustable_sizes, len(table.people)
    return sizes[-1] - people if sizes and people == table.capacity else 0


def _is_waiting(table: Table, player_id: int) -> bool:
    return table.policy.has_own_queue and any(one.pk == player_id for one in waiting(table))
