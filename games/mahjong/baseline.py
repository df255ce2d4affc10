"""The fixed opponent of `arena`. Published figures depend on it, so it never changes.

It claims a chow or pung only if that brings it nearer to ready, and never declares a kong. It
discards what leaves it nearest, then with the most live improving tiles.
"""

from collections.abc import Callable, Sequence

from games.core.moves import Action
from games.mahjong.claims import PASS
from games.mahjong.progress import Lacking, nearest_discards
from games.mahjong.shapes import Meld
from games.mahjong.tiles import Tile, count, without
from games.mahjong.view import MahjongView

LackingBeside = Callable[[Sequence[Meld]], Lacking]


def discard(view: MahjongView, lacking: LackingBeside, among: Sequence[Tile] = ()) -> Action:
    prospects = nearest_discards(view.hand, lacking(view.melds), view.unseen(), among)
    # On a tie, the last in the hand's order: honours go before suited tiles.
    return f"discard {max(reversed(prospects), key=lambda prospect: prospect.live).discard}"


def claim(view: MahjongView, lacking: LackingBeside) -> Action:
    assert view.prompt
    distances = {PASS: lacking(view.melds)(count(view.hand))}
    for option in view.prompt.options:
        if view.last and option.verb in ("chow", "pung"):
            rest = without([*view.hand, view.last.tile], option.pieces)
            # A claim never wins, so it can at best leave the hand ready.
            distances[option.action] = max(
                1, lacking([*view.melds, Meld(option.pieces)])(count(rest))
            )
    return min(distances, key=distances.__getitem__)
