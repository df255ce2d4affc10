"""Cards without their suits, packed into one integer with four bits for each slot.

The slots are the ranks in power order, and then the wilds. Adding or subtracting two such integers
adds or removes cards. A mask of ranks is packed in the same way, with one card of each.
"""

from games.search.jit import jitable

LEVEL, SMALL_JOKER, BIG_JOKER, WILD = 12, 13, 14, 15
SLOT_COUNT = 16
MAX_COPIES = 8
NO_RANK = -1

EVERY_RANK = 0x0111_1111_1111_1111
EVERY_SLOT = 0x1111_1111_1111_1111
JOKERS = 0x0110_0000_0000_0000
_NATURALS = 0x0FFF_FFFF_FFFF_FFFF
_EVEN_SLOTS = 0x0F0F_0F0F_0F0F_0F0F
_EVERY_BYTE = 0x0101_0101_0101_0101


@jitable
def cards_of(slot: int, count: int) -> int:
    return count << 4 * slot


@jitable
def copies(cards: int, slot: int) -> int:
    return cards >> 4 * slot & 15


@jitable
def total(cards: int) -> int:
    per_byte = (cards & _EVEN_SLOTS) + (cards >> 4 & _EVEN_SLOTS)
    return per_byte * _EVERY_BYTE >> 56 & 0xFF


@jitable
def contains(cards: int, part: int) -> bool:
    # A slot that is short borrows from the next, which flips that one's lowest bit.
    return cards >= part and (cards ^ part ^ (cards - part)) & EVERY_SLOT == 0


@jitable
def at_least(cards: int, count: int) -> int:
    """Return the mask of the ranks with that many cards or more, leaving out the wilds."""
    return ((cards & _NATURALS) + (MAX_COPIES - count) * EVERY_RANK) >> 3 & EVERY_RANK


@jitable
def exactly(cards: int, count: int) -> int:
    return at_least(cards, count) & ~at_least(cards, count + 1)


@jitable
def above(rank: int) -> int:
    """Return the mask of the higher ranks. Every rank is above `NO_RANK`."""
    return EVERY_RANK >> 4 * (rank + 1) << 4 * (rank + 1)


@jitable
def lowest(mask: int) -> int:
    return total(((mask & -mask) - 1) & EVERY_RANK)


@jitable
def without_lowest(mask: int) -> int:
    return mask & (mask - 1)


@jitable
def highest(mask: int) -> int:
    mask |= mask >> 4
    mask |= mask >> 8
    mask |= mask >> 16
    return total(mask | mask >> 32) - 1


@jitable
def take(cards: int, rank: int, count: int) -> int:
    """Return that many cards of a rank, with wilds for any that are lacking."""
    own = min(count, copies(cards, rank))
    return cards_of(rank, own) + cards_of(WILD, count - own)
