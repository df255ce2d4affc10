"""The fixed opponent of `arena`. Published figures depend on its play, so it never changes.

The baseline claims a chow or pung only if that brings it nearer to ready, and never declares a
kong. It makes the discard that leaves it nearest, and then the one with the most live tiles.
"""

from collections.abc import Callable, Sequence

from games.core.moves import Action, Option
from games.mahjong.claims import PASS
from games.mahjong.efficiency import Lacking, nearest_discards
from games.mahjong.shapes import Meld
from games.mahjong.tiles import Tile, count
from games.mahjong.view import MahjongView

LackingBeside = Callable[[Sequence[Meld]], Lacking]
"""Given a seat's melds, this returns the measure of distance for the concealed tiles."""


def discard(view: MahjongView, lacking: LackingBeside, among: Sequence[Tile] = ()) -> Action:
    outcomes = nearest_discards(view.hand, lacking(view.melds), view.unseen(), among)
    # On a tie the last tile in the hand's order goes, so honours go before suited tiles.
    return f"discard {max(reversed(outcomes), key=lambda outcome: outcome.live).discard}"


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
