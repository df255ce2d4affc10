"""Writing a seat's view as a compiled `Table`."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any

from games.cards.deck import FACES, Card
from games.shengji import scoring, units
from games.shengji.bots.master.card_sets import MAX_COPIES, Cards
from games.shengji.bots.master.records import KITTY, TRUMP_SUIT, new_records
from games.shengji.bots.master.table import MAX_MULTIPLIED, TABLE, Table
from games.shengji.bots.odds import Odds
from games.shengji.rules import ShengjiRules
from games.shengji.state import Phase
from games.shengji.tricks import Trick, strength
from games.shengji.trumps import Trump, points
from games.shengji.view import ShengjiView


class Codes:
    """The numbers of the cards and of the suits under one trump."""

    def __init__(self, trump: Trump) -> None:
        self.faces = trump.in_order(FACES)[::-1]
        self.numbers = {card: number for number, card in enumerate(self.faces)}
        self.suits = {suit: TRUMP_SUIT - n for n, suit in enumerate(trump.suits_in_play)}
        self.point_cards = frozenset(card for card in FACES if points([card]))

    def mask(self, cards: Iterable[Card]) -> int:
        return sum(1 << self.numbers[card] for card in set(cards))

    def encode(self, cards: Iterable[Card]) -> Cards:
        masks = [0] * MAX_COPIES
        for card in cards:
            bit = 1 << self.numbers[card]
            masks[next(n for n, mask in enumerate(masks) if not mask & bit)] |= bit
        return masks[0], masks[1], masks[2], masks[3]

    def decode(self, masks: Iterable[int]) -> list[Card]:
        """Return the cards in the order of a sorted hand."""
        numbers = []
        for mask in map(int, masks):
            while mask:
                numbers.append(mask.bit_length() - 1)
                mask ^= 1 << numbers[-1]
        return [self.faces[number] for number in sorted(numbers, reverse=True)]


codes_of = lru_cache(maxsize=None)(Codes)


def table_of(view: ShengjiView) -> Any:
    """Return an array of one table, with no calls and with only the cards that the seat sees."""
    codes, tables, odds = (
        codes_of(view.trump),
        _empty_table(view.trump, view.rules).copy(),
        Odds(view),
    )
    table: Table = tables[0]
    buried = () if view.phase is Phase.BURYING else view.kitty
    table.hands[view.me][:], table.hands[KITTY][:] = codes.encode(view.hand), codes.encode(buried)
    table.unplayed[:] = codes.encode((*odds.unseen, *view.hand, *buried))
    table.hand_size = min(view.held) if view.phase is Phase.BURYING else max(view.held)
    for shown, seats_by_suit in ((odds.voids, table.voids), (odds.pairless, table.pairless)):
        for seat, suit in shown:
            seats_by_suit[codes.suits[suit]] |= 1 << seat
    for trick in view.tricks:
        table.taken[trick.winner] += trick.points
    for lead in (trick.plays[0] for trick in view.history):
        table.failed_throws[lead.seat] += bool(lead.attempted)
    assert view.dealer is not None
    table.dealer, table.turn = view.dealer, view.me
    table.dealers = sum(1 << seat for seat in view.seating.seats if view.is_with_dealer(seat))
    if view.trick:
        _write_trick(table, view.trick, view.trump)
    return tables


def _write_trick(table: Table, trick: Trick, trump: Trump) -> None:
    codes, shape = codes_of(trump), units.shape(trick.lead, trump)
    table.plays, table.winner, table.trick_points = len(trick.plays), trick.winner, trick.points
    table.led_suit, table.led_size = codes.suits[trump.suits[trick.lead[0]]], len(trick.lead)
    table.led_sets = sum(form.width > 1 for form in shape)
    for unit, form in enumerate(shape[: max(1, table.led_sets)]):
        table.led_widths[unit], table.led_lengths[unit] = form.width, form.length
    height = strength(trick.best, trick.lead, trump)
    table.best_card = codes.numbers[next(c for c in trick.best if trump.height(c) == height)]


@lru_cache(maxsize=64)
def _empty_table(trump: Trump, rules: ShengjiRules) -> Any:
    codes, tables = codes_of(trump), new_records(TABLE)
    table: Table = tables[0]
    table.seats, table.decks = rules.player_count, rules.deck_count
    table.throws, table.protects_sets = rules.throws, rules.protects_sets
    table.multipliers[:] = [scoring.unit_multiplier(n, rules) for n in range(MAX_MULTIPLIED + 1)]
    table.fives, table.tens = (codes.mask(c for c in FACES if points([c]) == n) for n in (5, 10))
    for suit, number in codes.suits.items():
        _write_suit(table, trump.of_suit(FACES, suit), number, trump)
    return tables


def _write_suit(table: Table, cards: Sequence[Card], suit: int, trump: Trump) -> None:
    codes, steps = codes_of(trump), trump.steps
    table.suit_cards[suit] = codes.mask(cards)
    for card in cards:
        number = codes.numbers[card]
        table.suit_of[number], table.height[number] = suit, trump.height(card)
        table.above[number] = codes.mask(c for c in cards if steps[c] > steps[card])
        table.next_below[number] = codes.mask(c for c in cards if steps[c] == steps[card] - 1)
