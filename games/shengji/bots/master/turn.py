"""What the seat to play knows, and the moves that it weighs.

The playout policy reads the hidden cards only through `begin_turn`, so it never sees another hand.
"""

from typing import Annotated, Protocol

import numpy as np

from games.search.jit import subroutine
from games.search.records import record_dtype
from games.shengji.bots.master.bits import bit_count, highest, lowest_bit
from games.shengji.bots.master.card_sets import (
    MAX_COPIES,
    Cards,
    count_in,
    load,
    minus,
    singles,
    store,
)
from games.shengji.bots.master.records import KITTY, TRUMP_SUIT, StoredCards
from games.shengji.bots.master.table import Table, all_seats, points
from games.shengji.bots.master.units import higher_units

MAX_MOVES = 64
POSITION_FEATURES, MOVE_FEATURES = 16, 12
HIDDEN_UNITS = 32
DEALER, FRIEND, HOLDS_CALLED, ATTACKER, LIKELY_ATTACKER = range(5)
"""A likely attacker cannot join the dealer, but does not know yet who will."""
UNKNOWN_KITTY = -1


class Turn(Protocol):
    hand: StoredCards
    unseen: StoredCards
    buried_points: int
    winners: int
    """No unseen card beats these cards in their plain suits."""
    role: int
    allies: int
    foes: int
    later: int
    """These seats have yet to play to the trick."""
    move_count: int
    moves: Annotated[list[list[int]], np.int64, MAX_MOVES, MAX_COPIES]
    scores: Annotated[list[int], np.int64, MAX_MOVES]
    position_features: Annotated[list[int], np.uint8, POSITION_FEATURES]
    move_features: Annotated[list[list[int]], np.uint8, MAX_MOVES, MOVE_FEATURES]
    hidden: Annotated[list[int], np.int16, HIDDEN_UNITS]
    """This is the position's part of the network's hidden layer, which every move shares."""


TURN = record_dtype(Turn)


@subroutine
def begin_turn(table: Table, turn: Turn) -> None:
    seat = table.turn
    hand = load(table.hands[seat])
    unseen = minus(load(table.unplayed), hand)
    turn.buried_points = UNKNOWN_KITTY
    if seat == table.dealer:
        unseen = minus(unseen, load(table.hands[KITTY]))
        turn.buried_points = points(table, load(table.hands[KITTY]))
    store(turn.hand, hand)
    store(turn.unseen, unseen)
    turn.winners = 0
    for suit in range(TRUMP_SUIT):
        out = unseen[0] & table.suit_cards[suit]
        turn.winners |= table.suit_cards[suit] & (-1 << highest(out) if out else -1)
    later = ((1 << table.seats - table.plays - 1) - 1) << seat + 1
    turn.later = (later | later >> table.seats) & all_seats(table)
    turn.move_count = 0
    _take_sides(table, turn)


@subroutine
def _take_sides(table: Table, turn: Turn) -> None:
    """A seat that holds a called card leans to the dealers. It knows nobody else's leaning."""
    me = 1 << table.turn
    attackers = 0 if table.called else all_seats(table) & ~table.dealers
    if table.dealers & me:
        turn.role = DEALER if table.turn == table.dealer else FRIEND
    elif turn.hand[0] & table.called:
        turn.role = HOLDS_CALLED
    else:
        turn.role = LIKELY_ATTACKER if table.called else ATTACKER
    if turn.role < ATTACKER:
        turn.allies, turn.foes = table.dealers & ~me, attackers
    else:
        turn.allies, turn.foes = attackers & ~me, table.dealers


@subroutine
def offer(turn: Turn, cards: Cards) -> None:
    """Add a move to those that the seat weighs, unless it is there already."""
    for move in range(turn.move_count):
        if load(turn.moves[move]) == cards:
            return
    store(turn.moves[turn.move_count], cards)
    turn.move_count += 1


@subroutine
def offer_singles(turn: Turn, mask: int) -> None:
    while mask:
        store(turn.moves[turn.move_count], singles(lowest_bit(mask)))
        turn.move_count += 1
        mask &= mask - 1


@subroutine
def rivals(table: Table, turn: Turn, width: int, run: int) -> int:
    """Count the unseen cards or units that another seat might beat this unit with, in its suit."""
    top = highest(run)
    suit = table.suit_of[top]
    lacking = table.voids[suit] if width == 1 else table.pairless[suit]
    if lacking | 1 << table.turn == all_seats(table):
        return 0
    if width == 1:
        return count_in(load(turn.unseen), table.above[top])
    return bit_count(higher_units(table, load(turn.unseen), width, run))


@subroutine
def spare_card(table: Table, turn: Turn, cards: int) -> int:
    """Return the mask of the lowest of those cards, sparing points and then sets if it can."""
    plain = cards & ~(table.fives | table.tens | table.called)
    return lowest_bit(plain & ~turn.hand[1]) or lowest_bit(plain) or lowest_bit(cards)
