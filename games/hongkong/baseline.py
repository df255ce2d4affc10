"""The fixed opponent of `arena`. Published figures depend on it, so it never changes.

It wins when it may, claims a chow or pung only if that brings it nearer to ready, and never
declares a kong. It discards what leaves it nearest, then with the most live improving tiles.
"""

from games.hongkong.rules import lacking, shanten
from games.hongkong.view import HongKongView
from games.mahjong.claims import PASS
from games.mahjong.distance import limits_beside
from games.mahjong.progress import nearest_discards
from games.mahjong.shapes import Meld, melded
from games.mahjong.tiles import without
from games.values import Action


def baseline(view: HongKongView) -> Action | None:
    if not view.prompt:
        return None
    if "win" in view.prompt.actions:
        return "win"
    rules, melds = view.rules, view.setting.melds
    if view.prompt.select:
        limits = limits_beside(melded(melds))
        prospects = nearest_discards(
            view.hand, lambda held: lacking(rules, held, limits, len(melds)), view.unseen()
        )
        # On a tie, the last in the hand's order: honours go before suited tiles.
        return f"discard {max(reversed(prospects), key=lambda prospect: prospect.live).discard}"

    assert view.last
    distances = {PASS: shanten(rules, view.hand, melds)}
    for option in view.prompt.options:
        if option.verb in ("chow", "pung"):
            rest = without([*view.hand, view.last.tile], option.pieces)
            # A claim never wins, so it can at best leave the hand ready.
            distances[option.action] = max(0, shanten(rules, rest, [*melds, Meld(option.pieces)]))
    return min(distances, key=distances.__getitem__)
