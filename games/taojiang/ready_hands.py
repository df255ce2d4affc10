"""Building a random hand that is one tile short of a pattern, from the tiles that are left."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from math import comb
from random import Random

from games.mahjong.shapes import Group, is_run, melded
from games.mahjong.tiles import SUITED, SUITS, Tile, run_from
from games.taojiang.rules import EYES
from games.taojiang.scoring import Setting

_Pattern = list[Sequence[Group]]
"""A pattern lists, for each group of a complete hand, the groups that may stand there."""

_SINGLES, _PAIRS, _PUNGS = ([(tile,) * size for tile in SUITED] for size in (1, 2, 3))
_SETS = _PUNGS + [run for tile in SUITED if (run := run_from(tile))]
_EYE_SINGLES = [group for group in _SINGLES if group[0] in EYES]
_EYE_PAIRS = [group for group in _PAIRS if group[0] in EYES]
_SETS_OF = {suit: [group for group in _SETS if group[0][1] == suit] for suit in SUITS}
_PAIRS_OF = {suit: [group for group in _PAIRS if group[0][1] == suit] for suit in SUITS}

PLAIN_ODDS = 20
"""A plain hand is tried this many times as often as each other pattern."""


def propose(
    pool: Counter[Tile], setting: Setting, rng: Random, *, may_be_shapeless: bool = False
) -> list[Tile] | None:
    """Return tiles of the pool that are one short of a pattern, or None if this try ran out.

    The pool is not changed. The caller checks the hand with `scoring`, which knows every switch.
    """
    patterns = list(_patterns(setting, may_be_shapeless))
    [pattern] = rng.choices(patterns, [PLAIN_ODDS, *[1] * (len(patterns) - 1)])
    size = sum(len(groups[0]) for groups in pattern) - 1
    # The hand gets as many kings as a random hand of its size would.
    kings = rng.sample(list(pool.elements()), size).count(setting.king)
    # Each king, and the tile that is waited for, fills a place that needs no tile from the pool.
    is_filled = iter(rng.sample([True] * (kings + 1) + [False] * (size - kings), size + 1))
    left, hand = dict(pool), [setting.king] * kings
    left[setting.king] -= kings
    for groups in rng.sample(pattern, len(pattern)):
        filled = islice(is_filled, len(groups[0]))
        places = [place for place, is_taken in enumerate(filled) if not is_taken]
        choices = [[group[place] for place in places] for group in groups]
        weights = [_combinations(tiles, left) for tiles in choices]
        if not any(weights):
            return None
        for tile in rng.choices(choices, weights)[0]:
            left[tile] -= 1
            hand.append(tile)
    return hand


def _patterns(setting: Setting, may_be_shapeless: bool) -> Iterator[_Pattern]:
    """Yield the patterns that the melds allow, the plain hand first."""
    sets, shown = 4 - len(setting.melds), melded(setting.melds)
    yield [*[_SETS] * sets, _EYE_PAIRS]
    if not any(is_run(meld.tiles) for meld in setting.melds):
        yield [*[_PUNGS] * sets, _PAIRS]
    for suit in SUITS:
        if all(tile[1] == suit for tile in shown):
            yield [*[_SETS_OF[suit]] * sets, _PAIRS_OF[suit]]
    if not shown:
        yield [_PAIRS] * 7
    if EYES.issuperset(shown):
        yield [_EYE_SINGLES] * (3 * sets + 2)
    if may_be_shapeless and sets:
        yield [[(setting.earth,) * 3], *[_SINGLES] * (3 * sets - 1)]


def _combinations(tiles: Sequence[Tile], left: dict[Tile, int]) -> int:
    """Return in how many ways the tiles, which are all alike or all different, can be picked."""
    if len(tiles) > 1 and tiles[0] == tiles[1]:
        return comb(left[tiles[0]], len(tiles))
    ways = 1
    for tile in tiles:
        ways *= left[tile]
    return ways
