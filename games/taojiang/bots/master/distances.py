"""How many tiles a hand lacks for each pattern, with kings wild, and which tiles would help.

`table` is the expert's table of suits. A king always helps, and is left out of `helps`.
"""

from typing import NamedTuple

import numpy as np

from games.search.jit import subroutine
from games.taojiang.bots.master.bitboards import (
    ALL,
    EYES,
    FIRST_SUIT,
    NUMBERS,
    SUITS,
    Counts,
    in_suit,
    size,
    tiles_among,
)
from games.taojiang.bots.master.hands import Array, Hand

NO_PAIR, EYE_PAIR, ANY_PAIR = range(3)
RULED_OUT = 15

_PAIR_BITS, _SET_BITS, _LACKING = 4, 12, 15
"""An entry of the table has four bits for each kind of pair beside each number of sets."""
_PLACES = 5 ** np.arange(NUMBERS - 1, -1, -1)
_CODES = (np.arange(FIRST_SUIT + 1)[:, None] >> np.arange(NUMBERS) & 1) @ _PLACES

BySuit = tuple[int, int, int]


class Distance(NamedTuple):
    lacking: int
    helps: int


class Distances(NamedTuple):
    plain: Distance
    all_pungs: Distance
    full_flush: Distance
    seven_pairs: Distance
    all_eyes: Distance


@subroutine
def _code(real: Counts, suit: int) -> int:
    ones, twos, threes, fours = real
    low = _CODES[in_suit(ones, suit)] + _CODES[in_suit(twos, suit)]
    return int(low + _CODES[in_suit(threes, suit)] + _CODES[in_suit(fours, suit)])


@subroutine
def suit_entries(table: Array, real: Counts) -> BySuit:
    return table[_code(real, 0)], table[_code(real, 1)], table[_code(real, 2)]


@subroutine
def suit_lacking(entry: int, sets: int, pair: int) -> int:
    return entry >> sets * _SET_BITS + pair * _PAIR_BITS & _LACKING


@subroutine
def sets_lacking(entries: BySuit, sets: int, pair: int) -> int:
    """Return how many tiles or kings are needed to make the sets and that kind of pair."""
    least = RULED_OUT
    for first in range(sets + 1):
        for second in range(sets + 1 - first):
            least = min(
                least, min(_by_paired_suit(entries, (first, second, sets - first - second), pair))
            )
    return least


@subroutine
def _by_paired_suit(entries: BySuit, split: BySuit, pair: int) -> BySuit:
    """Return what a split of the sets among the suits lacks, with the pair in each suit in turn."""
    a, b, c = (
        entries[0] >> split[0] * _SET_BITS,
        entries[1] >> split[1] * _SET_BITS,
        entries[2] >> split[2] * _SET_BITS,
    )
    shift = pair * _PAIR_BITS
    return (
        (a >> shift & _LACKING) + (b & _LACKING) + (c & _LACKING),
        (a & _LACKING) + (b >> shift & _LACKING) + (c & _LACKING),
        (a & _LACKING) + (b & _LACKING) + (c >> shift & _LACKING),
    )


@subroutine
def plain_helps(table: Array, hand: Hand, entries: BySuit, lacking: int) -> int:
    """Return the tiles that help any split of a plain hand whose real tiles lack that many."""
    sets, targets = hand.melds.sets_left, (0, 0, 0)
    for first in range(sets + 1):
        for second in range(sets + 1 - first):
            third = sets - first - second
            lacks = _by_paired_suit(entries, (first, second, third), EYE_PAIR)
            a, b, c = lacks[0] == lacking, lacks[1] == lacking, lacks[2] == lacking
            targets = (
                targets[0] | (a << _PAIR_BITS | (b | c)) << first * _SET_BITS,
                targets[1] | (b << _PAIR_BITS | (a | c)) << second * _SET_BITS,
                targets[2] | (c << _PAIR_BITS | (a | b)) << third * _SET_BITS,
            )
    helps = 0
    for suit in range(SUITS):
        helps |= _suit_helps(table, hand.real, suit, targets[suit])
    return helps


@subroutine
def _suit_helps(table: Array, real: Counts, suit: int, targets: int) -> int:
    """Return the suit's tiles that bring any target nearer. A target is given by its low bit."""
    code, has_room, helps = _code(real, suit), in_suit(~real.fours, suit), 0
    for number in range(NUMBERS):
        gains = table[code] - table[code + _PLACES[number] * (has_room >> number & 1)]
        helps |= (gains & targets != 0) << number
    return helps << suit * NUMBERS


@subroutine
def _full_flush(table: Array, hand: Hand, entries: BySuit, pair: int) -> Distance:
    sets, shown = hand.melds.sets_left, hand.melds.runs | hand.melds.pungs
    least, nearest = RULED_OUT, -1
    for suit in range(SUITS):
        lacking = suit_lacking(entries[suit], sets, pair) - hand.kings
        if lacking < least and not shown & ~(FIRST_SUIT << suit * NUMBERS):
            least, nearest = lacking, suit
    target = 1 << sets * _SET_BITS + pair * _PAIR_BITS
    return Distance(least, _suit_helps(table, hand.real, nearest, target) if nearest >= 0 else 0)


@subroutine
def _all_pungs(hand: Hand) -> Distance:
    """Measure with any pair and no split of four alike, which is near enough for an estimate."""
    if hand.melds.runs:
        return Distance(RULED_OUT, 0)
    sets, (ones, twos, threes, _) = hand.melds.sets_left, hand.real
    used = min(size(ones), sets + 1) + min(size(twos), sets + 1) + min(size(threes), sets)
    helps = (ALL & ~ones) * (size(ones) <= sets) | (ones & ~twos) * (size(twos) <= sets)
    helps |= (twos & ~threes) * (size(threes) < sets)
    return Distance(3 * sets + 2 - used - hand.kings, helps)


@subroutine
def _seven_pairs(hand: Hand) -> Distance:
    if hand.melds.sets_left < 4:
        return Distance(RULED_OUT, 0)
    ones, twos, threes, fours = hand.real
    odd, wanted = ones ^ twos ^ threes ^ fours, 7 - size(twos) - size(fours)
    lacking = 2 * wanted - min(size(odd), wanted) - hand.kings
    return Distance(lacking, ALL if size(odd) < wanted else odd)


@subroutine
def _all_eyes(hand: Hand) -> Distance:
    if (hand.melds.runs | hand.melds.pungs) & ~EYES:
        return Distance(RULED_OUT, 0)
    held = tiles_among(hand.real, EYES) + hand.kings
    return Distance(3 * hand.melds.sets_left + 2 - held, EYES)


@subroutine
def distances_of(table: Array, hand: Hand, big_hands_need_eyes: bool) -> Distances:
    entries = suit_entries(table, hand.real)
    plain = sets_lacking(entries, hand.melds.sets_left, EYE_PAIR)
    return Distances(
        Distance(plain - hand.kings, plain_helps(table, hand, entries, plain)),
        _all_pungs(hand),
        _full_flush(table, hand, entries, EYE_PAIR if big_hands_need_eyes else ANY_PAIR),
        _seven_pairs(hand),
        _all_eyes(hand),
    )


@subroutine
def nearest(distances: Distances) -> Distance:
    least, helps = RULED_OUT, 0
    for distance in distances:
        if distance.lacking < least:
            least, helps = distance
        elif distance.lacking == least:
            helps |= distance.helps
    return Distance(least, helps)
