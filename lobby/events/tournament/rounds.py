"""From the sign-up to the end: starting, pairing each round, and closing."""

import time
from random import Random, SystemRandom

from django.utils import timezone

from games.competition import pairing as systems
from games.competition.standings import Meeting, standings
from games.core.text import Refused
from lobby.events.tournament import results, tables
from lobby.events.tournament.changes import change
from lobby.events.tournament.refusals import Why
from lobby.models import Pair, Pairing, Tournament

MIN_PAIRS = 4


def start(event_id: int, rng: Random | None = None) -> None:
    """Close the sign-up, draw lots, and seat the first round."""
    with change(event_id) as tournament:
        if tournament.round_number:
            raise Refused(Why.ALREADY_DONE)
        pairs = list(tournament.pairs.all())
        if len(pairs) < MIN_PAIRS:
            raise Refused(Why.TOO_FEW, least=MIN_PAIRS)
        # Without a draw, colleagues who signed up together would meet in the first round.
        (rng or SystemRandom()).shuffle(pairs)
        for lot, pair in enumerate(pairs, start=1):
            pair.lot = lot
        Pair.objects.bulk_update(pairs, ["lot"])
        tournament.round_count = planned_rounds(tournament, len(pairs))
        _begin_round(tournament)


def planned_rounds(tournament: Tournament, pair_count: int) -> int:
    if tournament.system == Tournament.System.ROUND_ROBIN:
        return systems.round_robin_rounds(pair_count)
    return tournament.round_count or systems.swiss_rounds(pair_count)


def end_break(event_id: int, after_round: int) -> None:
    """Go on from that round without waiting for its break to end."""
    with change(event_id) as tournament:
        if tournament.round_number != after_round:
            raise Refused(Why.ALREADY_DONE)
        if tournament.break_ends_at is None:
            raise Refused(Why.ROUND_UNFINISHED)
        tournament.paused = False
        _go_on(tournament)


def advance(event_id: int) -> None:
    """Do what is due. Any number of processes may call this at once, or again after a kill."""
    with change(event_id, even_if_closed=True) as tournament:
        due = next_round_at(tournament)
        if due is not None and due <= time.time():
            _go_on(tournament)


def next_round_at(tournament: Tournament) -> float | None:
    is_held = tournament.paused or tournament.event.closed_at
    return None if is_held else tournament.break_ends_at


def close(event_id: int) -> None:
    """End the tournament as it stands. A table that is still playing has no result."""
    with change(event_id, even_if_closed=True) as tournament:
        if not tournament.event.closed_at:
            _finish(tournament)


def _go_on(tournament: Tournament) -> None:
    if tournament.is_in_last_round or tournament.pairs.filter(withdrawn=False).count() < 2:
        _finish(tournament)
    else:
        _begin_round(tournament)


def _finish(tournament: Tournament) -> None:
    tournament.event.closed_at = timezone.now()
    tournament.event.save(update_fields=["closed_at"])
    tournament.paused, tournament.break_ends_at = False, None
    tournament.save()
    tables.mark_behind(results.pairings(tournament))


def _begin_round(tournament: Tournament) -> None:
    tables.mark_behind(results.current_pairings(tournament))
    tournament.round_number += 1
    tournament.break_ends_at = None
    tournament.save()
    pairs, entrants = list(tournament.pairs.all()), list(tables.playing(tournament))
    withdrawn = {pair.pk for pair in pairs if pair.withdrawn}
    meetings = _pair(tournament, pairs)
    new_round = tournament.rounds.create(number=tournament.round_number)
    pairings = []
    for number, meeting in enumerate(meetings, start=1):
        pairing = Pairing(
            round=new_round,
            table_number=number,
            first_id=meeting.first,
            second_id=meeting.second,
            first_forfeits=meeting.first in withdrawn,
            second_forfeits=meeting.second in withdrawn,
        )
        pairing.is_finished = pairing.is_ruled or meeting.second is None
        if tournament.has_rooms and not pairing.is_finished:
            pairing.room = tables.open_room(tournament, pairing, entrants)
        pairings.append(pairing)
    Pairing.objects.bulk_create(pairings)
    results.update_break(tournament)


def _pair(tournament: Tournament, pairs: list[Pair]) -> list[Meeting]:
    ids, active = [pair.pk for pair in pairs], {pair.pk for pair in pairs if not pair.withdrawn}
    if tournament.system == Tournament.System.ROUND_ROBIN:
        # The schedule is fixed, so a withdrawn pair forfeits each meeting that it has left.
        scheduled = systems.round_robin(ids, tournament.round_number)
        return [meeting for meeting in scheduled if active.intersection(meeting.pairs)]
    assert tournament.round_count
    played = results.meetings(tournament, list(results.pairings(tournament)))
    ranked = [row for row in standings(ids, played) if row.pair in active]
    return systems.swiss(ranked, played, tournament.round_count - tournament.round_number + 1)
