"""How many seats a room can have, and how many people it can take."""

from collections.abc import Sequence
from functools import lru_cache

from games.core.game import AnyGame
from games.core.switches import Switches
from lobby.models import Room


@lru_cache(maxsize=256)
def adjustable(game: AnyGame, rules: Switches) -> Sequence[int]:
    """Return the sizes between which a room with these rules grows and shrinks, if it does.

    It does where the rules name one number of players, and the game can change that number.
    """
    if not game.traits.levels or len(game.sizes(rules)) > 1:
        return ()
    sizes = tuple(size for size in game.traits.sizes if game.resized(rules, size))
    return sizes if len(sizes) > 1 else ()


def capacity(game: AnyGame, rules: Switches, seat_count: int, room: Room) -> int:
    """Return how many people can sit in the room now, counting the seats that it would add."""
    if (sizes := adjustable(game, rules)) and room.is_between_matches:
        return sizes[-1]
    return min(seat_count, max(game.sizes(rules)))
