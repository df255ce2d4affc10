"""The master bot, which plays each move on for a few rounds and values the rest by a network.

`search` is the interface, `lookahead` plays one round, `value` values a hand, and `reading`
estimates what the other seats hold. `selfplay` makes the examples that both networks learn from.
"""

from games.hongkong.bots.master.search import HongKongPlayouts
from games.hongkong.view import HongKongView
from games.search.playouts import Playouts


def playouts(view: HongKongView) -> Playouts | None:
    """Return None for a forced move, and for a flower win, which the playouts do not model."""
    if not view.prompt or view.flower_offer or len(view.prompt.actions) < 2:
        return None
    return HongKongPlayouts(view)
