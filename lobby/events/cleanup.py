"""Closing idle events, and deleting closed ones in which nothing was played."""

from contextlib import suppress
from datetime import datetime

from django.db.models import Q, QuerySet

from games.core.text import Refused
from lobby.events.kinds import kind_of
from lobby.models import Entrant, Event, Member, PadHand, Room, Score


def close_idle(since: datetime, rooms_in_use: QuerySet[Room]) -> int:
    in_use = rooms_in_use.exclude(event=None).values("event")
    closed = 0
    for event in Event.objects.open().filter(active_at__lt=since).exclude(pk__in=in_use):
        with suppress(Refused):
            kind_of(event).close(event.pk)
            closed += 1
    return closed


def delete_unplayed(since: datetime) -> int:
    """Delete events with no hand, score or round. An evening of a season carries its totals."""
    dealt = Room.objects.filter(event__isnull=False, hands__isnull=False).values("event")
    was_played = Q(pk__in=dealt) | Q(pk__in=Score.objects.values("event"))
    was_played |= Q(pk__in=PadHand.objects.exclude(pad__event=None).values("pad__event"))
    is_kept = was_played | Q(tournament__round_number__gt=0) | Q(evening__number__gt=1)
    _, deleted = Event.objects.filter(closed_at__lt=since).exclude(is_kept).delete()
    return deleted.get(Event._meta.label, 0)


def is_needed(since: datetime) -> Q:
    """Return a condition for players, which holds if an event still has a use for them.

    A tournament with real cards writes no ledger rows, and yet its standings name its players.
    """
    recent = Q(event__closed_at=None) | Q(event__closed_at__gte=since)
    return (
        Q(pk__in=Member.objects.filter(recent).exclude(player=None).values("player"))
        | Q(pk__in=Entrant.objects.exclude(player=None).values("player"))
        | Q(pk__in=Event.objects.exclude(host=None).values("host"))
    )
