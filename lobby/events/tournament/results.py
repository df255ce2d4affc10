"""A tournament's stored results, as the meetings from which `games.competition` ranks and pairs."""

import time
from collections import defaultdict
from collections.abc import Iterable, Sequence
from fractions import Fraction

from django.db.models import QuerySet

from games.competition import duplicate
from games.competition.standings import Meeting
from lobby.models import Pairing, Tournament

BREAK_SECONDS = 60


def pairings(tournament: Tournament) -> QuerySet[Pairing]:
    return Pairing.objects.filter(round__tournament=tournament.pk)


def current_pairings(tournament: Tournament) -> QuerySet[Pairing]:
    return pairings(tournament).filter(round__number=tournament.round_number)


def meetings(tournament: Tournament, stored: Sequence[Pairing]) -> list[Meeting]:
    """Return the meeting of each pairing, in the same order. Give it whole rounds."""
    differences: dict[int, Fraction | int | None] = {each.pk: each.difference for each in stored}
    if tournament.is_duplicate:
        differences = dict(_duplicate_scores(stored, bool(tournament.event.closed_at)))
    return [
        Meeting(each.first_id, each.second_id, differences.get(each.pk), each.forfeited)
        for each in stored
    ]


def _duplicate_scores(stored: Iterable[Pairing], is_over: bool) -> dict[int, Fraction]:
    """Score each round in which no table can play on, since every result moves the means."""
    rounds = defaultdict(list)
    for pairing in stored:
        rounds[pairing.round_id].append(pairing)
    scores: dict[int, Fraction] = {}
    for tables in rounds.values():
        if is_over or all(table.is_finished for table in tables):
            # A forfeited table still counts in the means of the deals that it had played.
            levels = {t.pk: {int(deal): gain for deal, gain in t.gains.items()} for t in tables}
            found = duplicate.differences(levels)
            scores |= {table.pk: found[table.pk] for table in tables if table.is_finished}
    return scores


def update_break(tournament: Tournament) -> None:
    """Begin the break if every table has finished, or call it off if one is playing again."""
    if current_pairings(tournament).filter(is_finished=False).exists():
        tournament.break_ends_at = None
    elif tournament.break_ends_at is None:
        tournament.break_ends_at = time.time() + BREAK_SECONDS
    tournament.save(update_fields=["break_ends_at"])
