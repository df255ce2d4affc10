"""The actions that a search should try."""

from functools import partial

from games.core.moves import Action
from games.mahjong.candidates import by_distance
from games.taojiang.bots.baseline import lacking_beside
from games.taojiang.bots.policy import discardable
from games.taojiang.prompts import READY, WIN
from games.taojiang.view import TaojiangView


def candidates(view: TaojiangView) -> list[Action]:
    """Return any legal win or declaration, and then the other options by their distance to a win.

    A false win and the needless discard of a king are left out. So is `play_on`, which only leads
    to the discards that are listed anyway.
    """
    if not view.prompt:
        return []
    first = [WIN] if view.has_win else [READY] if READY in view.prompt.actions else []
    tiles = discardable(view)
    options = [
        option
        for option in view.prompt.options
        if option.verb != "discard" or option.pieces[0] in tiles
    ]
    return first + by_distance(view, options, partial(lacking_beside, view))
