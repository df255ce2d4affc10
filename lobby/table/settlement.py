"""Ending a hand: storing its result, the seats' scores and the ledger rows, in one transaction."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta

from django.utils import timezone

from accounts.models import Entry, Player
from games.core.inputs import Json
from games.core.results import ABANDONED, Result
from lobby import signals
from lobby.models import Hand
from lobby.table import ledger, matches, rated_hands, short_match, undo
from lobby.table.policies import policy_of
from lobby.table.table import Table


@dataclass(frozen=True)
class FinishedHand:
    """A finished hand, as its settlement shows it."""

    key: str
    number: int
    seats: list[Json]
    result: Json
    duration: timedelta = timedelta()
    ended_at: datetime | None = None
    owners: list[Json] = field(default_factory=list)
    shown_to: Json = field(default_factory=dict)
    is_void: bool = False
    champions: list[int] | None = None
    """These seats won a short match whose limit ended it after this hand."""
    ends_match: bool = False
    is_of_short_match: bool = False
    stands_alone: bool = False
    """This is True where each hand is dealt as a first hand, whatever the last one's result."""

    @property
    def counts(self) -> bool:
        return self.result != ABANDONED and not self.is_void

    @property
    def leads_to_next(self) -> bool:
        """Return whether what the result says of the next hand is true."""
        return self.counts and not (self.ends_match or self.stands_alone)

    @property
    def nicknames(self) -> dict[int, str]:
        return {seat["seat"]: seat["name"] for seat in self.seats}

    def owner_of(self, seat: int) -> int | None:
        """Return the id of the player to whom that seat's hand was dealt."""
        return next((owner["player"] for owner in self.owners if owner["seat"] == seat), None)

    def seat_of(self, player_id: int | None, nickname: str) -> int | None:
        """Return the seat at which the player finished this hand, if they did.

        `shown_to` alone is not enough, because it also lists spectators and those who left.
        """
        seat: int | None = self.shown_to.get(str(player_id))
        if seat is None or not (name := self.nicknames.get(seat)):
            return None
        has_stayed = {"seat": seat, "player": player_id, "name": name} in self.owners
        return seat if has_stayed or name == nickname else None


def finished_hand(hand: Hand) -> FinishedHand:
    assert hand.result
    room = hand.room
    duration = (hand.ended_at or hand.started_at) - hand.started_at
    return FinishedHand(
        key=hand.key,
        number=hand.number,
        seats=hand.seats,
        result=hand.result,
        duration=duration,
        ended_at=hand.ended_at,
        owners=hand.owners,
        shown_to=hand.shown_to,
        is_void=hand.voided_at is not None,
        champions=hand.champions,
        ends_match=hand.ends_match,
        is_of_short_match=hand.champions is not None or bool(room and room.has_limit),
        stands_alone=room is not None and policy_of(room).deals_fresh_hands,
    )


def after_move(table: Table) -> None:
    """Settle the hand if it is over, or else show what has been paid so far."""
    if result := table.game.result(table.state):
        _settle(table, result)
        return
    pending = table.position.view(None).pending
    for seat in table.seats:
        seat.pending = pending.get(seat.number, 0)


def abandon(table: Table, is_by_players: bool = False) -> None:
    """Give up the hand in play. Nobody pays, not even what was shown as paid."""
    if table.in_play:
        rated_hands.on_abandoned(table, _end(table, ABANDONED), is_by_players)


def _settle(table: Table, result: Result) -> None:
    if sum(share.change for share in result.shares):
        raise ArithmeticError(f"a result of {table.game.id} does not sum to zero")
    assert table.room.hand
    undo.record(table, table.room.hand, result)
    if table.game.was_played_out(result):
        short_match.count_hand(table)
    for share in result.shares:
        table.seats[share.seat].score += share.change
    table.room.standing = None if result.match_over else result.standing
    hand = _end(table, result.to_json())

    owners = {owner["seat"]: owner for owner in hand.owners}
    players = Player.objects.in_bulk([owner["player"] for owner in hand.owners if owner["player"]])
    entries = (
        Entry(
            key=f"hand/{hand.key}/{share.seat}",
            kind=Entry.Kind.HAND,
            player=players.get(owners[share.seat]["player"]),
            name=owners[share.seat]["name"],
            game=hand.game,
            amount=share.change,
            hand_key=hand.key,
            seat=share.seat,
            won=share.won,
            won_match=result.won_match(share),
            scored=table.policy.keeps_score,
            outcome=share.outcome,
        )
        for share in result.shares
    )
    if not hand.is_practice:
        ledger.write(table, entries)
    rated_hands.on_result(table, hand, result)
    if result.match_over:
        matches.end(table, (share.seat for share in result.shares if result.won_match(share)))
        short_match.put_clock_away(table)
    else:
        short_match.end_if_due(table)


def _end(table: Table, result: Json) -> Hand:
    hand = table.room.hand
    assert hand
    for seat in table.seats:
        seat.pending, seat.wants_redeal, seat.played_as = 0, False, seat.number
    dealt_in = [table.seats[owner["seat"]] for owner in hand.owners]
    hand.seats = [
        {"seat": seat.number, "name": seat.nickname, "score": seat.score}
        | ({"avatar": seat.avatar} if seat.player_id else {})
        | ({} if table.policy.keeps_score else {"level": seat.own_level})
        for seat in dealt_in
    ]
    hand.result, hand.ended_at = result, timezone.now()
    hand.save(update_fields=["seats", "result", "ended_at"])
    table.pending_signals.append((signals.hand_ended, hand))
    return hand
