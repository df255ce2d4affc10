"""Sets and tractors in bit masks. A run is the mask of a unit's cards, one for each step."""

from games.search.jit import subroutine
from games.shengji.bots.master.bits import bit_count, highest, highest_bit, lowest
from games.shengji.bots.master.card_sets import Cards, widest
from games.shengji.bots.master.table import Table


@subroutine
def run_from(table: Table, sets: int, top: int, length: int) -> int:
    """Return the run that starts at that card and goes down the sets for up to that many steps."""
    run = 1 << top
    while length > 1 and sets & table.next_below[top]:
        top = highest(sets & table.next_below[top])
        run |= 1 << top
        length -= 1
    return run


@subroutine
def run_tops(table: Table, sets: int, length: int) -> int:
    """Return the top card of each run of that length among the sets."""
    if length == 1:
        return sets
    tops, untried = 0, sets
    while untried:
        top = lowest(untried)
        untried &= untried - 1
        if bit_count(run_from(table, sets, top, length)) == length:
            tops |= 1 << top
    return tops


@subroutine
def greatest_unit(table: Table, cards: Cards) -> tuple[int, int]:
    """Return the width and the run of the first unit that the engine splits from the cards."""
    best_width, best_run = 1, highest_bit(cards[0])
    for width in range(2, widest(cards) + 1):
        sets = untried = cards[width - 1]
        while untried:
            run = run_from(table, sets, highest(untried), bit_count(sets))
            untried ^= highest_bit(untried)
            if width * bit_count(run) > best_width * bit_count(best_run):
                best_width, best_run = width, run
    return best_width, best_run


@subroutine
def higher_units(table: Table, cards: Cards, width: int, run: int) -> int:
    """Return the top card of each unit among the cards that has this unit's form and beats it."""
    return run_tops(table, cards[width - 1], bit_count(run)) & table.above[highest(run)]
