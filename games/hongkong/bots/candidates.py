"""The actions that a search should try."""

from functools import partial

from games.core.moves import Action
from games.hongkong.bots.baseline import lacking_beside
from games.hongkong.view import HongKongView
from games.mahjong.candidates import by_distance
from games.mahjong.claims import PASS


def candidates(view: HongKongView) -> list[Action]:
    """Return any win, and then the other options by how near they leave the hand."""
    if not view.prompt:
        return []
    if view.flower_offer:
        return ["win", PASS]
    win = ["win"] if "win" in view.prompt.actions else []
    return win + by_distance(view, view.prompt.options, partial(lacking_beside, view))
