"""A hand in play, as compiled code holds it. A set of seats or of cards is a bit mask."""

from typing import Annotated, Protocol

import numpy as np

from games.search.jit import subroutine
from games.search.records import record_dtype
from games.shengji.bots.master.card_sets import MAX_COPIES, Cards, count_in
from games.shengji.bots.master.records import (
    KITTY,
    ByCard,
    BySeat,
    BySuit,
    StoredCards,
)

MAX_CALLS = 3
MAX_LED_SETS = 26
"""The longest hand has 52 cards."""
MAX_MULTIPLIED = 12
"""A longer last lead multiplies the kitty as one of this many cards does."""


class Table(Protocol):
    # These are the rules.
    seats: int
    decks: int
    throws: int
    throw_fine: int
    protects_sets: int
    join_twice: int
    multipliers: Annotated[list[int], np.int64, MAX_MULTIPLIED + 1]
    # These give the order of the cards under the hand's trump.
    suit_of: ByCard
    height: ByCard
    above: ByCard
    """These cards of the same suit beat a card."""
    next_below: ByCard
    """These cards are one step lower, and so continue a tractor."""
    suit_cards: BySuit
    fives: int
    tens: int
    """These cards are worth ten points."""
    # Only this is hidden.
    hands: Annotated[list[list[int]], np.int64, KITTY + 1, MAX_COPIES]
    # Everyone knows these.
    unplayed: StoredCards
    hand_size: int
    """Each seat held this many cards when the trick began."""
    voids: BySuit
    """These seats have shown that they are out of a suit."""
    pairless: BySuit
    taken: BySeat
    failed_throws: BySeat
    dealer: int
    dealers: int
    """These seats are known to be on the dealer's side."""
    called: int
    """These cards have an open call."""
    call_cards: Annotated[list[int], np.int64, MAX_CALLS]
    """This is the mask of each call's card, or 0 once the call is answered."""
    copies_to_go: Annotated[list[int], np.int64, MAX_CALLS]
    # These describe the trick.
    turn: int
    plays: int
    led_suit: int
    led_size: int
    led_sets: int
    """This counts the lead's sets and tractors. Their forms follow, the greatest first."""
    led_widths: Annotated[list[int], np.int64, MAX_LED_SETS]
    led_lengths: Annotated[list[int], np.int64, MAX_LED_SETS]
    """A lead of singles has one unit here, of width and length 1."""
    winner: int
    best_card: int
    """This is the top card of the winning play's main unit."""
    trick_points: int


TABLE = record_dtype(Table)


@subroutine
def points(table: Table, cards: Cards) -> int:
    return 5 * count_in(cards, table.fives) + 10 * count_in(cards, table.tens)


@subroutine
def all_seats(table: Table) -> int:
    return (1 << table.seats) - 1
