"""The switches, the tile set, and the king that an earth tile gives."""

from dataclasses import dataclass

from games.core.switches import Switches, switch
from games.core.text import gettext_noop
from games.mahjong.tiles import COPIES, SUITED, Tile

TILE_SET = SUITED * COPIES
EYE_NUMBERS = (2, 5, 8)
EYES = frozenset(tile for tile in SUITED if int(tile[0]) in EYE_NUMBERS)
MATCH_HANDS = 16


@dataclass(frozen=True)
class Rules(Switches):
    false_win: bool = switch(
        False,
        gettext_noop("False wins are paid for"),
        gettext_noop("Win is then always offered, and a wrong call pays everyone."),
    )
    discard_pays: str = switch(
        "all",
        gettext_noop("The discarder pays"),
        choices={"all": gettext_noop("All three shares"), "share": gettext_noop("Their own share")},
    )
    big_hand_pair: str = switch(
        "any",
        gettext_noop("The pair of all pungs or a full flush"),
        choices={"any": gettext_noop("Any pair"), "eyes": gettext_noop("Eyes only")},
    )
    hard_kings: str = switch(
        "three",
        gettext_noop("Kings that stand for themselves are hard"),
        choices={"three": gettext_noop("Three or four"), "any": gettext_noop("Any number")},
    )


def king_of(earth: Tile) -> Tile:
    return f"{int(earth[0]) % 9 + 1}{earth[1]}"
