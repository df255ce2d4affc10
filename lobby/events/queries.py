"""Finding the events in which a player has a part."""

from django.db.models import Q

from accounts.models import Player
from lobby.models import Entrant, Event, EventQuerySet, Member


def events_of(player: Player) -> EventQuerySet:
    """Return every event that holds anything of the player."""
    return _having(player, Q(), Q())


def attended_by(player: Player) -> EventQuerySet:
    """Return the events to which the player may want a way back, the latest first."""
    return _having(player, ~Q(status=Member.Status.REMOVED), Q(is_current=True)).order_by("-pk")


def _having(player: Player, members: Q, entrants: Q) -> EventQuerySet:
    joined = Member.objects.filter(members, player=player).values("event")
    entered = Entrant.objects.filter(entrants, player=player).values("tournament")
    return Event.objects.filter(Q(host=player) | Q(pk__in=joined) | Q(pk__in=entered))
