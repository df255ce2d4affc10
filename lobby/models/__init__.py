"""Rooms, hands and events. An open room's rows are written only through `table.transactions`."""

from lobby.models.events import Evening, Event, EventQuerySet, Member, Score
from lobby.models.hands import Hand, HandQuerySet, Match, Move, Review, new_hand_key
from lobby.models.liveness import HealthCheck, Lease
from lobby.models.pads import PAD_KEY_LENGTH, Pad, PadHand, PadQuerySet, PadScore, PadSeat
from lobby.models.practice import Attempt, Challenge, Mistake, PuzzleAnswer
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
from lobby.models.rule_sets import MOST_RULE_SETS, RULE_SET_NAME_LENGTH, LastPreset, RuleSet
from lobby.models.tournaments import Deal, Entrant, Pair, Pairing, Round, Ruling, Tournament

__all__ = [
    "CALL_LINK_LENGTH",
    "CODE_LETTERS",
    "FIRST_LEVEL",
    "LINE_LENGTH",
    "MOST_HOSTED",
    "MOST_RULE_SETS",
    "PAD_KEY_LENGTH",
    "ROOM_NAME_LENGTH",
    "RULE_SET_NAME_LENGTH",
    "Attempt",
    "Challenge",
    "Deal",
    "Entrant",
    "Evening",
    "Event",
    "EventQuerySet",
    "Hand",
    "HandQuerySet",
    "HealthCheck",
    "LastPreset",
    "Lease",
    "Line",
    "Match",
    "Member",
    "Mistake",
    "Move",
    "Pad",
    "PadHand",
    "PadQuerySet",
    "PadScore",
    "PadSeat",
    "Pair",
    "Pairing",
    "PuzzleAnswer",
    "Review",
    "Room",
    "RoomQuerySet",
    "Round",
    "RuleSet",
    "Ruling",
    "Score",
    "Seat",
    "Tournament",
    "Visitor",
    "new_hand_key",
    "new_room_code",
]
