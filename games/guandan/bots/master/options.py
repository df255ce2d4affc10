"""The few legal moves that a seat considers in a playout."""

from typing import Annotated

import numpy as np
from numpy.typing import NDArray

from games.guandan.bots.master.counts import (
    JOKERS,
    LEVEL,
    NO_RANK,
    WILD,
    above,
    at_least,
    cards_of,
    contains,
    copies,
    exactly,
    highest,
    lowest,
    take,
    without_lowest,
)
from games.guandan.bots.master.moves import (
    BOMB,
    FULL_HOUSE,
    JOKER_BOMB_HEIGHT,
    PAIR,
    PASS,
    SINGLE,
    TRIPLE,
    Move,
    bomb_height,
)
from games.guandan.bots.master.position import SEAT_COUNT, Position, are_partners
from games.guandan.bots.master.splitting import (
    Hand,
    Tables,
    bomb_count,
    outside_flushes,
    play_count,
    run_cards,
    run_move,
    with_wilds_placed,
)
from games.search.jit import jitable
from games.search.records import Record

MAX_OPTIONS = 32
_MIN_BOMB_SIZE = 4
_SHORT_HAND, _NEARLY_OUT = 8, 3
"""Groups are broken more freely once a seat's own hand is short, or any hand is nearly out."""
_FEW_PLAYS = 2


class Options(Record):
    length: int
    moves: Annotated[NDArray[np.int64], MAX_OPTIONS, len(Move._fields)]


@jitable
def option(options: Options, index: int) -> Move:
    return Move(options.moves[index, 0], options.moves[index, 1], options.moves[index, 2])


@jitable
def list_options(tables: Tables, position: Position, options: Options) -> None:
    """List the moves of the seat whose turn it is. A move that goes out is listed alone."""
    hand, top, height = position.hands[position.turn], position.top_pattern, position.top_height
    is_urgent, options.length = _is_urgent(position), 0
    if top == PASS:
        for size in range(SINGLE, TRIPLE + 1):
            _add_sets(tables, hand, options, size, NO_RANK, is_urgent)
        _add_full_houses(tables, hand.set_cards, options, NO_RANK)
        for index in range(hand.run_count):
            if hand.runs[index].pattern != BOMB:
                _add(options, run_move(hand, index))
    else:
        _add(options, Move(PASS, 0, 0))
        if top <= TRIPLE:
            _add_sets(tables, hand, options, top, height, is_urgent)
        elif top == FULL_HOUSE:
            _add_full_houses(tables, hand.set_cards, options, height)
            if options.length == 1:
                _add_full_houses(tables, outside_flushes(hand)[0], options, height)
        elif top != BOMB:
            _add_runs(tables, hand, options, top, height)
    is_contested = top != PASS and not are_partners(position.turn, position.maker)
    if is_contested or play_count(hand.tally) - bomb_count(hand.tally) <= _FEW_PLAYS:
        _add_bombs(tables, hand, options, height if top == BOMB else 0)
    for index in range(options.length):
        move = option(options, index)
        if move.cards == hand.cards:
            options.length = 0
            _add(options, move)
            break


@jitable
def _is_urgent(position: Position) -> bool:
    is_urgent: bool = position.held[position.turn] <= _SHORT_HAND
    for seat in range(SEAT_COUNT):
        is_urgent |= 0 < position.held[seat] <= _NEARLY_OUT
    return is_urgent


@jitable
def _add(options: Options, move: Move) -> None:
    for index in range(options.length):
        if options.moves[index, 2] == move.cards and options.moves[index, 1] == move.height:
            return
    row = options.length
    options.moves[row, 0], options.moves[row, 1], options.moves[row, 2] = move
    options.length += 1


@jitable
def _ends(ranks: int) -> int:
    return ranks & -ranks | cards_of(highest(ranks), 1) if ranks else 0


@jitable
def _ends_and_second(ranks: int) -> int:
    others = without_lowest(ranks)
    return _ends(ranks) | others & -others


@jitable
def _add_sets(
    tables: Tables, hand: Hand, options: Options, size: int, height: int, is_urgent: bool
) -> None:
    """Add sets of a size above a height: whole ones, then parts of larger ones, and of runs."""
    cards = hand.set_cards
    sets, allowed = with_wilds_placed(cards), above(height)
    whole = exactly(sets, size)
    if size == SINGLE and not tables.has_joker_pair:
        whole |= at_least(sets, 1) & JOKERS
    elif size != SINGLE and not tables.has_joker_pair:
        allowed &= ~JOKERS
    ranks = _ends_and_second(whole & allowed)
    if height != NO_RANK or is_urgent:
        ranks |= _ends(at_least(sets, size + 1) & ~at_least(cards, _MIN_BOMB_SIZE) & allowed)
    _add_each(options, cards, ranks, size)
    cards = outside_flushes(hand)[0]
    if is_urgent:
        wilds = copies(cards, WILD)
        ranks = at_least(cards + cards_of(LEVEL, wilds), size)
        ranks |= at_least(cards, max(1, size - wilds)) & ~JOKERS
        _add_each(options, cards, _ends(ranks & allowed), size)
    elif height != NO_RANK and not whole & allowed:
        ranks = at_least(cards, size) & ~at_least(sets, size) & ~at_least(cards, _MIN_BOMB_SIZE)
        _add_each(options, cards, _ends(ranks & allowed), size)


@jitable
def _add_each(options: Options, cards: int, ranks: int, size: int) -> None:
    while ranks:
        _add(options, Move(size, lowest(ranks), take(cards, lowest(ranks), size)))
        ranks = without_lowest(ranks)


@jitable
def _add_full_houses(tables: Tables, cards: int, options: Options, height: int) -> None:
    sets = with_wilds_placed(cards)
    pairs = exactly(sets, PAIR)
    if not (tables.has_joker_pair and tables.has_joker_kicker):
        pairs &= ~JOKERS
    triples = exactly(sets, TRIPLE) | (exactly(cards, TRIPLE) if height != NO_RANK else 0)
    ranks = _ends_and_second(triples & above(height))
    while ranks:
        rank = lowest(ranks)
        kickers = pairs if pairs else triples & ~cards_of(rank, 1)
        if kickers:
            taken = take(cards, rank, TRIPLE) + take(cards, lowest(kickers), PAIR)
            _add(options, Move(FULL_HOUSE, rank, taken))
        ranks = without_lowest(ranks)


@jitable
def _add_runs(tables: Tables, hand: Hand, options: Options, pattern: int, height: int) -> None:
    """Add the planned runs that win, or else the lowest and the highest that can be made."""
    before = options.length
    for index in range(hand.run_count):
        if hand.runs[index].pattern == pattern and hand.runs[index].height > height:
            _add(options, run_move(hand, index))
    if options.length > before:
        return
    cards = outside_flushes(hand)[0]
    for index in range(tables.run_type_count):
        run = tables.run_types[index]
        taken = run_cards(run, cards) if run.pattern == pattern and run.height > height else 0
        if taken:
            options.length = min(options.length, before + 1)
            _add(options, Move(pattern, run.height, taken))


@jitable
def _add_bombs(tables: Tables, hand: Hand, options: Options, height: int) -> None:
    """Add the weakest and the strongest bomb above a height."""
    first, cards = options.length, hand.set_cards
    sets, wilds = with_wilds_placed(cards), copies(cards, WILD)
    ranks = at_least(cards, _MIN_BOMB_SIZE - wilds) & ~JOKERS
    while ranks:
        rank = lowest(ranks)
        most = min(copies(cards, rank) + wilds, tables.max_bomb)
        for size in range(max(_MIN_BOMB_SIZE, copies(sets, rank)), most + 1):
            bomb = Move(BOMB, bomb_height(size, rank), take(cards, rank, size))
            _keep_extremes(options, first, bomb, height)
        ranks = without_lowest(ranks)
    for index in range(hand.run_count):
        if hand.runs[index].pattern == BOMB:
            _keep_extremes(options, first, run_move(hand, index), height)
    if contains(cards, 2 * JOKERS):
        _keep_extremes(options, first, Move(BOMB, JOKER_BOMB_HEIGHT, 2 * JOKERS), height)


@jitable
def _keep_extremes(options: Options, first: int, bomb: Move, height: int) -> None:
    """Offer a bomb to the options from `first` on, which are the weakest and the strongest."""
    if bomb.height <= height:
        return
    weakest = strongest = bomb
    for index in range(first, options.length):
        other = option(options, index)
        weakest = other if other.height < weakest.height else weakest
        strongest = other if other.height >= strongest.height else strongest
    options.length = first
    _add(options, weakest)
    _add(options, strongest)
