"""Who sits where, who plays for them, and who hosts."""

from contextlib import suppress

from django.utils import timezone

from games.core.text import Refused, Stale
from lobby.models import Hand, Room, Seat, Visitor
from lobby.refusals import Why
from lobby.table import (
    free_table,
    matches,
    moves,
    players,
    presence,
    rated_hands,
    settlement,
    short_match,
)
from lobby.table.social import notices, spectators
from lobby.table.table import Table

_SCORE_FIELDS = ("score", "own_level", "played_as", "refund", "level_refund")
_SWAPPED_FIELDS = (
    *_SCORE_FIELDS,
    *("player", "claimant", "online", "away", "ready", "wants_void"),
    *("level", "autopilot", "arrangement"),
)


def sit(table: Table, player_id: int, number: int | None = None) -> None:
    """Take a free seat, or with no number the first that will do. Between hands, change seats."""
    table.require_not_removed(player_id)
    if not table.policy.seats_people:
        raise Refused(Why.DEMO)
    mine = table.find_seat(player_id)
    if mine and number in (None, mine.number):
        return
    table.require_allowed("sit")
    if table.is_closed_to_newcomers or (table.in_play and mine):
        raise Refused(Why.MID_HAND)
    if mine and _is_fixed(table):
        raise Refused(Why.MID_MATCH)
    if mine and table.policy.host_arranges_seats:
        raise Refused(Why.HOST_SEATS)
    if not mine and len(table.people) >= table.capacity:
        raise Refused(Why.FULL)
    seat = _free_seat(table, player_id) if number is None else table.seat_at(number)
    if seat.player_id:
        raise Refused(Why.SEAT_TAKEN)
    _check_unseen(table, player_id, seat)
    if mine:
        for name in _SCORE_FIELDS:
            own, other = getattr(mine, name), getattr(seat, name)
            setattr(mine, name, other)
            setattr(seat, name, own)
        mine.level, seat.level, seat.arrangement = seat.level, mine.level, mine.arrangement
        _vacate(table, mine)
        _occupy(table, seat, player_id)
    else:
        table.policy.require_may_sit(table, player_id)
        place(table, seat, player_id)


def place(table: Table, seat: Seat, player_id: int) -> None:
    """Put a newcomer in a free seat. The caller has checked that they may have it."""
    _occupy(table, seat, player_id)
    free_table.restore_tally(table, seat)
    notices.post_about_seat(table, notices.Kind.JOINED, seat)
    table.policy.on_seated(table, player_id)


def stand_up(table: Table, seat: Seat, because: Visitor.LostSeat | None = None) -> None:
    """Take a player out of their seat, and leave the room open even if it is now empty."""
    if because:
        _record_lost_seat(table, seat, because)
    # The engine is told first, so that a hand which ends here still has the leaver's name.
    moves.notify_engine(table, "left", seat)
    if not table.in_play and not table.has_bots:
        table.room.paused = False
    notices.post_about_seat(table, notices.Kind.LEFT, seat)
    free_table.save_tally(table, seat)
    _vacate(table, seat)


def swap(table: Table, player_id: int, one: int, other: int) -> None:
    """Let the host exchange two seats' players, together with their scores."""
    table.require_host(player_id)
    table.require_allowed("sit")
    table.policy.require_may_rearrange(table)
    exchange(table, table.seat_at(one), table.seat_at(other))


def offer_swap(table: Table, player_id: int, number: int) -> None:
    """Ask a seat's player to swap, or agree if they asked first. A free seat is simply taken.

    A swap changes who partners whom, so only the host may move a person without their consent.
    """
    mine, theirs = table.seat_of(player_id), table.seat_at(number)
    table.require_allowed("sit")
    table.policy.require_may_rearrange(table)
    if table.policy.host_arranges_seats:
        raise Refused(Why.HOST_SEATS)
    if theirs == mine:
        raise Refused(Why.NOT_YOURSELF)
    if not theirs.player_id:
        sit(table, player_id, number)
    elif theirs.wants_seat == mine.number:
        exchange(table, mine, theirs)
    else:
        mine.wants_seat = number


def decline_swap(table: Table, player_id: int, number: int) -> None:
    """Decline the offer from that seat's player, or withdraw one's own offer to them."""
    mine, theirs = table.seat_of(player_id), table.seat_at(number)
    for one, other in ((mine, theirs), (theirs, mine)):
        if one.wants_seat == other.number:
            one.wants_seat = None


def exchange(table: Table, *pair: Seat) -> None:
    """Swap two seats' players and scores. The caller has checked that this is allowed."""
    swapped = [{name: getattr(seat, name) for name in _SWAPPED_FIELDS} for seat in pair]
    for seat in pair:
        _vacate(table, seat)
    for seat, values in zip(pair, reversed(swapped), strict=True):
        for name, value in values.items():
            setattr(seat, name, value)


def leave(table: Table, player_id: int) -> None:
    """Give up a seat. A bot finishes the hand for the leaver, and the last one out
    closes the room.
    """
    seat = table.seat_of(player_id)
    table.require_allowed("leave")
    _leave(table, seat)


def _leave(table: Table, seat: Seat) -> None:
    stand_up(table, seat)
    if not table.people:
        close(table)


def remove_player(table: Table, player_id: int) -> None:
    """Take a player whose account is deleted or barred out of the room."""
    if seat := table.find_seat(player_id):
        _leave(table, seat)
    elif not table.policy.seats_people and table.room.host_id == player_id:
        close(table)
    withdraw_seat_request(table, player_id)
    table.room.leases.filter(player=player_id).delete()
    if visitor := table.visitors.get(player_id):
        visitor.online, visitor.follows, visitor.queued_at = False, None, None


def close(table: Table, because: Room.ClosedBecause = Room.ClosedBecause.EMPTY) -> None:
    if table.waiting().is_decided:
        moves.fire_timers(table)
    if short_match.is_due_to_end(table):
        short_match.end(table)
    is_from_outside = because in (Room.ClosedBecause.ADMIN, Room.ClosedBecause.EVENT)
    settlement.abandon(table, is_by_players=not is_from_outside)
    matches.end(table)
    table.room.closed_at, table.room.closed_because = timezone.now(), because


def set_autopilot(table: Table, player_id: int, on: bool) -> None:
    seat = table.seat_of(player_id)
    if not table.has_bots:
        raise Refused(Why.NO_BOTS)
    if on:
        table.require_allowed("autopilot")
        start_autopilot(table, seat, Seat.Autopilot.ASKED)
    else:
        if seat.autopilot:
            rated_hands.rule_out(table, Hand.Unrated.AUTOPILOT)
        seat.autopilot, seat.timeouts = Seat.Autopilot.OFF, 0


def start_autopilot(table: Table, seat: Seat, cause: Seat.Autopilot) -> None:
    mark_autoplay_start(table, seat)
    seat.autopilot = seat.autopilot or cause


def mark_autoplay_start(table: Table, seat: Seat) -> None:
    """Note where in the log the table began to play for a seat, so its owner can be told."""
    if not (seat.autopilot or seat.timeouts):
        seat.covered_from = len(table.log)


def mark_away(table: Table, seat: Seat) -> None:
    """End a player's grace period. In a game without bots, the player loses the seat."""
    assert seat.player_id
    if not table.has_bots:
        _record_lost_seat(table, seat, Visitor.LostSeat.OFFLINE)
        leave(table, seat.player_id)
        return
    seat.away = True
    if table.in_play and not table.room.paused:
        start_autopilot(table, seat, Seat.Autopilot.AWAY)


def request_seat(table: Table, player_id: int, number: int) -> None:
    """Ask the host for an offline player's seat, as someone who has lost their cookie must."""
    seat = table.seat_at(number)
    if not seat.player_id:
        sit(table, player_id, number)
        return
    presence.reconcile(table)
    _check_seat_request(table, player_id, seat)
    withdraw_seat_request(table, player_id)
    seat.claimant = players.lock(player_id)


def answer_seat_request(
    table: Table, player_id: int, number: int, claimant_id: int, agreed: bool
) -> None:
    table.require_host(player_id)
    seat = table.seat_at(number)
    # The answer names the requester, so that a yes cannot reach someone who asked a moment later.
    if seat.claimant_id != claimant_id:
        raise Stale
    if agreed:
        _check_seat_request(table, claimant_id, seat)
        _record_lost_seat(table, seat, Visitor.LostSeat.HANDED_OVER)
        assert seat.player_id
        table.policy.on_handed_over(table, seat.player_id, claimant_id)
        _vacate(table, seat)
        _occupy(table, seat, claimant_id)
        table.policy.on_seated(table, claimant_id)
    seat.claimant = None


def withdraw_seat_request(table: Table, player_id: int) -> None:
    for seat in table.seats:
        if seat.claimant_id == player_id:
            seat.claimant = None


def reassign_host(table: Table) -> None:
    """If the host has left or is away, make the lowest seat that is present the host.

    In a game without bots nobody is ever away, so the lowest seat hosts.
    """
    host = table.find_seat(table.room.host_id)
    if not table.policy.has_host or (host and not host.away):
        return
    present = [seat for seat in table.people if seat.online or not table.has_bots]
    candidates = present or ([] if host else table.people)
    if candidates:
        # A room must have a host, so the limit on rooms gives way if every candidate is at it.
        successor = min(candidates, key=lambda seat: Room.objects.at_limit(seat.player_id))
        table.room.host_id = successor.player_id
        notices.post_about_seat(table, notices.Kind.HOSTS, successor)
        moves.notify_engine(table, "host", successor)


def _free_seat(table: Table, player_id: int) -> Seat:
    """Return a free seat at a table that is under its capacity, adding one if need be."""
    if len(table.people) == len(table.seats):
        table.resize(table.size_for(len(table.people) + 1))
    free = [seat for seat in table.seats if not seat.player_id]
    return next((seat for seat in free if seat.number in _seats_seen(table, player_id)), free[0])


def _seats_seen(table: Table, player_id: int) -> set[int]:
    """Return the seats whose pieces the player has seen in this hand, or in a fixed-seat match."""
    hand = table.room.hand
    is_binding = table.in_play or _is_fixed(table)
    own = hand.shown_to.get(str(player_id)) if hand and is_binding else None
    return spectators.seats_seen(table, player_id) | (set() if own is None else {own})


def _is_fixed(table: Table) -> bool:
    return bool(table.room.standing) and table.game.fixes_seats(table.rules)


def _check_unseen(table: Table, player_id: int, seat: Seat) -> None:
    if _seats_seen(table, player_id) - {seat.number}:
        raise Refused(Why.SEEN_ANOTHER if table.in_play else Why.MID_MATCH)


def _check_seat_request(table: Table, player_id: int, seat: Seat) -> None:
    table.require_not_removed(player_id)
    table.require_allowed("sit")
    if table.find_seat(player_id):
        raise Refused(Why.ALREADY_SEATED)
    if seat.online:
        raise Refused(Why.SEAT_IN_USE)
    table.policy.require_may_sit(table, player_id)
    _check_unseen(table, player_id, seat)


def _occupy(table: Table, seat: Seat, player_id: int) -> None:
    seat.player = players.lock(player_id)
    visitor = table.visitor(player_id)
    visitor.follows, visitor.lost_seat, visitor.queued_at = None, "", None
    withdraw_seat_request(table, player_id)
    if table.in_play and (hand := table.room.hand):
        rated_hands.rule_out(table, Hand.Unrated.SEATS_CHANGED)
        seat.taken_at_move = table.move_count
        hand.shown_to = {**hand.shown_to, str(player_id): seat.number}
        hand.save(update_fields=["shown_to"])
    presence.reconcile(table)


def _record_lost_seat(table: Table, seat: Seat, how: Visitor.LostSeat) -> None:
    """Record how a player lost their seat, so that they can be told when they return."""
    assert seat.player_id
    # Someone who is being deleted or barred will not come back.
    with suppress(Refused):
        table.visitor(seat.player_id).lost_seat = how


def _vacate(table: Table, seat: Seat) -> None:
    # An offer to swap is between two people, so it lapses when either of them gets up.
    for other in table.seats:
        if other == seat or other.wants_seat == seat.number:
            other.wants_seat = None
    seat.player = seat.claimant = seat.unread = None
    seat.online = seat.away = seat.ready = seat.wants_redeal = seat.missed_win = False
    seat.autopilot, seat.timeouts, seat.wants_void = Seat.Autopilot.OFF, 0, False
    seat.order, seat.arrangement = [], ""
