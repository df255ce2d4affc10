"""The fixed opponent of `arena`. It takes any win, and otherwise follows `mahjong.baseline`."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from games.core.moves import Action
from games.hongkong.bots.plans import can_reach_minimum, plans
from games.hongkong.rules import lacking
from games.hongkong.view import HongKongView
from games.mahjong.baseline import claim, discard
from games.mahjong.distance import IMPOSSIBLE, limits_beside
from games.mahjong.efficiency import Lacking
from games.mahjong.shapes import Meld, melded
from games.mahjong.tiles import count


def baseline(view: HongKongView) -> Action | None:
    if not view.prompt:
        return None
    if "win" in view.prompt.actions:
        return "win"
    beside = partial(lacking_beside, view)
    return discard(view, beside) if view.prompt.select else claim(view, beside)


def lacking_beside(view: HongKongView, melds: Sequence[Meld]) -> Lacking:
    """Return the measure of distance to a complete hand that has those melds.

    Under Old Style, only a hand that reaches the minimum counts.
    """
    if view.rules.is_old_style:
        return _lacking_for_minimum(view, tuple(melds))
    limits = limits_beside(melded(melds))
    return lambda held: lacking(view.rules, held, limits, len(melds))


def _lacking_for_minimum(view: HongKongView, melds: tuple[Meld, ...]) -> Lacking:
    setting, hand = replace(view.setting, melds=melds), count(view.hand)
    if melds != view.melds and not can_reach_minimum(setting, hand):
        return lambda held: IMPOSSIBLE
    aims = plans(setting, hand)
    return lambda held: min(plan.lacking(held) for plan in aims)
