"""Voiding the last settled hand, by a vote of the people at the table or from outside."""

from django.db.models import Q
from django.utils import timezone

from accounts.models import Entry
from games.core.text import Refused, Stale
from lobby import signals
from lobby.models import Hand
from lobby.refusals import Why
from lobby.table import ledger, rated_hands, resizing, settlement, short_match, undo
from lobby.table.social import notices
from lobby.table.table import Table

_REVERSING_KINDS = {Entry.Kind.HAND: Entry.Kind.VOID, Entry.Kind.MATCH: Entry.Kind.REOPENED}


def voidable_number(table: Table) -> int | None:
    """Return the number of the last settled hand, unless it has been voided."""
    return table.room.undo["number"] if table.room.undo else None


def vote(table: Table, player_id: int, number: int, wanted: bool) -> None:
    """Vote for or against voiding that hand. The first vote for it is the proposal."""
    seat = table.seat_of(player_id)
    table.require_allowed("void")
    if number != voidable_number(table):
        raise Stale
    if not wanted:
        _end_voting(table)
    elif _someone_has_left(table):
        raise Refused(Why.VOTER_LEFT)
    else:
        seat.wants_void = True
        if _is_agreed(table):
            void_last_hand(table, player_id)


def count_votes(table: Table) -> None:
    """Settle a vote whose outcome has changed because someone left the table."""
    voters = [seat for seat in table.people if seat.wants_void]
    if voters and _someone_has_left(table):
        _end_voting(table)
    elif voters and _is_agreed(table):
        void_last_hand(table, voters[0].player_id)


def void_last_hand(table: Table, author_id: int | None, reason: str = "") -> Hand:
    """Take back the last settled hand and return it. A hand in play is given up."""
    room, before = table.room, table.room.undo
    if not (before and room.hand):
        raise Refused(Why.NOTHING_TO_VOID)
    if len(reason) > Entry.REASON_LENGTH:
        raise Refused(Why.LONG_LINE, most=Entry.REASON_LENGTH, count=len(reason))
    # The table's own copy of its latest hand must be the one that changes.
    earlier = room.hands.filter(number__gte=before["number"]).exclude(pk=room.hand.pk)
    hands = [*earlier.order_by("number"), room.hand]

    undo.refund_scores(table)
    if table.match_is_over:
        resizing.restore(table, hands[0])
    settlement.abandon(table)
    _mark_void(hands[0])
    _reverse_rows(table, hands, author_id, reason)
    rated_hands.on_void(hands[0])
    _reopen_match(table, hands)
    room.standing, room.hands_left, room.undo = before["standing"], before["hands_left"], None
    if "seconds_left" in before:
        short_match.set_clock(table, before["seconds_left"])
    for seat in table.seats:
        seat.ready = seat.wants_void = False
    notices.post(table, notices.Kind.VOIDED, number=hands[0].number, during=table.hand_number)
    table.pending_signals.append((signals.hand_voided, hands[0]))
    return hands[0]


def _is_agreed(table: Table) -> bool:
    return all(seat.wants_void for seat in table.people)


def _someone_has_left(table: Table) -> bool:
    return not all(map(table.find_seat, (table.room.undo or {}).get("players", ())))


def _end_voting(table: Table) -> None:
    for seat in table.seats:
        seat.wants_void = False


def _mark_void(hand: Hand) -> None:
    assert hand.result
    changes = {share["seat"]: share["change"] for share in hand.result["shares"]}
    hand.seats = [row | {"score": row["score"] - changes[row["seat"]]} for row in hand.seats]
    hand.voided_at = timezone.now()
    hand.save(update_fields=["seats", "voided_at"])


def _reverse_rows(table: Table, hands: list[Hand], author_id: int | None, reason: str) -> None:
    """Reverse the hand's rows, and those of any match that its limit has ended since."""
    own = Q(kind=Entry.Kind.HAND, hand_key=hands[0].key)
    titles = Q(kind=Entry.Kind.MATCH, hand_key__in=[hand.key for hand in hands])
    reversals = (
        Entry(
            key=f"void/{row.key}",
            kind=_REVERSING_KINDS[Entry.Kind(row.kind)],
            reverses=row,
            player_id=row.player_id,
            name=row.name,
            game=row.game,
            amount=-row.amount,
            hand_key=row.hand_key,
            seat=row.seat,
            scored=row.scored,
            reason=reason,
            author_id=author_id,
        )
        for row in Entry.objects.filter(own | titles).order_by("pk")
    )
    ledger.write(table, reversals)


def _reopen_match(table: Table, hands: list[Hand]) -> None:
    """Put the voided hand's match in progress again. No later match has a hand that counts."""
    match = table.room.matches.get(pk=hands[0].match_id or 0)
    for hand in hands:
        hand.match_id, hand.champions = match.pk, None
        hand.save(update_fields=["match", "champions"])
    table.room.matches.filter(number__gt=match.number).delete()
    match.ended_at = match.champions = None
    match.save(update_fields=["ended_at", "champions"])
