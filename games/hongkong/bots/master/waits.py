"""The tiles that complete a packed hand, whatever its fan."""

from games.hongkong.bots.master.hands import (
    BITS,
    COPIES_MASK,
    HONOUR_SUIT,
    KINDS,
    ORPHANS,
    RANKS,
    Hand,
    bit_count,
    held_kinds,
    suit_counts,
)
from games.hongkong.bots.master.records import Record
from games.search.jit import compiled, inlined

_NEXT_TWO_RANKS = 0o11
_EVEN_RANKS = 0o707070707


@compiled
def splits_into_sets(counts: int, suit: int) -> bool:
    while counts:
        # Three equal runs are the same tiles as three pungs, so only the remainder begins runs.
        runs = (counts & COPIES_MASK) % 3
        counts >>= BITS
        following = min(counts & COPIES_MASK, counts >> BITS & COPIES_MASK)
        if runs and (suit == HONOUR_SUIT or following < runs):
            return False
        counts -= runs * _NEXT_TWO_RANKS
    return True


@compiled
def spare_tiles(counts: int) -> int:
    """Return how many of a suit's tiles are left over from threes."""
    # Each pair of ranks is summed into a digit of base 64, and 64 leaves 1 when divided by 3.
    return ((counts & _EVEN_RANKS) + (counts >> BITS & _EVEN_RANKS)) % 3


@compiled
def may_be_the_pair(counts: int, suit: int, rank: int) -> bool:
    is_paired = counts >> BITS * rank & COPIES_MASK >= 2
    return is_paired and splits_into_sets(counts - (2 << BITS * rank), suit)


@compiled
def _is_complete(counts: int, suit: int) -> bool:
    """Return whether a suit's tiles are all in sets and at most one pair."""
    spare = spare_tiles(counts)
    if spare < 2:
        return not spare and splits_into_sets(counts, suit)
    rank = 0
    while rank < RANKS and not may_be_the_pair(counts, suit, rank):
        rank += 1
    return rank < RANKS


@inlined
def _waits_for_sets(hand: Hand) -> int:
    incomplete = pairs = found = 0
    for suit in range(HONOUR_SUIT + 1):
        counts = suit_counts(hand, suit)
        incomplete |= (not _is_complete(counts, suit)) << suit
        pairs += spare_tiles(counts) == 2
        if pairs > 2 or bit_count(incomplete) > 1:
            return 0
    for tile in range(KINDS):
        suit, rank = divmod(tile, RANKS)
        if not incomplete & ~(1 << suit):
            found |= _is_complete(suit_counts(hand, suit) + (1 << BITS * rank), suit) << tile
    return found


@compiled
def waits(payoffs: Record, hand: Hand) -> int:
    """Return the mask of the tiles that complete a hand that is one tile short."""
    found = _waits_for_sets(hand)
    if hand.sets:
        return found
    held, paired = held_kinds(hand)
    if payoffs.seven_pairs and bit_count(held) == 7 and bit_count(paired) == 6:
        found |= held & ~paired
    if payoffs.thirteen_orphans and not held & ~ORPHANS and bit_count(ORPHANS & ~held) < 2:
        found |= ORPHANS if held == ORPHANS else ORPHANS & ~held
    return found
