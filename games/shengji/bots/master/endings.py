"""Solving the last tricks of a sampled deal by alpha-beta search, with every hand open."""

import numpy as np
from numpy.typing import NDArray

from games.search.jit import subroutine
from games.shengji.bots.master.bits import lowest, lowest_bit
from games.shengji.bots.master.card_sets import (
    Cards,
    count_in,
    load,
    minus,
    no_cards,
    plus,
    singles,
    size,
    within,
)
from games.shengji.bots.master.table import Table
from games.shengji.bots.master.tricks import final_total, play

MAX_SOLVED_HAND = 3
"""So few cards hold no tractor, and leave little to gain from seeing the other hands."""
MAX_SOLVED_CARDS = 16
STACK_SHAPE = (3, MAX_SOLVED_CARDS + 1)
_NO_LIMIT = 1 << 30


@subroutine
def solve(tables: list[Table], stack: NDArray[np.int64]) -> int:
    """Return the attackers' total under best play from the first table, once the sides are known.

    Numba cannot cache a recursive function, so the other tables and `stack` hold each depth.
    """
    tried, at_least, at_most = stack[0], stack[1], stack[2]
    depth, tried[0], at_least[0], at_most[0] = 0, 0, -1, _NO_LIMIT
    while True:
        table = tables[depth]
        if at_least[depth] < at_most[depth] and tried[depth] + 1 < 1 << table.hand_size:
            tried[depth] += 1
            cards = _subset(load(table.hands[table.turn]), tried[depth])
            if _is_legal(table, cards):
                depth += 1
                tables[depth] = table
                play(tables[depth], cards)
                tried[depth] = 0
                at_least[depth], at_most[depth] = at_least[depth - 1], at_most[depth - 1]
            continue
        bound: int = at_most[depth] if table.dealers >> table.turn & 1 else at_least[depth]
        total = bound if table.hand_size else final_total(table)
        if not depth:
            return total
        depth -= 1
        if tables[depth].dealers >> tables[depth].turn & 1:
            at_most[depth] = min(at_most[depth], total)
        else:
            at_least[depth] = max(at_least[depth], total)


@subroutine
def _subset(hand: Cards, chosen: int) -> Cards:
    """Return the cards whose places in the hand are the bits of `chosen`."""
    cards = no_cards()
    while chosen:
        card = singles(lowest_bit(hand[0]))
        hand = minus(hand, card)
        if chosen & 1:
            cards = plus(cards, card)
        chosen >>= 1
    return cards


@subroutine
def _is_legal(table: Table, cards: Cards) -> bool:
    if not table.plays:
        suit = table.suit_cards[table.suit_of[lowest(cards[0])]]
        is_one_unit = cards[0] == lowest_bit(cards[0])
        return not cards[0] & ~suit and (is_one_unit or table.throws != 0)
    suit = table.suit_cards[table.led_suit]
    held = within(load(table.hands[table.turn]), suit)
    follows_suit = count_in(cards, suit) == min(size(held), table.led_size)
    withholds_pair = table.led_sets != 0 and held[1] != 0 and cards[1] == 0
    return size(cards) == table.led_size and follows_suit and not withholds_pair
