"""A room's matches. A match begins with a deal, and ends with a result or when the room closes."""

from collections.abc import Iterable

from django.utils import timezone

from lobby import signals
from lobby.models import Match
from lobby.table.table import Table


def current_or_new(table: Table) -> Match:
    """Return the match in progress, or begin the room's next."""
    latest = table.room.matches.order_by("number").last()
    if latest and not latest.ended_at:
        return latest
    number = latest.number + 1 if latest else 1
    return table.room.matches.create(number=number, game=table.game.id)


def end(table: Table, champions: Iterable[int] | None = None) -> None:
    """End the match in progress, if there is one. A match that is cut short has no champions."""
    if match := table.room.matches.filter(ended_at=None).first():
        match.ended_at = timezone.now()
        match.champions = None if champions is None else sorted(champions)
        match.save(update_fields=["ended_at", "champions"])
        table.pending_signals.append((signals.match_ended, match))
