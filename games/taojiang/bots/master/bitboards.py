"""Tiles as bitboards: an integer has a bit for each of the 27 kinds, nine to a suit."""

from typing import NamedTuple

import numpy as np

from games.search.jit import subroutine

SUITS, NUMBERS = 3, 9
KINDS = SUITS * NUMBERS
ALL = (1 << KINDS) - 1
FIRST_SUIT = (1 << NUMBERS) - 1
RUN_OF_THREE = 0b111


def numbered(*numbers: int) -> int:
    """Return the tiles of every suit that have these numbers."""
    return sum(1 << suit * NUMBERS + number - 1 for suit in range(SUITS) for number in numbers)


EYES = numbered(2, 5, 8)
ONES, NINES = numbered(1), numbered(9)

_BITS = np.array([suit.bit_count() for suit in range(FIRST_SUIT + 1)])


class Counts(NamedTuple):
    """The kinds of which there are at least one, two, three and four tiles."""

    ones: int
    twos: int
    threes: int
    fours: int


@subroutine
def in_suit(kinds: int, suit: int) -> int:
    return kinds >> suit * NUMBERS & FIRST_SUIT


@subroutine
def size(kinds: int) -> int:
    low, middle = kinds & FIRST_SUIT, kinds >> NUMBERS & FIRST_SUIT
    return int(_BITS[low] + _BITS[middle] + _BITS[kinds >> 2 * NUMBERS & FIRST_SUIT])


@subroutine
def has(kinds: int, tile: int) -> bool:
    return kinds >> tile & 1 == 1


@subroutine
def above(kinds: int) -> int:
    return (kinds & ~NINES) << 1


@subroutine
def below(kinds: int) -> int:
    return (kinds & ~ONES) >> 1


@subroutine
def run_starts(tile: int) -> range:
    """Return the lowest tile of each run that has this tile."""
    number = tile % NUMBERS
    return range(tile - min(2, number), tile + min(0, NUMBERS - 3 - number) + 1)


@subroutine
def added(counts: Counts, kinds: int) -> Counts:
    """Return the counts with one more tile of each of those kinds."""
    ones, twos, threes, fours = counts
    return Counts(ones | kinds, twos | ones & kinds, threes | twos & kinds, fours | threes & kinds)


@subroutine
def removed(counts: Counts, kinds: int) -> Counts:
    """Return the counts with one tile fewer of each of those kinds that has any."""
    ones, twos, threes, fours = counts
    return Counts(
        ones & ~kinds | twos, twos & ~kinds | threes, threes & ~kinds | fours, fours & ~kinds
    )


@subroutine
def without_three(counts: Counts, kinds: int) -> Counts:
    return removed(removed(removed(counts, kinds), kinds), kinds)


@subroutine
def tiles_among(counts: Counts, kinds: int) -> int:
    ones, twos, threes, fours = counts
    return size(ones & kinds) + size(twos & kinds) + size(threes & kinds) + size(fours & kinds)
