"""From one hand to the next: dealing, confirming a result, and voting to deal again."""

from dataclasses import dataclass
from datetime import timedelta
from random import Random, SystemRandom

from games.core import seal
from games.core.inputs import Json
from games.core.moves import Allowance, Waiting
from games.core.results import ABANDONED
from games.core.text import Refused, Stale
from lobby.models import Hand, Seat
from lobby.refusals import Why
from lobby.table import moves, settlement
from lobby.table.table import Table


@dataclass(frozen=True)
class Ending:
    """A finished hand, as its settlement shows it."""

    key: str
    number: int
    seats: list[Json]
    result: Json
    duration: timedelta = timedelta()

    @property
    def nicknames(self) -> dict[int, str]:
        return {seat["seat"]: seat["name"] for seat in self.seats}


def ending(hand: Hand) -> Ending:
    assert hand.result
    duration = (hand.ended_at or hand.started_at) - hand.started_at
    return Ending(hand.key, hand.number, hand.seats, hand.result, duration)


def start(table: Table, player_id: int, after: int) -> None:
    """The host or the next dealer deals without waiting for the others."""
    seat = _between_hands(table, player_id, after)
    if not table.game.traits.refereed:
        table.require_host(player_id)
    if player_id != table.room.host_id and seat.number != table.next_dealer:
        raise Refused(Why.NOT_DEALER)
    if table.room.paused and player_id != table.room.host_id:
        raise Refused(Why.PAUSED)
    if not _enough_players(table):
        raise Refused(Why.TOO_FEW, least=min(table.sizes))
    _confirm(seat)
    table.room.paused = False
    deal(table)


def confirm(table: Table, player_id: int, number: int) -> None:
    """A person has read the result of that hand."""
    _confirm(_between_hands(table, player_id, number))


def withdraw(table: Table, player_id: int, number: int) -> None:
    """A person is not ready after all."""
    _between_hands(table, player_id, number).ready = False


def vote(table: Table, player_id: int, number: int, wanted: bool) -> None:
    """For or against giving up that hand and dealing again."""
    seat = table.seat_of(player_id)
    if not table.in_play or number != table.hand_number:
        raise Stale
    if wanted:
        seat.wants_redeal = True
    else:
        # It takes everyone, so one refusal ends the vote.
        for other in table.seats:
            other.wants_redeal = False


def mark_read(table: Table, player_id: int) -> None:
    table.seat_of(player_id).unread = None


def awaited(table: Table) -> list[Seat]:
    """Those whose confirmation the next deal still needs."""
    if table.in_play:
        return []
    return [seat for seat in table.people if not (seat.ready or seat.away or seat.autopilot)]


def holding_up(table: Table, waiting: Waiting) -> list[Seat]:
    """The people whom everyone can see that the table is waiting for. Never who may claim."""
    if not table.in_play:
        host = table.find_seat(table.room.host_id)
        deals_alone = not (table.room.hand and table.game.traits.refereed)
        return [host] if host and deals_alone else awaited(table)
    prompts = waiting.prompts.items()
    due = {
        number for number, asked in prompts if asked.default and asked.allowance is Allowance.TURN
    }
    return [seat for seat in table.people if seat.number in due and not seat.autopilot]


def someone_is_ready(table: Table) -> bool:
    """Whether the next deal may come without the host. With no referee it never does."""
    settled = table.room.hand is not None and not table.in_play and table.game.traits.refereed
    return settled and any(seat.ready for seat in table.people) and _enough_players(table)


def deal_if_agreed(table: Table) -> None:
    if table.room.closed_at:
        return
    voters = [seat for seat in table.people if not seat.away]
    is_agreed = voters and all(seat.wants_redeal for seat in voters)
    if table.in_play and is_agreed and not table.waiting().is_decided:
        settlement.abandon(table)
        deal(table)
    elif someone_is_ready(table) and not awaited(table) and not table.room.paused:
        deal(table)


def deal(table: Table, rng: Random | None = None) -> None:
    room, game, seats = table.room, table.game, _playing(table)
    result = room.hand.result if room.hand else None
    was_scored = result and result != ABANDONED and game.traits.refereed
    for seat in table.seats:
        if seat.player_id and was_scored and not seat.ready:
            seat.unread = table.hand_number
        if result and result.get("match_over"):
            seat.score = game.traits.opening_score
        if seat.away and not seat.autopilot:
            seat.autopilot = Seat.Autopilot.AWAY
        seat.ready, seat.order, seat.covered_from, seat.missed_win = False, [], 0, False

    numbers = [seat.number for seat in seats]
    dealt = game.deal(table.rules, numbers, room.standing, rng or SystemRandom())
    salt = seal.new_salt()
    room.hand = Hand.objects.create(
        room=room,
        number=table.hand_number + 1,
        game=game.id,
        revision=game.revision,
        deal=dealt,
        salt=salt,
        seal=seal.seal(salt, dealt),
        owners=[{"seat": s.number, "player": s.player_id, "name": s.nickname} for s in seats],
        shown_to={str(seat.player_id): seat.number for seat in table.people},
    )
    table.state, table.log = game.start(room.hand.deal)
    table.moves, table.decisions = 0, {}
    if host := table.find_seat(room.host_id):
        moves.tell_engine(table, "host", host)


def _between_hands(table: Table, player_id: int, after: int) -> Seat:
    seat = table.seat_of(player_id)
    if table.in_play or after != table.hand_number:
        raise Stale
    return seat


def _confirm(seat: Seat) -> None:
    seat.ready, seat.unread, seat.timeouts = True, None, 0
    # They are plainly back; only the autopilot that they asked for stays on.
    if seat.autopilot != Seat.Autopilot.ASKED:
        seat.autopilot = Seat.Autopilot.OFF


def _playing(table: Table) -> list[Seat]:
    return table.seats if table.has_bots else table.people


def _enough_players(table: Table) -> bool:
    return len(_playing(table)) in table.sizes
