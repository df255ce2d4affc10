"""The level of bot that suits a player's rating."""

from typing import NamedTuple

from accounts.models import Player
from games.competition import rating
from games.core.game import AnyGame
from lobby import searches


class Suggestion(NamedTuple):
    level: str
    rating: int


def suited_to(player: Player, game: AnyGame) -> Suggestion | None:
    """Return the level whose rating is nearest, once the player's is no longer provisional."""
    own = player.ratings.filter(game=game.id).first()
    if not own or own.is_provisional:
        return None
    anchors = {level: game.bot_ratings[level] for level in searches.playable_levels(game)}
    return Suggestion(rating.nearest_level(own.mu, anchors), own.value)
