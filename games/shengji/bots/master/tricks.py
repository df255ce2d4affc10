"""The rules of a trick, the calls and the attackers' total, for playouts."""

from games.search.jit import compiled, subroutine
from games.shengji.bots.master.bits import bit_count, highest, highest_bit, lowest
from games.shengji.bots.master.card_sets import (
    Cards,
    count_in,
    load,
    minus,
    repeated,
    size,
    store,
)
from games.shengji.bots.master.records import KITTY, TRUMP_SUIT
from games.shengji.bots.master.table import MAX_CALLS, MAX_MULTIPLIED, Table, points
from games.shengji.bots.master.units import greatest_unit, higher_units, run_from, run_tops

LOSES = -1


@compiled
def play(table: Table, cards: Cards) -> None:
    """Play legal cards for the seat whose turn it is."""
    seat = table.turn
    if table.plays:
        _follow(table, cards)
    else:
        cards = _after_any_failure(table, cards)
        _lead(table, cards)
    store(table.hands[seat], minus(load(table.hands[seat]), cards))
    store(table.unplayed, minus(load(table.unplayed), cards))
    table.trick_points += points(table, cards)
    if cards[0] & table.called:
        _answer_calls(table, cards)
    table.plays += 1
    table.turn = seat + 1 if seat + 1 < table.seats else 0
    if table.plays == table.seats:
        table.taken[table.winner] += table.trick_points
        table.hand_size -= table.led_size
        table.turn, table.plays, table.trick_points = table.winner, 0, 0


@subroutine
def attackers_points(table: Table) -> int:
    """Return the tricks' points and the fines of the seats that are not known to be dealers."""
    total = 0
    for seat in range(table.seats):
        fines = table.throw_fine * table.failed_throws[seat]
        total += fines if table.dealers >> seat & 1 else table.taken[seat] - fines
    return total


@compiled
def final_total(table: Table) -> int:
    total = attackers_points(table)
    if not table.dealers >> table.winner & 1:
        main_size = min(table.led_widths[0] * table.led_lengths[0], MAX_MULTIPLIED)
        total += table.multipliers[main_size] * points(table, load(table.hands[KITTY]))
    return max(0, total)


@subroutine
def winning_card(table: Table, cards: Cards) -> int:
    """Return the top card of the follow's main unit if the follow goes ahead, or else `LOSES`."""
    top = highest(cards[0])
    suit = table.suit_of[top]
    if (suit != table.led_suit and suit != TRUMP_SUIT) or cards[0] & ~table.suit_cards[suit]:
        return LOSES
    if table.led_sets:
        top = _main_card(table, cards)
    return top if top != LOSES and table.height[top] > table.height[table.best_card] else LOSES


@subroutine
def _main_card(table: Table, cards: Cards) -> int:
    width, length = table.led_widths[0], table.led_lengths[0]
    tops = run_tops(table, cards[width - 1], length)
    while tops:
        main = repeated(run_from(table, cards[width - 1], highest(tops), length), width)
        if _has_lesser_units(table, minus(cards, main)):
            return highest(tops)
        tops ^= highest_bit(tops)
    return LOSES


@subroutine
def _has_lesser_units(table: Table, cards: Cards) -> bool:
    for unit in range(1, table.led_sets):
        width, length = table.led_widths[unit], table.led_lengths[unit]
        tops = run_tops(table, cards[width - 1], length)
        if not tops:
            return False
        run = run_from(table, cards[width - 1], lowest(tops), length)
        cards = minus(cards, repeated(run, width))
    return True


@subroutine
def _after_any_failure(table: Table, cards: Cards) -> Cards:
    """Return the lead if it stands, or else the least of its units that another hand beats."""
    forced, least, rest = cards, (size(cards), 0), cards
    while rest[0]:
        width, run = greatest_unit(table, rest)
        unit = repeated(run, width)
        rest = minus(rest, unit)
        order = size(unit), table.height[highest(run)]
        if order < least and _is_beaten(table, width, run):
            forced, least = unit, order
    table.failed_throws[table.turn] += size(forced) < size(cards)
    return forced


@subroutine
def _is_beaten(table: Table, width: int, run: int) -> bool:
    for seat in range(table.seats):
        if seat != table.turn and higher_units(table, load(table.hands[seat]), width, run):
            return True
    return False


@subroutine
def _lead(table: Table, cards: Cards) -> None:
    width, run = greatest_unit(table, cards)
    table.winner, table.best_card = table.turn, highest(run)
    table.led_suit, table.led_size = table.suit_of[table.best_card], size(cards)
    table.led_sets, table.led_widths[0], table.led_lengths[0] = 0, 1, 1
    while width > 1:
        table.led_widths[table.led_sets], table.led_lengths[table.led_sets] = width, bit_count(run)
        table.led_sets += 1
        cards = minus(cards, repeated(run, width))
        width, run = greatest_unit(table, cards)


@subroutine
def _follow(table: Table, cards: Cards) -> None:
    suit, seat = table.led_suit, table.turn
    is_void = cards[0] & ~table.suit_cards[suit] != 0
    table.voids[suit] |= is_void << seat
    if is_void or (table.led_sets and not cards[1] and not table.protects_sets):
        table.pairless[suit] |= 1 << seat
    top = winning_card(table, cards)
    if top != LOSES:
        table.winner, table.best_card = seat, top


@subroutine
def _answer_calls(table: Table, cards: Cards) -> None:
    called = cards[0] & table.called
    while called:
        card = highest_bit(called)
        called ^= card
        for _ in range(count_in(cards, card)):
            _count_copy(table, card)
    table.called = 0
    for call in range(MAX_CALLS):
        table.called |= table.call_cards[call]


@subroutine
def _count_copy(table: Table, card: int) -> None:
    """Count one copy against the calls. Those of one card are stored with the earliest first."""
    may_answer = table.join_twice != 0 or not table.dealers >> table.turn & 1
    for call in range(MAX_CALLS):
        if table.call_cards[call] == card:
            table.copies_to_go[call] -= 1
            if may_answer and table.copies_to_go[call] <= 0:
                table.call_cards[call], may_answer = 0, False
                table.dealers |= 1 << table.turn
