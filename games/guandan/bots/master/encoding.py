"""Translating the engine's cards, plays and rules into those of the playouts."""

from collections.abc import Iterable
from functools import lru_cache

from games.cards.deck import JOKERS, RANK, SUIT, SUITS, Card, Rank
from games.guandan.bots.master import moves
from games.guandan.bots.master.counts import MAX_COPIES, WILD, cards_of
from games.guandan.bots.master.moves import HEIGHT_COUNT, Move
from games.guandan.bots.master.splitting import COST_UNIT, PLAY_UNIT, Tables
from games.guandan.plays import lengths
from games.guandan.ranks import power, wild, windows
from games.guandan.readings import JOKER_BOMB, WIDTH, Kind, Play, Reading, set_of
from games.guandan.rules import Rules
from games.guandan.split_costs import shedding_cost

_PATTERNS = {
    (Kind.SINGLE, 1): moves.SINGLE,
    (Kind.PAIR, 2): moves.PAIR,
    (Kind.TRIPLE, 3): moves.TRIPLE,
    (Kind.FULL_HOUSE, 5): moves.FULL_HOUSE,
    (Kind.STRAIGHT, 5): moves.STRAIGHT,
    (Kind.PAIR_RUN, 6): moves.PAIR_RUN,
    (Kind.PLATE, 6): moves.PLATE,
    (Kind.PAIR_RUN, 8): moves.FOUR_PAIRS,
    (Kind.PLATE, 9): moves.THREE_TRIPLES,
}


def slot_of(card: Card, level: Rank) -> int:
    return WILD if card == wild(level) else power(level)[RANK[card]]


def pack(cards: Iterable[Card], level: Rank) -> int:
    return sum(cards_of(slot_of(card, level), 1) for card in cards)


def pack_by_suit(cards: Iterable[Card], level: Rank) -> list[int]:
    """Return the packed cards of each suit. The jokers go with the first."""
    by_suit = [0] * len(SUITS)
    for card in cards:
        by_suit[SUITS.index(SUIT[card] or SUITS[0])] += cards_of(slot_of(card, level), 1)
    return by_suit


def move_of(play: Play | None, level: Rank) -> Move:
    if not play:
        return Move(moves.PASS, 0, 0)
    reading, cards = play.reading, pack(play.cards, level)
    height = int(2 * reading.step) * HEIGHT_COUNT + reading.height(level)
    if reading.is_bomb:
        return Move(moves.BOMB, height, cards)
    return Move(_PATTERNS.get((reading.kind, reading.size), moves.LONGER_RUN), height, cards)


@lru_cache(maxsize=64)
def tables_for(level: Rank, rules: Rules) -> Tables:
    tables = Tables.zeros()
    tables.has_joker_pair, tables.has_joker_kicker = rules.joker_pair, rules.joker_kicker
    tables.max_bomb = rules.max_bomb
    for rank, slot in power(level).items():
        for size in range(1, MAX_COPIES + 1):
            tables.set_tallies[slot, size] = _tally(set_of(size, rank), level)
        if rank in JOKERS:
            if not rules.joker_pair:
                tables.set_tallies[slot, 2] = 2 * tables.set_tallies[slot, 1]
            tables.joker_bomb_saving += tables.set_tallies[slot, 2]
    tables.joker_bomb_saving -= _tally(JOKER_BOMB, level)
    for (kind, size), pattern in _PATTERNS.items():
        if kind in WIDTH and size // WIDTH[kind] in lengths(kind, rules):
            for span in windows(size // WIDTH[kind], rules.ace_low):
                _add_run_type(tables, pattern, Reading(kind, size, span[-1]), span, level)
    return tables


def _add_run_type(
    tables: Tables, pattern: int, reading: Reading, span: Iterable[Rank], level: Rank
) -> None:
    run = tables.run_types[tables.run_type_count]
    run.pattern, run.height, run.width = pattern, reading.height(level), WIDTH[reading.kind]
    run.ranks = sum(cards_of(power(level)[rank], 1) for rank in span)
    run.tally = _tally(reading, level)
    run.flush_tally = _tally(reading._replace(kind=Kind.STRAIGHT_FLUSH), level)
    tables.run_type_count += 1


def _tally(reading: Reading, level: Rank) -> int:
    return round(100 * shedding_cost(reading, level)) * COST_UNIT + PLAY_UNIT + reading.is_bomb
