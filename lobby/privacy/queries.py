"""Finding the hands and rooms in which a player has been."""

from django.db.models import Q

from accounts.models import Player
from lobby.models import Hand, HandQuerySet, Room, RoomQuerySet, Seat


def hands(player: Player) -> HandQuerySet:
    """Return the hands in which the player held pieces, from the deal or from a later seat."""
    return Hand.objects.filter(shown_to__has_key=str(player.pk))


def rooms(player: Player) -> RoomQuerySet:
    seats = Seat.objects.filter(Q(player=player) | Q(claimant=player))
    been_in = Q(host=player)
    for rows in (seats, player.visits, player.lines):
        been_in |= Q(pk__in=rows.values("room"))
    return Room.objects.filter(been_in)
