"""What the policy's network is told about a position and about each move.

Each feature is a number below `FEATURE_VALUES`, which picks one row of weights. Most pack a few
small counts, as the digits of a number do. Any change here needs newly trained networks.
"""

import numpy as np

from games.search.jit import subroutine
from games.shengji.bots.master.bits import bit_count, highest
from games.shengji.bots.master.card_sets import (
    Cards,
    count_in,
    load,
    minus,
    repeated,
    size,
    within,
)
from games.shengji.bots.master.records import TRUMP_SUIT
from games.shengji.bots.master.table import MAX_CALLS, Table, all_seats, points
from games.shengji.bots.master.tricks import LOSES, attackers_points, winning_card
from games.shengji.bots.master.turn import ATTACKER, HOLDS_CALLED, Turn, rivals
from games.shengji.bots.master.units import greatest_unit

FEATURE_VALUES = 32
ALLY, FOE, UNDECIDED, SELF = range(4)
_BUCKETS = np.searchsorted([1, 2, 3, 4, 5, 7, 9, 12, 16, 21], np.arange(256), side="right")
"""This rounds a count to one of 11 values, more coarsely as it grows."""
_ENDING = 5
"""With this many cards or fewer, the last trick is in sight."""


@subroutine
def describe_position(table: Table, turn: Turn) -> None:
    hand, unseen, out = load(turn.hand), load(turn.unseen), turn.position_features
    trumps, no_trumps = table.suit_cards[TRUMP_SUIT], table.voids[TRUMP_SUIT]
    undecided = turn.later & ~(turn.allies | turn.foes)
    shortfall = (40 * table.decks - attackers_points(table)) // (5 * table.decks)
    own_points = min(table.taken[table.turn] // 10, 3) if turn.role == HOLDS_CALLED else 0
    out[0] = 5 * (table.decks - 2) + table.seats - 4
    out[1] = _BUCKETS[table.hand_size]
    out[2] = 2 * turn.role + (table.plays == 0)
    out[3] = 9 * _few(turn.later & turn.allies) + 3 * _few(turn.later & turn.foes) + _few(undecided)
    out[4] = _BUCKETS[count_in(hand, trumps)]
    out[5] = _BUCKETS[_unseen_length(table, turn, trumps)]
    out[6] = (
        4 * (min(_rank(table, turn, hand[0] & trumps), 6) if hand[0] & trumps else 7)
        + 2 * (no_trumps | turn.allies | 1 << table.turn == all_seats(table))
        + (no_trumps & turn.allies != 0)
    )
    out[7] = 2 * min(turn.buried_points // 10 + 1, 5) + (table.hand_size <= _ENDING)
    out[8] = 2 * max(0, min(shortfall + 6, 15)) + (turn.role < ATTACKER)
    out[9] = 3 * min(count_in(hand, turn.winners), 5) + _few(hand[1] & ~trumps)
    out[10] = 8 * own_points + (table.turn - table.dealer + table.seats) % table.seats
    out[11] = 3 * min(points(table, unseen) // (10 * table.decks), 7) + _few(hand[1] & trumps)
    out[12], out[13], out[14], out[15] = _trick_features(table, turn)


@subroutine
def _trick_features(table: Table, turn: Turn) -> tuple[int, int, int, int]:
    if not table.plays:
        return 31, 31, 31, 31
    suit, ahead = table.led_suit, _relation(turn, table.winner)
    led, width = table.suit_cards[suit], table.led_widths[0]
    rank = _BUCKETS[rivals(table, turn, width, 1 << table.best_card)]
    is_ruffed = table.suit_of[table.best_card] != suit
    shape = 0 if table.led_size == 1 else 1 if table.led_size == width else 2
    ruffers = turn.later & table.voids[suit] & ~table.voids[TRUMP_SUIT]
    threats = 2 * (ruffers & ~turn.allies != 0) + (ruffers & turn.allies != 0)
    return (
        10 * ahead + 2 * min(rank if rank < 2 else rank // 2 + 1, 4) + is_ruffed,
        8 * ahead + min(table.trick_points // 5, 7),
        4 * shape + 2 * (suit == TRUMP_SUIT) + (turn.hand[0] & led == 0),
        7 * threats + min(_unseen_length(table, turn, led) // 2, 6),
    )


@subroutine
def describe_move(table: Table, turn: Turn, move: int) -> None:
    cards, out = load(turn.moves[move]), turn.move_features[move]
    top, beaten_by, is_ahead = _main_unit(table, turn, cards)
    suit, kept = table.suit_of[top], minus(load(turn.hand), cards)
    in_suit, is_trump = table.suit_cards[suit], suit == TRUMP_SUIT
    left, trumps = within(kept, in_suit), table.suit_cards[TRUMP_SUIT]
    ahead = SELF if is_ahead else _relation(turn, table.winner)
    next_rank = min(_rank(table, turn, left[0]), 3) if left[0] else 4
    unseen_points = points(table, within(load(turn.unseen), in_suit))
    out[0] = 16 * is_trump + 8 * is_ahead + min(_BUCKETS[beaten_by], 7)
    out[1] = 8 * ahead + min(points(table, cards) // 5, 7)
    out[2] = 9 * is_trump + 3 * _few(cards[0] & kept[0]) + _few(cards[1])
    out[3] = 11 * is_trump + _BUCKETS[size(left)]
    out[4] = table.height[top]
    out[5] = 16 * is_trump + _shortages(table, turn, suit)
    out[6] = 11 * is_trump + _BUCKETS[_unseen_length(table, turn, in_suit)]
    out[7] = 12 * is_trump + 6 * is_ahead + min((unseen_points + 5) // 10, 5)
    out[8] = 5 * turn.role + _call_effect(table, turn, cards, in_suit)
    out[9] = 15 * is_trump + 3 * next_rank + min((points(table, left) + 5) // 10, 2)
    out[10] = 4 * min(count_in(cards, trumps), 4) + min(count_in(cards, turn.winners), 3)
    out[11] = _voids_made(table, cards, kept) if table.plays else _lead_form(table, turn, cards)


@subroutine
def _main_unit(table: Table, turn: Turn, cards: Cards) -> tuple[int, int, bool]:
    """Return the move's most telling card, its unseen rivals, and whether the move is ahead."""
    if not table.plays:
        width, run = greatest_unit(table, cards)
        return highest(run), rivals(table, turn, width, run), True
    top = winning_card(table, cards)
    if top == LOSES:
        return highest(cards[0]), _rank(table, turn, cards[0]), False
    return top, rivals(table, turn, table.led_widths[0], 1 << top), True


@subroutine
def _shortages(table: Table, turn: Turn, suit: int) -> int:
    """Return four flags for who is known to lack the suit, or pairs of it."""
    me, voids = 1 << table.turn, table.voids[suit]
    if suit != TRUMP_SUIT:
        voids &= ~table.voids[TRUMP_SUIT]
    previous = table.turn - 1 if table.turn else table.seats - 1
    return (
        8 * (voids & ~(turn.allies | me) != 0)
        + 4 * (voids & turn.allies != 0)
        + 2 * (voids >> previous & 1)
        + (table.pairless[suit] | turn.allies | me == all_seats(table))
    )


@subroutine
def _call_effect(table: Table, turn: Turn, cards: Cards, suit_cards: int) -> int:
    """Return 4 for answering a call, 3 for an earlier copy, and 1 or 2 for a call's suit."""
    if cards[0] & table.called:
        for call in range(MAX_CALLS):
            if count_in(cards, table.call_cards[call]) >= max(1, table.copies_to_go[call]):
                return 4
        return 3
    called = table.called & suit_cards
    return (called != 0) + (called & turn.hand[0] != 0)


@subroutine
def _voids_made(table: Table, cards: Cards, kept: Cards) -> int:
    made = 0
    for suit in range(TRUMP_SUIT):
        made += cards[0] & table.suit_cards[suit] != 0 and kept[0] & table.suit_cards[suit] == 0
    return min(made, 3)


@subroutine
def _lead_form(table: Table, turn: Turn, cards: Cards) -> int:
    """Return the lead's size with its kind: one unit, or a throw by how likely it is to fail."""
    count, units, risk = size(cards), 0, 0
    if count == 1:
        return 4
    while cards[0]:
        width, run = greatest_unit(table, cards)
        cards = minus(cards, repeated(run, width))
        units, risk = units + 1, risk + rivals(table, turn, width, run)
    return 5 + 5 * (1 + min(risk, 3) if units > 1 else 0) + min(count - 2, 4)


@subroutine
def _relation(turn: Turn, seat: int) -> int:
    return ALLY if turn.allies >> seat & 1 else FOE if turn.foes >> seat & 1 else UNDECIDED


@subroutine
def _rank(table: Table, turn: Turn, cards: int) -> int:
    """Count the unseen cards of its suit that beat the highest of those cards."""
    return count_in(load(turn.unseen), table.above[highest(cards)])


@subroutine
def _unseen_length(table: Table, turn: Turn, suit_cards: int) -> int:
    """Count a suit's unseen cards, scaled to a table of four."""
    count = count_in(load(turn.unseen), suit_cards)
    return count if table.seats == 4 else (3 * count + table.seats - 2) // (table.seats - 1)


@subroutine
def _few(mask: int) -> int:
    return min(bit_count(mask), 2)
