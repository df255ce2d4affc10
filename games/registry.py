"""The games of the hall, by id. A new game is one line here."""

from games.core.game import AnyGame
from games.core.inputs import one_of
from games.friends.game import Friends
from games.guandan.game import Guandan
from games.hongkong.game import HongKong
from games.taojiang.game import Taojiang
from games.tractor.game import Tractor
from games.tractor_free.game import FreeTractor

_GAMES: list[AnyGame] = [
    HongKong(),
    Taojiang(),
    Guandan(),
    Tractor(),
    Friends(),
    FreeTractor(),
]
GAMES = {game.id: game for game in _GAMES}


def find(game_id: str) -> AnyGame:
    """Return the game with that id, in any letter case, or raise `BadInput`."""
    return GAMES[one_of(game_id, GAMES, "game")]
