"""A quick ordering of a seat's options, for a search to try the likeliest first."""

from collections.abc import Iterable

from games.core.moves import Action, Option
from games.mahjong.baseline import LackingBeside, lacking_after_claim
from games.mahjong.claims import PASS
from games.mahjong.tiles import ORPHANS, Tile, count, without
from games.mahjong.view import MahjongView

MAX_DISCARDS = 8
_TIE_ORDER = ("kong", "discard", PASS, "pung", "chow")


def by_distance(
    view: MahjongView, options: Iterable[Option], lacking: LackingBeside
) -> list[Action]:
    """Return the discards, melds and pass among the options, the nearest to a win first.

    Of discards that leave the hand equally near, the most isolated tile comes first.
    """
    as_it_stands = lacking(view.melds)

    def rank(option: Option) -> tuple[int, int, int]:
        connections = 0
        if option.verb == "discard":
            distance = as_it_stands(count(without(view.hand, option.pieces)))
            connections = _connections(view.hand, option.pieces[0])
        elif option.verb == "kong":
            rest, melds = view.after_kong(option.pieces[0])
            distance = lacking(melds)(count(rest))
        elif option.verb == PASS:
            distance = as_it_stands(count(view.hand))
        else:
            distance = lacking_after_claim(view, option, lacking)
        return distance, _TIE_ORDER.index(option.verb), connections

    ranked = sorted((option for option in options if option.verb in _TIE_ORDER), key=rank)
    dropped = [option for option in ranked if option.verb == "discard"][MAX_DISCARDS:]
    return [option.action for option in ranked if option not in dropped]


def neighbour_score(hand: Iterable[Tile], tile: Tile, reach: int) -> int:
    """Return 3 for each copy of the tile in the hand, and less for each tile within `reach`."""
    gaps = [abs(int(other[0]) - int(tile[0])) for other in hand if other[1] == tile[1]]
    return sum(3 - gap for gap in gaps if gap <= reach)


def _connections(hand: Iterable[Tile], tile: Tile) -> int:
    """Return a score for how readily the tile joins a set, which is lowest for a lone honour."""
    if tile[1] == "z":
        return neighbour_score(hand, tile, reach=0)
    return neighbour_score(hand, tile, reach=2) + (1 if tile in ORPHANS else 2)
