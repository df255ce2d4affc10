"""Rooms, hands and events. An open room's rows are written only through `table.transactions`."""

from lobby.models.events import Evening, Event, EventQuerySet, Member, Score
from lobby.models.hands import Hand, HandQuerySet, Match, Move, Review, new_hand_key
from lobby.models.liveness import HealthCheck, Lease
from lobby.models.rooms import (
    CALL_LINK_LENGTH,
    CODE_LETTERS,
    FIRST_LEVEL,
    LINE_LENGTH,
    MOST_HOSTED,
    ROOM_NAME_LENGTH,
    Line,
    Room,
    RoomQuerySet,
    Seat,
    Visitor,
    new_room_code,
)
from lobby.models.tournaments import Deal, Entrant, Pair, Pairing, Round, Ruling, Tournament

__all__ = [
    "CALL_LINK_LENGTH",
    "CODE_LETTERS",
    "FIRST_LEVEL",
    "LINE_LENGTH",
    "MOST_HOSTED",
    "ROOM_NAME_LENGTH",
    "Deal",
    "Entrant",
    "Evening",
    "Event",
    "EventQuerySet",
    "Hand",
    "HandQuerySet",
    "HealthCheck",
    "Lease",
    "Line",
    "Match",
    "Member",
    "Move",
    "Pair",
    "Pairing",
    "Review",
    "Room",
    "RoomQuerySet",
    "Round",
    "Ruling",
    "Score",
    "Seat",
    "Tournament",
    "Visitor",
    "new_hand_key",
    "new_room_code",
]
