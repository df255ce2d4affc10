"""The tag with which any page lists the games that have a scorer."""

from django import template

from games.core.game import AnyGame
from games.registry import GAMES

register = template.Library()


@register.simple_tag
def scorer_games() -> list[AnyGame]:
    return [game for game in GAMES.values() if game.scorer]
