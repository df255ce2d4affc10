"""What the director decides once play has begun: pauses, time, forfeits, voids and results."""

import time
from collections.abc import Collection

from django.db.models import F, Q

from games.competition import levels
from games.core.text import Refused
from lobby.events import transactions as event_transactions
from lobby.events.policies import event_id_of
from lobby.events.tournament import results, tables
from lobby.events.tournament.changes import change
from lobby.events.tournament.refusals import Why
from lobby.models import Pairing, Ruling, Tournament
from lobby.table import short_match, transactions, voids
from lobby.table.table import Table

ADDED_MINUTES = range(1, 61)


def set_paused(event_id: int, paused: bool) -> None:
    """Stop or restart every table's play and clock, and the break between two rounds."""
    with change(event_id) as tournament:
        _require_started(tournament)
        if tournament.paused == paused:
            return
        tournament.paused = paused
        if tournament.break_ends_at and not paused:
            tournament.break_ends_at = time.time() + results.BREAK_SECONDS
        tournament.save()
        tables.mark_behind(results.current_pairings(tournament))


def add_time(event_id: int, minutes: int, times_before: int, pairing_id: int | None = None) -> None:
    """Add minutes at one table, or at all that are still playing.

    `times_before` is how often time had been added when the form was drawn, so a repeat adds none.
    """
    with change(event_id) as tournament:
        if tournament.rulings.filter(kind=Ruling.Kind.TIME).count() != times_before:
            raise Refused(Why.ALREADY_DONE)
        playing = results.current_pairings(tournament).filter(is_finished=False, room__isnull=False)
        playing = playing.filter(pk=pairing_id) if pairing_id else playing
        if not (tournament.round_minutes and (first := playing.first())):
            raise Refused(Why.NOT_TIMED)
        playing.update(minutes_owed=F("minutes_owed") + minutes)
        tables.mark_behind(playing)
        tournament.rulings.create(
            kind=Ruling.Kind.TIME,
            round_number=tournament.round_number,
            table_number=first.table_number if pairing_id else None,
            detail=str(minutes),
        )


def type_result(event_id: int, pairing_id: int, final: tuple[str, str], reason: str = "") -> None:
    """Enter both pairs' final levels. In place of any play or earlier result, it needs a reason."""
    with change(event_id, even_if_closed=True) as tournament:
        if tournament.is_duplicate:
            raise Refused(Why.NO_TYPED_RESULTS)
        pairing = _table(tournament, pairing_id)
        if pairing.typed_levels == list(final):
            return
        is_correction = pairing.is_finished or bool(pairing.gains)
        if is_correction and not reason:
            raise Refused(Why.NEEDS_REASON)
        pairing.typed_levels, pairing.difference = list(final), levels.difference(*final)
        pairing.first_forfeits = pairing.second_forfeits = False
        _settle(tournament, pairing)
        if is_correction or reason:
            _log(pairing, Ruling.Kind.CORRECTION, reason, detail=" : ".join(final))


def forfeit(event_id: int, pairing_id: int, pair_ids: Collection[int], reason: str = "") -> None:
    """Give the meeting against one of its pairs, or against both."""
    with change(event_id, even_if_closed=True) as tournament:
        pairing = _table(tournament, pairing_id)
        if pairing.forfeited == set(pair_ids):
            return
        if pairing.is_finished and not reason:
            raise Refused(Why.NEEDS_REASON)
        _forfeit(tournament, pairing, pair_ids)
        for pair_id in sorted(pairing.forfeited):
            _log(pairing, Ruling.Kind.FORFEIT, reason, pair_id=pair_id)


def withdraw(event_id: int, pair_id: int, reason: str = "") -> None:
    """Take a pair out of every later round. It forfeits a meeting that it has not finished."""
    with change(event_id) as tournament:
        _require_started(tournament)
        if not tournament.pairs.filter(pk=pair_id, withdrawn=False).update(withdrawn=True):
            return
        unfinished = results.current_pairings(tournament).filter(is_finished=False)
        for pairing in unfinished.filter(Q(first=pair_id) | Q(second=pair_id)):
            _forfeit(tournament, pairing, [pair_id])
        tournament.rulings.create(
            kind=Ruling.Kind.WITHDRAWAL,
            round_number=tournament.round_number,
            pair_id=pair_id,
            reason=reason,
        )


def void_hand(pairing: Pairing, number: int, author_id: int, reason: str) -> None:
    """Void the table's last hand, which must still be the one of that number."""
    if not pairing.room or pairing.room.closed_at:
        raise Refused(Why.NOTHING_TO_VOID)
    transactions.change(pairing.room.pk, _void_hand, number, author_id, reason)


def _void_hand(table: Table, number: int, author_id: int, reason: str) -> None:
    event = event_transactions.lock(event_id_of(table))
    pairing = Pairing.objects.select_related("round").get(room=table.room)
    is_current = pairing.round.number == event.tournament.round_number and not event.closed_at
    if not is_current or pairing.is_ruled or number != voids.voidable_number(table):
        raise Refused(Why.NOTHING_TO_VOID)
    voids.void_last_hand(table, author_id, reason)
    if event.tournament.is_duplicate:
        _forgo_voided_deal(table, was_finished=pairing.is_finished)
    _log(pairing, Ruling.Kind.VOID, reason, detail=str(number))


def _forgo_voided_deal(table: Table, was_finished: bool) -> None:
    """Give a duplicate table no hand in place of a voided one.

    It has seen those cards, no other table would play an extra deal, and once it has finished
    the later deals may have been shown.
    """
    if table.room.match_hands:
        table.room.hands_left = table.room.match_hands - table.hand_number
    if was_finished:
        short_match.end(table)


def _require_started(tournament: Tournament) -> None:
    if not tournament.round_number:
        raise Refused(Why.NOT_STARTED)


def _table(tournament: Tournament, pairing_id: int) -> Pairing:
    pairing = results.pairings(tournament).select_related("round").get(pk=pairing_id)
    if pairing.second_id is None:
        raise Refused(Why.BYE)
    return pairing


def _forfeit(tournament: Tournament, pairing: Pairing, pair_ids: Collection[int]) -> None:
    pairing.first_forfeits = pairing.first_id in pair_ids
    pairing.second_forfeits = pairing.second_id in pair_ids
    assert pairing.forfeited
    pairing.typed_levels = pairing.difference = None
    _settle(tournament, pairing)


def _settle(tournament: Tournament, pairing: Pairing) -> None:
    pairing.is_finished = True
    pairing.save()
    tables.mark_behind(Pairing.objects.filter(pk=pairing.pk))
    if not tournament.event.closed_at:
        results.update_break(tournament)


def _log(pairing: Pairing, kind: Ruling.Kind, reason: str, **facts: object) -> None:
    Ruling.objects.create(
        tournament_id=pairing.round.tournament_id,
        kind=kind,
        round_number=pairing.round.number,
        table_number=pairing.table_number,
        reason=reason,
        **facts,
    )
