"""The patterns that a hand can aim for, and how many tiles each lacks when kings are wild."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, partial

from games.mahjong.distance import lacking_sets
from games.mahjong.efficiency import add_copies
from games.mahjong.shapes import is_run, melded
from games.mahjong.tiles import COPIES, INDEX, KINDS, SUITS, Counts
from games.taojiang.rules import EYE_NUMBERS, EYES
from games.taojiang.scoring import Setting

_EYES = [INDEX[tile] for tile in EYES]


@dataclass(frozen=True)
class Plan:
    pattern: str
    king: int
    without_kings: Callable[[Counts], int]

    def lacking(self, held: Counts) -> int:
        kings = held[self.king]
        return max(0, self.without_kings(add_copies(held, self.king, -kings)) - kings)


def plans(setting: Setting) -> list[Plan]:
    return [Plan(pattern, INDEX[setting.king], measure) for pattern, measure in _measures(setting)]


def _measures(setting: Setting) -> Iterator[tuple[str, Callable[[Counts], int]]]:
    melds, shown = setting.melds, melded(setting.melds)
    sets = 4 - len(melds)
    big_pair = EYE_NUMBERS if setting.rules.big_hand_pair == "eyes" else tuple(range(1, 10))
    yield "plain", partial(lacking_sets, limits=_limits_for(SUITS), sets=sets, pairs=EYE_NUMBERS)
    big = partial(lacking_sets, sets=sets, pairs=big_pair)
    if not any(is_run(meld.tiles) for meld in melds):
        yield "all_pungs", partial(big, limits=_limits_for(SUITS), runs=False)
    for suit in SUITS:
        if all(tile[1] == suit for tile in shown):
            yield "full_flush", partial(big, limits=_limits_for(suit))
    if not melds:
        yield "seven_pairs", _lacking_pairs
    if EYES.issuperset(shown):
        yield "all_eyes", lambda held: 3 * sets + 2 - sum(held[index] for index in _EYES)


@cache
def _limits_for(suits: str) -> Counts:
    """Return limits that allow only those suits. Kings can make up to eight copies of a tile."""
    return tuple(2 * COPIES * (tile[1] in suits) for tile in KINDS)


def _lacking_pairs(held: Counts) -> int:
    pairs = sum(copies // 2 for copies in held)
    return 14 - 2 * pairs - min(sum(copies % 2 for copies in held), 7 - pairs)
