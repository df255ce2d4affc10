"""From one hand to the next: dealing, confirming a result, and voting to deal again."""

from random import Random, SystemRandom

from games.core import seal
from games.core.moves import Allowance, Waiting
from games.core.results import ABANDONED
from games.core.text import Refused, Stale
from lobby.models import Hand, Seat
from lobby.refusals import Why
from lobby.table import matches, moves, rated_hands, resizing, settlement, short_match, undo
from lobby.table.table import Table


def start(table: Table, player_id: int, after: int) -> None:
    """Deal without waiting for the others, if the room's policy lets this player do so."""
    seat = _between_hands(table, player_id, after)
    table.policy.require_may_deal(table, seat)
    if table.room.paused and player_id != table.room.host_id:
        raise Refused(Why.PAUSED)
    if not table.has_enough_players:
        raise Refused(Why.TOO_FEW, least=min(table.sizes))
    _confirm(seat)
    table.room.paused = False
    deal(table)


def mark_ready(table: Table, player_id: int, number: int) -> None:
    """Note that the player has read that hand's result, and is ready for the next."""
    _confirm(_between_hands(table, player_id, number))


def mark_unready(table: Table, player_id: int, number: int) -> None:
    _between_hands(table, player_id, number).ready = False


def vote_redeal(table: Table, player_id: int, number: int, wanted: bool) -> None:
    """Vote for or against abandoning that hand and dealing again."""
    seat = table.seat_of(player_id)
    table.require_allowed("redeal")
    if not table.in_play or number != table.hand_number:
        raise Stale
    if wanted:
        seat.wants_redeal = True
    else:
        # A redeal needs everyone's vote, so one refusal ends the voting.
        for other in table.seats:
            other.wants_redeal = False


def mark_read(table: Table, player_id: int) -> None:
    table.seat_of(player_id).unread = None


def unready_seats(table: Table) -> list[Seat]:
    """Return the seats whose players the next deal still waits for."""
    if table.in_play:
        return []
    return [seat for seat in table.people if not (seat.ready or seat.away or seat.autopilot)]


def blocking_seats(table: Table, waiting: Waiting) -> list[Seat]:
    """Return the seats that everyone can see the table waiting for. A claim stays secret."""
    if not table.in_play:
        host = table.find_seat(table.room.host_id)
        return [host] if host and not table.policy.deals_when_ready(table) else unready_seats(table)
    prompts = waiting.prompts.items()
    due = {
        number for number, asked in prompts if asked.default and asked.allowance is Allowance.TURN
    }
    return [seat for seat in table.people if seat.number in due and not seat.autopilot]


def deal_if_agreed(table: Table) -> None:
    if table.room.closed_at:
        return
    voters = [seat for seat in table.people if not seat.away]
    is_agreed = voters and all(seat.wants_redeal for seat in voters)
    if table.in_play and is_agreed and not table.waiting().is_decided:
        settlement.abandon(table, is_by_players=True)
        deal(table)
    elif table.someone_is_ready and not unready_seats(table) and not table.room.paused:
        deal(table)


def deal(table: Table, rng: Random | None = None) -> None:
    if short_match.is_due_to_end(table):
        short_match.end(table)
        return
    if not table.policy.prepare_deal(table):
        return
    room, game = table.room, table.game
    result = room.hand.result if room.hand else None
    was_scored = result and result != ABANDONED and table.policy.keeps_score
    begins_match = room.is_between_matches
    if table.match_is_over:
        undo.reset_scores(table)
    resizing.fit_for_deal(table, begins_match)
    for seat in table.seats:
        if seat.player_id and was_scored and not seat.ready:
            seat.unread = table.hand_number
        if seat.away and not seat.autopilot:
            seat.autopilot = Seat.Autopilot.AWAY
        seat.wants_seat, seat.taken_at_move = None, 0
        seat.ready, seat.order, seat.covered_from, seat.missed_win = False, [], 0, False

    seats = table.seats_to_deal
    numbers = [seat.number for seat in seats]
    dealt = table.policy.make_deal(table, numbers, rng or SystemRandom())
    salt = seal.new_salt()
    room.hand = Hand.objects.create(
        room=room,
        match=matches.current_or_new(table),
        number=table.hand_number + 1,
        game=game.id,
        revision=game.revision,
        deal=dealt,
        salt=salt,
        seal=seal.seal(salt, dealt),
        owners=[{"seat": s.number, "player": s.player_id, "name": s.nickname} for s in seats],
        shown_to={str(seat.player_id): seat.number for seat in table.people},
        is_practice=table.policy.is_practice,
    )
    rated_hands.on_deal(table, room.hand)
    table.state, table.log = game.start(room.hand.deal)
    table.move_count, table.decisions = 0, {}
    if begins_match:
        short_match.begin(table)
    if host := table.find_seat(room.host_id):
        moves.notify_engine(table, "host", host)


def _between_hands(table: Table, player_id: int, after: int) -> Seat:
    seat = table.seat_of(player_id)
    if table.in_play or after != table.hand_number:
        raise Stale
    return seat


def _confirm(seat: Seat) -> None:
    seat.ready, seat.unread, seat.timeouts = True, None, 0
    # The player is clearly back, so only an autopilot that they asked for stays on.
    if seat.autopilot != Seat.Autopilot.ASKED:
        seat.autopilot = Seat.Autopilot.OFF
