"""The leads that the playout policy chooses from."""

from games.search.jit import subroutine
from games.shengji.bots.master.bits import highest_bit, lowest_bit
from games.shengji.bots.master.card_sets import (
    Cards,
    count_in,
    load,
    minus,
    no_cards,
    plus,
    repeated,
    size,
    within,
)
from games.shengji.bots.master.records import SUIT_COUNT, TRUMP_SUIT
from games.shengji.bots.master.table import Table
from games.shengji.bots.master.turn import Turn, offer, offer_singles, rivals, spare_card
from games.shengji.bots.master.units import greatest_unit

MAX_THROW_RIVALS = 2
"""A bold throw includes a set that up to this many unseen sets would beat."""


@subroutine
def offer_leads(table: Table, turn: Turn) -> None:
    for suit in range(SUIT_COUNT):
        held = within(load(turn.hand), table.suit_cards[suit])
        if held[0]:
            offer_singles(turn, _single_leads(table, turn, held, suit))
        if held[1]:
            _offer_sets(table, turn, held)
        if table.throws and size(held) > 1:
            _offer_throws(table, turn, held)


@subroutine
def _single_leads(table: Table, turn: Turn, held: Cards, suit: int) -> int:
    unpaired = held[0] & ~held[1]
    leads = highest_bit(held[0]) | spare_card(table, turn, held[0]) | held[0] & table.called
    if suit == TRUMP_SUIT:
        return leads | highest_bit(unpaired)
    # A point card is worth leading only to a seat that may ruff it.
    return leads | (lowest_bit(unpaired & table.tens) if table.voids[suit] & ~turn.foes else 0)


@subroutine
def _offer_sets(table: Table, turn: Turn, held: Cards) -> None:
    width, run = greatest_unit(table, held)
    offer(turn, repeated(run, width))
    for card in (highest_bit(held[1]), lowest_bit(held[1])):
        if not card & run:
            offer(turn, repeated(card, count_in(held, card)))


@subroutine
def _offer_throws(table: Table, turn: Turn, held: Cards) -> None:
    safe = bold = no_cards()
    while held[0]:
        width, run = greatest_unit(table, held)
        unit, beaten_by = repeated(run, width), rivals(table, turn, width, run)
        if width == 1 and beaten_by:
            break
        held = minus(held, unit)
        if not beaten_by:
            safe = plus(safe, unit)
        if beaten_by <= MAX_THROW_RIVALS:
            bold = plus(bold, unit)
    for throw in (safe, bold):
        if size(throw) > 1:
            offer(turn, throw)
