"""Opening a tournament."""

from typing import Any

from django.db import transaction

from accounts.models import Player
from games.core.game import AnyGame
from games.core.switches import Switches
from games.registry import GAMES
from lobby.events.opening import open_event
from lobby.models import Event, Tournament

ROUND_COUNTS = range(1, 21)
ROUND_HANDS = range(1, 33)
ROUND_MINUTES = range(5, 241)


def offered_games() -> list[AnyGame]:
    """Return the games that two pairs play against each other for levels."""
    return [g for g in GAMES.values() if g.traits.plays_for_levels and g.traits.partnerships]


@transaction.atomic
def open_tournament(
    director: Player, game: AnyGame, rules: Switches, name: str = "", **settings: Any
) -> Event:
    """Open a tournament for sign-ups. `settings` are fields of `Tournament`."""
    event = open_event(director, Event.Kind.TOURNAMENT, name)
    Tournament.objects.create(event=event, game=game.id, rules=rules.to_json(), **settings)
    return event
