"""The fan of a win, as `scoring` counts it, apart from the wins of a seat's first turn."""

from enum import IntEnum
from typing import NamedTuple

from games.search.jit import subroutine
from games.taojiang.bots.master.bitboards import (
    EYES,
    Counts,
    added,
    has,
    in_suit,
    size,
    without_three,
)
from games.taojiang.bots.master.distances import ANY_PAIR, EYE_PAIR, sets_lacking, suit_entries
from games.taojiang.bots.master.hands import DECLARED, Array, Hand, Setting, with_tile
from games.taojiang.scoring import COMBINED_FAN, MAX_KINGS_ON_A_DISCARD, PATTERNS

PLAIN, BIG = PATTERNS["plain"].fan, PATTERNS["all_pungs"].fan
"""Every big pattern is worth the same."""
HEAVENS = (0, 0, 0, PATTERNS["heaven"].fan, PATTERNS["double_heaven"].fan)
"""A self-draw adds this fan, by its number of kings."""
EARTH, EARTH_SET = PATTERNS["earth"].fan, PATTERNS["earth_set"].fan

_HEAVEN_WITH_PAIRS = COMBINED_FAN[frozenset({"heaven", "seven_pairs"})]
_HEAVEN_WITH_KONG = COMBINED_FAN[frozenset({"heaven", "kong_win"})]


class Way(IntEnum):
    DRAW = 0
    KONG = 1
    DISCARD = 2


class _Reading(NamedTuple):
    """A complete hand, in which the kings are either all wild or all their own face."""

    real: Counts
    wilds: int
    hand: Hand
    way: Way


@subroutine
def fan_of(table: Array, hand: Hand, tile: int, way: Way, setting: Setting) -> int:
    """Return the fan of the hand with one more tile, or 0 if that does not win."""
    if way != Way.DISCARD:
        hand = with_tile(hand, tile, setting)
    elif hand.kings > MAX_KINGS_ON_A_DISCARD:
        return 0
    else:
        hand = Hand(added(hand.real, 1 << tile), hand.kings, hand.melds, hand.lock)
    best = _best_grouping(table, _Reading(hand.real, hand.kings, hand, way), setting)
    if hand.kings:
        best = max(best, _with_hard_kings(table, hand, way, setting))
    return max(best, EARTH * (way == Way.DRAW and has(hand.real.threes, setting.earth)))


@subroutine
def _with_hard_kings(table: Array, hand: Hand, way: Way, setting: Setting) -> int:
    if hand.kings < 3 and not setting.any_kings_are_hard:
        return 0
    real = hand.real
    for _ in range(hand.kings):
        real = added(real, 1 << setting.king)
    return _best_grouping(table, _Reading(real, 0, hand, way), setting)


@subroutine
def _best_grouping(table: Array, reading: _Reading, setting: Setting) -> int:
    real, wilds, melds = reading.real, reading.wilds, reading.hand.melds
    seen = real.ones | melds.runs | melds.pungs
    flush = int((in_suit(seen, 0) > 0) + (in_suit(seen, 1) > 0) + (in_suit(seen, 2) > 0) == 1)
    eyes = int(seen & ~EYES == 0)
    has_earth = reading.way != Way.DISCARD and has(real.threes, setting.earth)
    pair = ANY_PAIR if flush and not setting.big_hands_need_eyes else EYE_PAIR
    best = _total(reading, 1 + flush, int(has_earth), False) if eyes else 0
    for earth_sets in range(1 + has_earth):
        rest, sets = without_three(real, earth_sets << setting.earth), melds.sets_left - earth_sets
        if not melds.runs and _are_pungs(rest, sets, setting):
            best = max(best, _total(reading, 1 + flush + eyes, earth_sets, False))
        elif sets_lacking(suit_entries(table, rest), sets, pair) <= wilds:
            best = max(best, _total(reading, flush, earth_sets, False))
    if melds.sets_left == 4 and size(real.ones ^ real.twos ^ real.threes ^ real.fours) <= wilds:
        best = max(best, _total(reading, 1 + flush + eyes, 0, True))
    return best


@subroutine
def _are_pungs(real: Counts, sets: int, setting: Setting) -> bool:
    """Return whether the tiles fit in the pungs and a pair. Kings fill whatever room is left."""
    groups, may_pair = size(real.ones) + size(real.fours), real.ones & ~real.threes | real.fours
    if setting.big_hands_need_eyes:
        may_pair &= EYES
    return groups <= sets or (groups == sets + 1 and may_pair != 0)


@subroutine
def _total(reading: _Reading, shapes: int, earth_sets: int, is_seven_pairs: bool) -> int:
    hand, way = reading.hand, reading.way
    big = shapes + (hand.lock == DECLARED) + (way == Way.KONG)
    if way == Way.DISCARD and reading.wilds and not big:
        return 0
    total = max(BIG * big, PLAIN) + EARTH_SET * earth_sets + HEAVENS[hand.kings]
    if hand.kings == 3 and big == 1 and not earth_sets:
        total = (
            _HEAVEN_WITH_KONG
            if way == Way.KONG
            else _HEAVEN_WITH_PAIRS
            if is_seven_pairs
            else total
        )
    return total if reading.wilds else 2 * total
