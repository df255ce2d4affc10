"""Reading a room's rows with prepared SQL, since a process does so after each move made
at another.
"""

import json
from typing import TypeVar

from django.db import connection, models

from accounts.models import Player
from lobby.models import Hand, Line, Move, Room, Seat, Visitor

M = TypeVar("M", bound=models.Model)

StoredMove = tuple[int, int | None, str, str]
"""A stored move is its id, actor, action and `by`."""


def room(room_id: int) -> Room:
    """Return the room, with its latest hand loaded."""
    found = _select(Room, "id = %s", room_id)
    if not found:
        raise Room.DoesNotExist
    if found[0].hand_id:
        [found[0].hand] = _select(Hand, "id = %s", found[0].hand_id)
        found[0].hand.room = found[0]
    return found[0]


def people(room: Room) -> tuple[list[Seat], list[Visitor]]:
    """Return the room's seats and visitors, with their players loaded."""
    seats = _select(Seat, "room_id = %s ORDER BY number", room.pk)
    visitors = _select(Visitor, "room_id = %s ORDER BY id", room.pk)
    ids = {pk for seat in seats for pk in (seat.player_id, seat.claimant_id) if pk}
    players = _players(ids | {visitor.player_id for visitor in visitors})
    for seat in seats:
        seat.room = room
        seat.player = players.get(seat.player_id)
        seat.claimant = players.get(seat.claimant_id)
    # A player may have been deleted, and their visit with them, since the visits were read.
    visitors = [visitor for visitor in visitors if visitor.player_id in players]
    for visitor in visitors:
        visitor.room, visitor.player = room, players[visitor.player_id]
    return seats, visitors


def chat(room: Room, lines: int) -> tuple[Line, ...]:
    """Return the latest lines, the oldest first."""
    return tuple(_select(Line, "room_id = %s ORDER BY id DESC LIMIT %s", room.pk, lines))[::-1]


def moves(hand: Hand, first: int = 0) -> list[StoredMove]:
    """Return the hand's moves, from the one numbered `first`."""
    with connection.cursor() as cursor:
        cursor.execute(
            f'SELECT id, actor, action, "by" FROM {Move._meta.db_table}'
            " WHERE hand_id = %s AND number >= %s ORDER BY number",
            [hand.pk, first],
        )
        return list(cursor.fetchall())


def moves_up_to(room: Room, version: int, after: int) -> tuple[list[StoredMove], dict[str, float]]:
    """Return the later moves and the room's deadlines, or nothing if it is not at that version.

    One statement sees one moment, so this needs no lock.
    """
    with connection.cursor() as cursor:
        cursor.execute(
            f'SELECT m.id, m.actor, m.action, m."by", r.due FROM {Room._meta.db_table} r'
            f" JOIN {Move._meta.db_table} m ON m.hand_id = r.hand_id"
            " WHERE r.id = %s AND r.version = %s AND m.number > %s ORDER BY m.number",
            [room.pk, version, after],
        )
        rows = cursor.fetchall()
    return [row[:-1] for row in rows], json.loads(rows[0][-1]) if rows else {}


def _players(ids: set[int]) -> dict[int | None, Player]:
    marks = ", ".join("%s" for _ in ids)
    return (
        {player.pk: player for player in _select(Player, f"id IN ({marks})", *ids)} if ids else {}
    )


def _select(model: type[M], where: str, *values: int) -> list[M]:
    sql = f"SELECT * FROM {model._meta.db_table} WHERE {where}"
    return list(model._default_manager.raw(sql, values))
