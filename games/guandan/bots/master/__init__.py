"""The master's playouts."""

from games.guandan.view import GuandanView
from games.search.playouts import Playouts


def playouts(view: GuandanView) -> Playouts | None:
    return None
