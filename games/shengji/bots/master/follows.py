"""The follows that the playout policy chooses from.

Owed sets are cut for one led unit after another. The engine finds the best cut of all, which
differs only for some leads of several tractors, or of tractors with wider sets.
"""

from games.search.jit import subroutine
from games.shengji.bots.master.bits import bit_count, highest, highest_bit, lowest, lowest_bit
from games.shengji.bots.master.card_sets import (
    MAX_COPIES,
    Cards,
    count_in,
    load,
    minus,
    no_cards,
    plus,
    repeated,
    singles,
    size,
    widest,
    within,
)
from games.shengji.bots.master.records import TRUMP_SUIT
from games.shengji.bots.master.table import Table
from games.shengji.bots.master.tricks import LOSES, winning_card
from games.shengji.bots.master.turn import Turn, offer, offer_singles, spare_card
from games.shengji.bots.master.units import run_from, run_tops

KEEP_POINTS, GIVE_POINTS, SHORTEN_SUIT = range(3)
"""A follow of several cards is filled up in each of these styles."""
SET_COST, WINNER_COST, CALLED_COST, SUIT_LENGTH_COST = 11, 12, 14, 4
KEPT_POINT_COST, GIVEN_POINT_COST = 2, -3
"""Costs are in steps of a card's height. They only propose follows, which the network rates."""


@subroutine
def offer_follows(table: Table, turn: Turn) -> None:
    hand = load(turn.hand)
    held = within(hand, table.suit_cards[table.led_suit])
    if table.led_size == table.hand_size:
        offer(turn, hand)
    elif table.led_size == size(held):
        offer(turn, held)
    elif table.led_size == 1:
        offer_singles(turn, _single_follows(table, turn, held[0]))
    else:
        _offer_longer_follows(table, turn, held)


@subroutine
def _single_follows(table: Table, turn: Turn, held: int) -> int:
    if held:
        return _low_cards(table, turn, held) | _winning_cards(table, turn, held)
    trumps = turn.hand[0] & table.suit_cards[TRUMP_SUIT]
    follows = _winning_cards(table, turn, trumps)
    for suit in range(TRUMP_SUIT):
        follows |= _low_cards(table, turn, turn.hand[0] & table.suit_cards[suit])
    return follows | _low_cards(table, turn, trumps)


@subroutine
def _low_cards(table: Table, turn: Turn, cards: int) -> int:
    tens = lowest_bit(cards & table.tens & ~turn.hand[1]) or lowest_bit(cards & table.tens)
    fives = lowest_bit(cards & table.fives)
    return spare_card(table, turn, cards) | tens | fives | cards & table.called


@subroutine
def _winning_cards(table: Table, turn: Turn, cards: int) -> int:
    """Return the cheapest card that goes ahead, the cheapest above the unseen tens, and the top."""
    if not cards:
        return 0
    suit = table.suit_of[lowest(cards)]
    if suit == table.suit_of[table.best_card]:
        cards &= table.above[table.best_card]
    elif suit != TRUMP_SUIT:
        return 0
    tens = turn.unseen[0] & table.tens & table.suit_cards[suit]
    above_tens = cards & table.above[highest(tens)] if tens else 0
    cheap = spare_card(table, turn, cards) | spare_card(table, turn, above_tens)
    return cheap | lowest_bit(cards) | highest_bit(cards)


@subroutine
def _offer_longer_follows(table: Table, turn: Turn, held: Cards) -> None:
    hand, is_short = load(turn.hand), size(held) < table.led_size
    pool = held if held[0] else within(hand, table.suit_cards[TRUMP_SUIT])
    width, length = table.led_widths[0], table.led_lengths[0]
    tops = run_tops(table, pool[width - 1], length) if size(pool) >= table.led_size else 0
    if table.suit_of[highest(tops | 1)] == table.suit_of[table.best_card]:
        tops &= table.above[table.best_card]
    for style in range(SHORTEN_SUIT + is_short):
        start = held if is_short else _owed_sets(table, turn, _unprotected(table, held), 0, style)
        offer(turn, _filled(table, turn, start, hand if is_short else held, style))
        if tops:
            top = highest(tops) if style == SHORTEN_SUIT else _cheapest(table, turn, tops, style)
            _offer_if_ahead(table, turn, pool, top, style)
    if tops and not is_short:
        _offer_if_ahead(table, turn, pool, highest(tops), KEEP_POINTS)


@subroutine
def _offer_if_ahead(table: Table, turn: Turn, pool: Cards, top: int, style: int) -> None:
    width, length = table.led_widths[0], table.led_lengths[0]
    main = repeated(run_from(table, pool[width - 1], top, length), width)
    sets = plus(main, _owed_sets(table, turn, minus(pool, main), 1, style))
    follow = _filled(table, turn, sets, pool, style)
    if winning_card(table, follow) != LOSES:
        offer(turn, follow)


@subroutine
def _unprotected(table: Table, held: Cards) -> Cards:
    width = 1
    for unit in range(table.led_sets):
        width = max(width, table.led_widths[unit])
    return within(held, ~held[width]) if table.protects_sets and width < MAX_COPIES else held


@subroutine
def _owed_sets(table: Table, turn: Turn, pool: Cards, first_unit: int, style: int) -> Cards:
    """Return the pool's sets that answer the led units from that one on."""
    owed = no_cards()
    for unit in range(first_unit, table.led_sets):
        room, places = table.led_widths[unit], table.led_lengths[unit]
        while places and pool[1]:
            width = min(room, widest(pool))
            if 2 * width == room:
                # The place of a quad has room for two pairs.
                room, places = width, 2 * places
            length = min(places, table.led_lengths[unit])
            while not run_tops(table, pool[width - 1], length):
                length -= 1
            top = _cheapest(table, turn, run_tops(table, pool[width - 1], length), style)
            cut = repeated(run_from(table, pool[width - 1], top, length), width)
            owed, pool, places = plus(owed, cut), minus(pool, cut), places - length
    return owed


@subroutine
def _filled(table: Table, turn: Turn, start: Cards, pool: Cards, style: int) -> Cards:
    for _ in range(table.led_size - size(start)):
        start = plus(start, singles(1 << _cheapest(table, turn, minus(pool, start)[0], style)))
    return start


@subroutine
def _cheapest(table: Table, turn: Turn, cards: int, style: int) -> int:
    if bit_count(cards) == 1:
        return lowest(cards)
    point_cost = GIVEN_POINT_COST if style == GIVE_POINTS else KEPT_POINT_COST
    best, least = 0, 1 << 30
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        cost = table.height[card] + SET_COST * (turn.hand[1] >> card & 1)
        cost += WINNER_COST * (turn.winners >> card & 1) + CALLED_COST * (table.called >> card & 1)
        cost += point_cost * (5 * (table.fives >> card & 1) + 10 * (table.tens >> card & 1))
        if style == SHORTEN_SUIT:
            suit = table.suit_of[card]
            length = count_in(load(turn.hand), table.suit_cards[suit])
            cost += SUIT_LENGTH_COST * (table.hand_size if suit == TRUMP_SUIT else length)
        if cost < least:
            best, least = card, cost
    return best
