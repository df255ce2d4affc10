"""The settings that only the host may change."""

from collections.abc import Mapping

from games.core.text import Refused
from lobby.models import Hand, Seat
from lobby.refusals import Why
from lobby.table import parsing, rated_hands, seats, short_match
from lobby.table.social import notices
from lobby.table.table import Table

TURN_SECONDS = (15, 30, 60, 120, 0)
CLAIM_SECONDS = (30, 60, 120, 0)
"""The host may choose among these times, where 0 means no limit."""
DEMO_SECONDS = (8, 4, 1)
MATCH_HANDS = (1, 2, 4, 8, 12, 0)
MATCH_MINUTES = (15, 30, 45, 60, 90, 0)
"""The host may choose among these lengths of a match, where 0 means no limit."""


def pause(table: Table, player_id: int, paused: bool) -> None:
    if paused or not (table.find_seat(player_id) and anyone_may_resume(table)):
        table.require_host(player_id)
    set_paused(table, paused)


def set_paused(table: Table, paused: bool) -> None:
    """Pause or resume the table and its match's clock, whoever asks."""
    table.room.paused = paused
    short_match.update_clock(table)
    for seat in table.people:
        if seat.away and table.in_play and not paused:
            seats.start_autopilot(table, seat, Seat.Autopilot.AWAY)


def anyone_may_resume(table: Table) -> bool:
    """Return whether a pause is open to all, as it is when an offline host cannot be replaced."""
    host = table.find_seat(table.room.host_id)
    return table.room.paused and not table.has_bots and not (host and host.online)


def set_listed(table: Table, player_id: int, listed: bool) -> None:
    _require(table, player_id, "listed" in table.policy.host_settings)
    table.room.listed = listed


def set_turn_time(table: Table, player_id: int, seconds: int | None) -> None:
    _require(table, player_id, seconds is None or seconds in TURN_SECONDS)
    table.room.turn_seconds = seconds


def set_claim_time(table: Table, player_id: int, seconds: int) -> None:
    _require(table, player_id, seconds in CLAIM_SECONDS)
    table.room.claim_seconds = seconds


def set_match_hands(table: Table, player_id: int, hands: int) -> None:
    _require(table, player_id, table.policy.seats_people and hands in MATCH_HANDS)
    if hands != (table.room.match_hands or 0):
        short_match.set_hands(table, hands or None)
        notices.post(table, notices.Kind.LIMIT)


def set_match_minutes(table: Table, player_id: int, minutes: int) -> None:
    _require(table, player_id, table.policy.seats_people and minutes in MATCH_MINUTES)
    if minutes != (table.room.match_minutes or 0):
        short_match.set_minutes(table, minutes or None)
        notices.post(table, notices.Kind.LIMIT)


def set_coach(table: Table, player_id: int, on: bool | None) -> None:
    _require(table, player_id, bool(table.game.traits.coach))
    table.room.coach = on


def set_open_partner(table: Table, player_id: int, on: bool | None) -> None:
    _require(table, player_id, table.game.traits.open_partner)
    # Nobody's cards are turned up in a hand that they began in private.
    if on and table.in_play and table.has_several_people and not table.has_open_partner:
        raise Refused(Why.MID_HAND)
    table.room.open_partner = on
    if on:
        table.room.rated_from = None


def set_hints(table: Table, player_id: int, allowed: bool) -> None:
    _require(table, player_id, table.game.traits.hints)
    table.room.hints = allowed


def set_difficulty(table: Table, player_id: int, number: int, difficulty: str) -> None:
    is_offered = "difficulty" in table.policy.host_settings
    _require(table, player_id, is_offered and difficulty in table.game.traits.levels)
    seat = table.seat_at(number)
    if not seat.player_id and difficulty != table.difficulty_of(seat):
        rated_hands.rule_out(table, Hand.Unrated.SEATS_CHANGED)
    seat.level = difficulty


def set_demo_time(table: Table, player_id: int, seconds: int) -> None:
    _require(
        table, player_id, "demo_time" in table.policy.host_settings and seconds in DEMO_SECONDS
    )
    table.room.demo_seconds = seconds


def pin_call(table: Table, player_id: int, typed: Mapping[str, str]) -> None:
    """Pin a link to a call elsewhere, for when the table's own voice cannot connect."""
    _require(table, player_id, typed.keys() == {"link"})
    table.room.call_link = parsing.call_link(typed["link"])


def _require(table: Table, player_id: int, is_offered: bool) -> None:
    table.require_host(player_id)
    if not is_offered:
        raise Refused(Why.MALFORMED)
