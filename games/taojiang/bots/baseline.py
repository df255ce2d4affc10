"""The fixed opponent of `arena`: any mahjong's, which here keeps its kings and never declares."""

from collections.abc import Sequence
from dataclasses import replace

from games.core.moves import Action
from games.mahjong.baseline import claim, discard
from games.mahjong.progress import Lacking
from games.mahjong.shapes import Meld
from games.taojiang.bots.plans import plans
from games.taojiang.view import TaojiangView


def baseline(view: TaojiangView) -> Action | None:
    def beside(melds: Sequence[Meld]) -> Lacking:
        ways = plans(replace(view.setting, melds=tuple(melds)))
        return lambda held: min(plan.lacking(held) for plan in ways)

    if not view.prompt:
        return None
    if view.win_fan:
        return "win"
    return discard(view, beside, discardable(view)) if view.prompt.select else claim(view, beside)


def discardable(view: TaojiangView) -> list[str]:
    """A king only when there is nothing else."""
    assert view.prompt
    tiles = [option.pieces[0] for option in view.prompt.options if option.verb == "discard"]
    return [tile for tile in tiles if tile != view.king] or tiles
