"""The fixed opponent of `arena`. It follows `mahjong.baseline`, keeps kings and never declares."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from games.core.moves import Action
from games.mahjong.baseline import claim, discard
from games.mahjong.efficiency import Lacking
from games.mahjong.shapes import Meld
from games.taojiang.bots.plans import plans
from games.taojiang.bots.policy import discardable
from games.taojiang.view import TaojiangView


def baseline(view: TaojiangView) -> Action | None:
    if not view.prompt:
        return None
    if view.win_fan:
        return "win"
    beside = partial(lacking_beside, view)
    return discard(view, beside, discardable(view)) if view.prompt.select else claim(view, beside)


def lacking_beside(view: TaojiangView, melds: Sequence[Meld]) -> Lacking:
    """Return the measure of distance to any complete hand that has those melds."""
    possible = plans(replace(view.setting, melds=tuple(melds)))
    return lambda held: min(plan.lacking(held) for plan in possible)
