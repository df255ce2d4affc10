"""The fixed opponent of `arena`. Published figures depend on it, so it never changes.

It claims a chow or pung only if that brings it nearer to ready, and never declares a kong. It
discards what leaves it nearest, then with the most live improving tiles.
"""

from collections.abc import Callable, Sequence

from games.core.moves import Action, Option
from games.mahjong.claims import PASS
from games.mahjong.progress import Lacking, nearest_discards
from games.mahjong.shapes import Meld
from games.mahjong.tiles import Tile, count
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
        if option.verb in ("chow", "pung"):
            distances[option.action] = lacking_after_claim(view, option, lacking)
    return min(distances, key=distances.__getitem__)


def lacking_after_claim(view: MahjongView, option: Option, lacking: LackingBeside) -> int:
    rest, melds = view.after_claim(option)
    # A chow or pung never wins, so it can at best leave the hand ready.
    return max(1, lacking(melds)(count(rest)))
