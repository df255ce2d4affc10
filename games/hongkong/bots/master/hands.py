"""A hand packed into integers. A tile is its place in `KINDS`, and a mask has a bit for each."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from games.mahjong import tiles
from games.mahjong.shapes import Meld, is_run
from games.search.jit import compiled

KINDS = len(tiles.KINDS)
RANKS = 9
HONOUR_SUIT = 3
FIRST_HONOUR = HONOUR_SUIT * RANKS
SETS = 4
BITS = 3
"""The copies of each kind take this many bits."""
COPIES_MASK = 0o7
SUIT_MASK = (1 << RANKS) - 1

_WORD_KINDS = 2 * RANKS
_SUIT_BITS = BITS * RANKS


def mask_of(kinds: Iterable[tiles.Tile]) -> int:
    return sum(1 << tiles.INDEX[tile] for tile in set(kinds))


WINDS, DRAGONS, ORPHANS = mask_of(tiles.WINDS), mask_of(tiles.DRAGONS), mask_of(tiles.ORPHANS)
HONOURS = WINDS | DRAGONS
OUTER_RUNS = mask_of(tile for tile in tiles.SUITED if tile[0] in "17")


class Hand(NamedTuple):
    low: int
    """This counts the held characters and dots."""
    high: int
    """This counts the held bamboo and honours."""
    sets: int
    """This many sets are declared."""
    pungs: int
    """This is the mask of the declared pungs and kongs."""
    runs: int
    """This is the mask of each declared run's lowest tile."""
    kongs: int
    exposed: int
    """This many declared sets stop the hand from scoring as concealed."""


def packed(held: Iterable[tiles.Tile], melds: Sequence[Meld], concealed_kong_ok: bool) -> Hand:
    counts = sum(1 << BITS * tiles.INDEX[tile] for tile in held)
    high, low = divmod(counts, 1 << BITS * _WORD_KINDS)
    return Hand(
        low,
        high,
        len(melds),
        mask_of(meld.tiles[0] for meld in melds if not is_run(meld.tiles)),
        mask_of(meld.tiles[0] for meld in melds if is_run(meld.tiles)),
        sum(meld.is_kong for meld in melds),
        sum(not (meld.concealed and concealed_kong_ok) for meld in melds),
    )


@compiled
def copies(hand: Hand, tile: int) -> int:
    word = hand.low if tile < _WORD_KINDS else hand.high
    return word >> BITS * (tile % _WORD_KINDS) & COPIES_MASK


@compiled
def suit_counts(hand: Hand, suit: int) -> int:
    """Return one suit's counts, with its first rank in the lowest bits."""
    word = hand.low if suit < 2 else hand.high
    return word >> _SUIT_BITS * (suit % 2) & (1 << _SUIT_BITS) - 1


@compiled
def held_kinds(hand: Hand) -> tuple[int, int]:
    """Return the mask of the kinds that are held, and of those that are held twice or more."""
    held = paired = 0
    for tile in range(KINDS):
        count = copies(hand, tile)
        held |= (count > 0) << tile
        paired |= (count > 1) << tile
    return held, paired


@compiled
def bit_count(mask: int) -> int:
    count = 0
    while mask:
        mask &= mask - 1
        count += 1
    return count


@compiled
def lowest_bit(mask: int) -> int:
    return bit_count((mask & -mask) - 1)


@compiled
def plus(hand: Hand, tile: int, count: int) -> Hand:
    """Return the hand with that many more copies of the tile. The count may be negative."""
    low, high, sets, pungs, runs, kongs, exposed = hand
    change = count << BITS * (tile % _WORD_KINDS)
    if tile < _WORD_KINDS:
        return Hand(low + change, high, sets, pungs, runs, kongs, exposed)
    return Hand(low, high + change, sets, pungs, runs, kongs, exposed)


@compiled
def may_chow(hand: Hand, tile: int, start: int) -> bool:
    """Return whether the hand and the tile make the run that begins at `start`."""
    if start < 0 or start >= FIRST_HONOUR or start % RANKS > RANKS - 3:
        return False
    both = plus(hand, tile, 1)
    return min(copies(both, start), copies(both, start + 1), copies(both, start + 2)) > 0


@compiled
def with_chow(hand: Hand, tile: int, start: int) -> Hand:
    rest = plus(hand, tile, 1)
    for member in range(start, start + 3):
        rest = plus(rest, member, -1)
    low, high, sets, pungs, runs, kongs, exposed = rest
    return Hand(low, high, sets + 1, pungs, runs | 1 << start, kongs, exposed + 1)


@compiled
def with_pung(hand: Hand, tile: int) -> Hand:
    low, high, sets, pungs, runs, kongs, exposed = plus(hand, tile, -2)
    return Hand(low, high, sets + 1, pungs | 1 << tile, runs, kongs, exposed + 1)


@compiled
def with_kong(hand: Hand, tile: int, concealed_kong_ok: bool) -> Hand:
    """Return the hand with a kong of its copies of the tile, which may be one, three or four."""
    held = copies(hand, tile)
    low, high, sets, pungs, runs, kongs, exposed = plus(hand, tile, -held)
    is_exposed = held == 3 or (held == 4 and not concealed_kong_ok)
    sets += held > 1
    return Hand(low, high, sets, pungs | 1 << tile, runs, kongs + 1, exposed + is_exposed)
