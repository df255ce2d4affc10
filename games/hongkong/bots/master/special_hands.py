"""How easily a hand with no declared set can become seven pairs or thirteen orphans."""

from games.hongkong.bots.master.hands import (
    HONOUR_SUIT,
    HONOURS,
    ORPHANS,
    RANKS,
    SUIT_MASK,
    bit_count,
    lowest_bit,
)
from games.hongkong.bots.master.records import Record
from games.search.jit import compiled, inlined

_PAIRS = 7
_COPY_WEIGHT = 0.03
_FRESH_PAIR_WEIGHT = 0.02
"""This is the weight of a pair that is made from nothing."""
_MIN_ORPHANS = 7


@compiled
def _live(position: Record, tiles: int) -> float:
    total = 0.0
    while tiles:
        tile = lowest_bit(tiles)
        total += position.unseen[tile] * position.reading.supply[tile]
        tiles &= tiles - 1
    return total


@compiled
def pairs_weight(position: Record, held: int, paired: int, among: int) -> float:
    """Return the weight of seven pairs of those tiles, as if each single were equally live."""
    singles = held & ~paired & among
    count, lacking = bit_count(singles), _PAIRS - bit_count(paired & among)
    each = _COPY_WEIGHT * _live(position, singles) / max(1, count)
    weight = 1.0
    for taken in range(lacking):
        weight *= each * (count - taken) / (taken + 1) if taken < count else _FRESH_PAIR_WEIGHT
    return weight


@inlined
def flush_pairs_weight(position: Record, held: int, paired: int) -> float:
    best = 0.0
    for suit in range(HONOUR_SUIT):
        best = max(best, pairs_weight(position, held, paired, SUIT_MASK << RANKS * suit | HONOURS))
    return best


@inlined
def orphans_weight(position: Record, held: int, paired: int) -> float:
    if bit_count(held & ORPHANS) < _MIN_ORPHANS:
        return 0.0
    weight = 1.0 if paired & ORPHANS else min(1.0, _COPY_WEIGHT * _live(position, ORPHANS))
    missing = ORPHANS & ~held
    while missing:
        weight *= _COPY_WEIGHT * _live(position, missing & -missing)
        missing &= missing - 1
    return weight
