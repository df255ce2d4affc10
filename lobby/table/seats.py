"""Who sits where, who plays for them, and who hosts."""

from contextlib import suppress

from django.utils import timezone

from games.core.text import Refused, Stale
from lobby.models import Room, Seat, Visitor
from lobby.refusals import Why
from lobby.table import free_table, moves, players, presence, settlement
from lobby.table.social import notices, spectators
from lobby.table.table import Table

_BELONGINGS = ("player", "claimant", "score", "own_level", "online", "ready")


def sit(table: Table, player_id: int, number: int | None = None) -> None:
    """Take a seat that no person has, or the first that will do. Between hands, change seats."""
    table.require_welcome(player_id)
    if table.is_demo:
        raise Refused(Why.DEMO)
    mine = table.find_seat(player_id)
    if mine and number in (None, mine.number):
        return
    if table.in_play and (mine or not table.game.traits.join_mid_hand):
        raise Refused(Why.MID_HAND)
    if mine and _is_fixed(table):
        raise Refused(Why.MID_MATCH)
    if mine and not table.game.traits.refereed:
        raise Refused(Why.HOST_SEATS)
    if not mine and len(table.people) >= max(table.sizes):
        raise Refused(Why.FULL)
    seat = _free_seat(table, player_id) if number is None else table.seat_at(number)
    if seat.player_id:
        raise Refused(Why.SEAT_TAKEN)
    _check_unseen(table, player_id, seat)
    if mine:
        mine.score, seat.score = seat.score, mine.score
        mine.level, seat.level, seat.arrangement = seat.level, mine.level, mine.arrangement
        _vacate(mine)
        # Stored first, because the database lets nobody hold two seats even for a moment.
        table.save()
    _occupy(table, seat, player_id)
    if not mine:
        free_table.bring_back(table, seat)
        notices.tell(table, notices.Kind.JOINED, seat)


def swap(table: Table, player_id: int, one: int, other: int) -> None:
    """The host has two seats change places, with all that is their players'."""
    table.require_host(player_id)
    if table.game.traits.refereed:
        raise Refused(Why.MALFORMED)
    if table.in_play:
        raise Refused(Why.MID_HAND)
    pair = table.seat_at(one), table.seat_at(other)
    belongings = [{name: getattr(seat, name) for name in _BELONGINGS} for seat in pair]
    for seat in pair:
        _vacate(seat)
    # Stored first, as in `sit`.
    table.save()
    for seat, values in zip(pair, reversed(belongings), strict=True):
        for name, value in values.items():
            setattr(seat, name, value)


def leave(table: Table, player_id: int) -> None:
    """A bot plays the hand out, for the leaver's ledger. The last one out closes the room."""
    seat = table.seat_of(player_id)
    # While they still sit there, so that a hand which ends by it has their name.
    moves.tell_engine(table, "left", seat)
    if not table.in_play and not table.has_bots:
        table.room.paused = False
    notices.tell(table, notices.Kind.LEFT, seat)
    free_table.put_away(table, seat)
    _vacate(seat)
    if not table.people:
        close(table)


def evict(table: Table, player_id: int) -> None:
    """Take a player whose account is deleted or barred out of the room."""
    if table.find_seat(player_id):
        leave(table, player_id)
    elif table.is_demo and table.room.host_id == player_id:
        close(table)
    withdraw_claim(table, player_id)
    table.room.leases.filter(player=player_id).delete()
    if visitor := table.visitors.get(player_id):
        visitor.online, visitor.follows = False, None


def close(table: Table, because: Room.ClosedBecause = Room.ClosedBecause.EMPTY) -> None:
    if table.waiting().is_decided:
        moves.run_out_timers(table)
    settlement.abandon(table)
    table.room.closed_at, table.room.closed_because = timezone.now(), because


def set_autopilot(table: Table, player_id: int, on: bool) -> None:
    seat = table.seat_of(player_id)
    if not table.has_bots:
        raise Refused(Why.NO_BOTS)
    if on:
        stand_in(table, seat, Seat.Autopilot.ASKED)
    else:
        seat.autopilot, seat.timeouts = Seat.Autopilot.OFF, 0


def stand_in(table: Table, seat: Seat, cause: Seat.Autopilot) -> None:
    begin_cover(table, seat)
    seat.autopilot = seat.autopilot or cause


def begin_cover(table: Table, seat: Seat) -> None:
    """Note where in the log the table began to play for a seat, so its owner can be told."""
    if not (seat.autopilot or seat.timeouts):
        seat.covered_from = len(table.log)


def mark_away(table: Table, seat: Seat) -> None:
    """The grace is over. With no bot to stand in, the player has left."""
    assert seat.player_id
    if not table.has_bots:
        _note_loss(table, seat, Visitor.LostSeat.OFFLINE)
        leave(table, seat.player_id)
        return
    seat.away = True
    if table.in_play and not table.room.paused:
        stand_in(table, seat, Seat.Autopilot.AWAY)


def ask_for(table: Table, player_id: int, number: int) -> None:
    """Someone who lost their cookie asks the host for the seat that they had."""
    seat = table.seat_at(number)
    if not seat.player_id:
        sit(table, player_id, number)
        return
    presence.review(table)
    _check_claim(table, player_id, seat)
    withdraw_claim(table, player_id)
    seat.claimant = players.lock(player_id)


def answer_claim(table: Table, player_id: int, number: int, claimant_id: int, agreed: bool) -> None:
    table.require_host(player_id)
    seat = table.seat_at(number)
    # The claimant is named, so that a yes cannot reach someone who asked a moment later.
    if seat.claimant_id != claimant_id:
        raise Stale
    if agreed:
        _check_claim(table, claimant_id, seat)
        _note_loss(table, seat, Visitor.LostSeat.HANDED_OVER)
        _vacate(seat)
        _occupy(table, seat, claimant_id)
    seat.claimant = None


def withdraw_claim(table: Table, player_id: int) -> None:
    for seat in table.seats:
        if seat.claimant_id == player_id:
            seat.claimant = None


def pass_on_hosting(table: Table) -> None:
    """When the host has left or is away, the lowest seat that is present hosts.

    With no bots nobody is ever away, so it is simply the lowest seat.
    """
    host = table.find_seat(table.room.host_id)
    if host and not host.away:
        return
    present = [seat for seat in table.people if seat.online or not table.has_bots]
    heirs = present or ([] if host else table.people)
    if heirs:
        # A room must have a host, so the limit gives way if every heir is at it.
        heir = min(heirs, key=lambda seat: Room.objects.at_limit(seat.player_id))
        table.room.host_id = heir.player_id
        notices.tell(table, notices.Kind.HOSTS, heir)
        moves.tell_engine(table, "host", heir)


def _free_seat(table: Table, player_id: int) -> Seat:
    free = [seat for seat in table.seats if not seat.player_id]
    if not free:
        raise Refused(Why.FULL)
    return next((seat for seat in free if seat.number in _seen(table, player_id)), free[0])


def _seen(table: Table, player_id: int) -> set[int]:
    """The seats whose pieces the player has seen in the hand in play, or has in the match."""
    hand = table.room.hand
    is_binding = table.in_play or _is_fixed(table)
    own = hand.shown_to.get(str(player_id)) if hand and is_binding else None
    return spectators.seen(table, player_id) | (set() if own is None else {own})


def _is_fixed(table: Table) -> bool:
    return table.game.traits.fixed_seats and bool(table.room.standing)


def _check_unseen(table: Table, player_id: int, seat: Seat) -> None:
    if _seen(table, player_id) - {seat.number}:
        raise Refused(Why.SEEN_ANOTHER if table.in_play else Why.MID_MATCH)


def _check_claim(table: Table, player_id: int, seat: Seat) -> None:
    table.require_welcome(player_id)
    if table.find_seat(player_id):
        raise Refused(Why.ALREADY_SEATED)
    if seat.online:
        raise Refused(Why.SEAT_IN_USE)
    _check_unseen(table, player_id, seat)


def _occupy(table: Table, seat: Seat, player_id: int) -> None:
    seat.player = players.lock(player_id)
    visitor = table.visitor(player_id)
    visitor.follows, visitor.lost_seat = None, ""
    withdraw_claim(table, player_id)
    if table.in_play and (hand := table.room.hand):
        hand.shown_to = {**hand.shown_to, str(player_id): seat.number}
        hand.save(update_fields=["shown_to"])
    presence.review(table)


def _note_loss(table: Table, seat: Seat, how: Visitor.LostSeat) -> None:
    """The player is not there to see it, so they are told when they come back."""
    assert seat.player_id
    # Someone who is being deleted or barred will not come back.
    with suppress(Refused):
        table.visitor(seat.player_id).lost_seat = how


def _vacate(seat: Seat) -> None:
    seat.player = seat.claimant = seat.unread = None
    seat.online = seat.away = seat.ready = seat.wants_redeal = seat.missed_win = False
    seat.autopilot, seat.timeouts = Seat.Autopilot.OFF, 0
    seat.order, seat.arrangement = [], ""
