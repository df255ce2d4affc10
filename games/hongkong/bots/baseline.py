"""The fixed opponent of `arena`. It takes any win, and otherwise follows `mahjong.baseline`."""

from collections.abc import Sequence
from functools import partial

from games.core.moves import Action
from games.hongkong.rules import lacking
from games.hongkong.view import HongKongView
from games.mahjong.baseline import claim, discard
from games.mahjong.distance import limits_beside
from games.mahjong.efficiency import Lacking
from games.mahjong.shapes import Meld, melded


def baseline(view: HongKongView) -> Action | None:
    if not view.prompt:
        return None
    if "win" in view.prompt.actions:
        return "win"
    beside = partial(lacking_beside, view)
    return discard(view, beside) if view.prompt.select else claim(view, beside)


def lacking_beside(view: HongKongView, melds: Sequence[Meld]) -> Lacking:
    """Return the measure of distance to any complete hand that has those melds."""
    limits = limits_beside(melded(melds))
    return lambda held: lacking(view.rules, held, limits, len(melds))
