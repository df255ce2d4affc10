"""Letting a player into a room while another request may be deleting or barring them."""

from accounts.models import Player
from games.core.text import Refused
from lobby.refusals import Why


def lock(player_id: int) -> Player:
    """Return the player, whom nobody can delete or bar until this transaction ends."""
    if player := Player.objects.lock_if_usable(player_id):
        return player
    raise Refused(Why.ACCOUNT_GONE)
