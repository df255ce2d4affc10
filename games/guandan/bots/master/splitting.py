"""A hand's split into plays, which is kept up to date as the hand is played.

Only runs and straight flushes are listed. The other cards form sets, and each triple carries a low
pair. A tally packs a split's shedding cost, plays and bombs into one integer, so tallies add up,
and the lower of two is the cheaper.
"""

from collections.abc import MutableSequence
from typing import Annotated

import numpy as np
from numpy.typing import NDArray

from games.guandan.bots.master.counts import (
    JOKERS,
    LEVEL,
    MAX_COPIES,
    WILD,
    at_least,
    cards_of,
    contains,
    copies,
    exactly,
    lowest,
    total,
    without_lowest,
)
from games.guandan.bots.master.moves import BOMB, FLUSH_TIER, HEIGHT_COUNT, STRAIGHT, Move, is_flush
from games.search.jit import jitable
from games.search.records import Record

SUIT_COUNT = 4
MAX_RUN_TYPES = 63
MIN_RUN_SIZE = 5
MAX_RUNS = 5
COST_UNIT = 1 << 16
"""This is a hundredth of a lead in a tally."""
PLAY_UNIT = 1 << 8
_SLACK = 50 * COST_UNIT
"""A first run may cost this much more than none, since a second run may make up for it."""
_SHORT_HAND = 12
_RUN_BITS = 6


class RunType(Record):
    pattern: int
    height: int
    ranks: int
    width: int
    tally: int
    flush_tally: int


class Tables(Record):
    """The rules and the shedding costs at one level."""

    set_tallies: Annotated[NDArray[np.int64], WILD, MAX_COPIES + 1]
    joker_bomb_saving: int
    has_joker_pair: int
    has_joker_kicker: int
    max_bomb: int
    run_type_count: int
    run_types: Annotated[MutableSequence[RunType], MAX_RUN_TYPES]
    """The straights come first, and each pattern is in order of height."""


class Run(Record):
    pattern: int
    height: int
    cards: int
    tally: int
    suit: int
    """Only a straight flush has one."""


class Hand(Record):
    cards: int
    set_cards: int
    """These cards are in no run."""
    tally: int
    runs_tally: int
    run_count: int
    runs: Annotated[MutableSequence[Run], MAX_RUNS]


@jitable
def play_count(tally: int) -> int:
    return tally // PLAY_UNIT & 0xFF


@jitable
def bomb_count(tally: int) -> int:
    return tally & 0xFF


@jitable
def with_wilds_placed(cards: int) -> int:
    """Return the sizes of the sets, once each wild has joined the one that it helps most."""
    wilds = copies(cards, WILD)
    sets = cards - cards_of(WILD, wilds)
    for left in range(wilds, 0, -1):
        ranks, pairs, triples = at_least(sets, 1), exactly(sets, 2) & ~JOKERS, exactly(sets, 3)
        rank = LEVEL
        if triples:
            rank = lowest(triples)
        elif pairs and (left == 2 or without_lowest(pairs)):
            rank = lowest(pairs)
        elif total(ranks) == 1 and not ranks & JOKERS and not at_least(sets, MAX_COPIES):
            rank = lowest(ranks)
        sets += cards_of(rank, 1)
    return sets


@jitable
def sets_tally(tables: Tables, cards: int) -> int:
    sets, tally = with_wilds_placed(cards), 0
    for rank in range(WILD):
        tally += tables.set_tallies[rank, copies(sets, rank)]
    pairs, triples = exactly(sets, 2), exactly(sets, 3)
    if pairs & JOKERS == JOKERS:
        tally -= tables.joker_bomb_saving
    pairs &= ~JOKERS
    while pairs and triples:
        tally -= max(0, tables.set_tallies[lowest(pairs), 2])
        pairs, triples = without_lowest(pairs), without_lowest(triples)
    return tally


@jitable
def run_cards(run: RunType, cards: int) -> int:
    """Return the cards that make the run with the fewest wilds, or 0 if it cannot be made."""
    found = at_least(cards, 1) & run.ranks
    found += (at_least(cards, 2) & run.ranks) * (run.width >= 2)
    found += (at_least(cards, 3) & run.ranks) * (run.width >= 3)
    lacking = total(run.ranks * run.width - found)
    return found + cards_of(WILD, lacking) if lacking <= copies(cards, WILD) else 0


@jitable
def _greedy_split(tables: Tables, cards: int) -> tuple[int, int]:
    """Take the best run for as long as one helps. Return the tally and the runs' packed numbers."""
    best, paid, chosen, shift = sets_tally(tables, cards), 0, 0, 0
    while total(cards) >= MIN_RUN_SIZE:
        pick = -1
        for index in range(tables.run_type_count):
            run = tables.run_types[index]
            taken = run_cards(run, cards)
            if taken:
                tally = paid + run.tally + sets_tally(tables, cards - taken)
                if tally < best:
                    best, pick = tally, index
        if pick < 0:
            break
        paid += tables.run_types[pick].tally
        cards -= run_cards(tables.run_types[pick], cards)
        chosen, shift = chosen | pick + 1 << shift, shift + _RUN_BITS
    return best, chosen


@jitable
def _best_split(tables: Tables, cards: int) -> tuple[int, int]:
    """Try each promising run first, and then go on greedily."""
    plain = sets_tally(tables, cards)
    best, chosen = plain, 0
    for index in range(tables.run_type_count if total(cards) >= MIN_RUN_SIZE else 0):
        run = tables.run_types[index]
        taken = run_cards(run, cards)
        if taken and run.tally + sets_tally(tables, cards - taken) < plain + _SLACK:
            tally, later = _greedy_split(tables, cards - taken)
            if run.tally + tally < best:
                best, chosen = run.tally + tally, later << _RUN_BITS | index + 1
    return best, chosen


@jitable
def _add_run(hand: Hand, move: Move, tally: int, suit: int) -> None:
    run = hand.runs[hand.run_count]
    run.pattern, run.height, run.cards = move
    run.tally, run.suit = tally, suit
    hand.run_count += 1
    hand.runs_tally += tally
    hand.set_cards -= move.cards


@jitable
def _drop_run(hand: Hand, index: int) -> None:
    hand.runs_tally -= hand.runs[index].tally
    hand.set_cards += hand.runs[index].cards
    hand.run_count -= 1
    hand.runs[index] = hand.runs[hand.run_count]


@jitable
def _add_best_runs(tables: Tables, hand: Hand) -> None:
    chosen = _best_split(tables, hand.set_cards)[1]
    while chosen:
        run = tables.run_types[(chosen & MAX_RUN_TYPES) - 1]
        _add_run(hand, Move(run.pattern, run.height, run_cards(run, hand.set_cards)), run.tally, 0)
        chosen >>= _RUN_BITS


@jitable
def _add_best_flush(tables: Tables, hand: Hand, by_suit: NDArray[np.int64]) -> bool:
    """Set the best straight flush aside, and return whether any made the hand cheaper."""
    pick, pick_suit, pick_cards, best = -1, 0, 0, 0
    for suit in range(SUIT_COUNT):
        suited = by_suit[suit] - cards_of(WILD, copies(by_suit[suit], WILD))
        for index in range(hand.run_count):
            if hand.runs[index].suit == suit:
                suited -= at_least(hand.runs[index].cards, 1)
        suited += cards_of(WILD, copies(hand.set_cards, WILD))
        for index in range(tables.run_type_count if total(suited) >= MIN_RUN_SIZE else 0):
            run = tables.run_types[index]
            if run.pattern != STRAIGHT:
                break
            taken = run_cards(run, suited)
            if taken:
                tally = run.flush_tally + _greedy_split(tables, hand.set_cards - taken)[0]
                if pick < 0 or tally < best:
                    pick, pick_suit, pick_cards, best = index, suit, taken, tally
    if pick < 0 or best >= _greedy_split(tables, hand.set_cards)[0]:
        return False
    run = tables.run_types[pick]
    flush = Move(BOMB, FLUSH_TIER * HEIGHT_COUNT + run.height, pick_cards)
    _add_run(hand, flush, run.flush_tally, pick_suit)
    return True


@jitable
def split(tables: Tables, hand: Hand, by_suit: NDArray[np.int64]) -> None:
    """Make `hand` the split of the cards that are given for each suit."""
    hand.cards = hand.set_cards = by_suit[0] + by_suit[1] + by_suit[2] + by_suit[3]
    hand.run_count = hand.runs_tally = 0
    while _add_best_flush(tables, hand, by_suit):
        pass
    _add_best_runs(tables, hand)
    hand.tally = hand.runs_tally + sets_tally(tables, hand.set_cards)


@jitable
def run_move(hand: Hand, index: int) -> Move:
    run = hand.runs[index]
    return Move(run.pattern, run.height, run.cards)


@jitable
def outside_flushes(hand: Hand) -> tuple[int, int]:
    """Return the cards that are in no straight flush, and the tally of the flushes."""
    cards, tally = hand.cards, 0
    for index in range(hand.run_count):
        if hand.runs[index].pattern == BOMB:
            cards -= hand.runs[index].cards
            tally += hand.runs[index].tally
    return cards, tally


@jitable
def _planned_index(hand: Hand, move: Move) -> int:
    for index in range(hand.run_count):
        if hand.runs[index].cards == move.cards and is_flush(move) == is_flush(
            run_move(hand, index)
        ):
            return index
    return -1


@jitable
def tally_after(tables: Tables, hand: Hand, move: Move) -> int:
    index = _planned_index(hand, move)
    if index >= 0:
        return hand.tally - hand.runs[index].tally
    if contains(hand.set_cards, move.cards):
        return hand.runs_tally + sets_tally(tables, hand.set_cards - move.cards)
    cards, flushes_tally = outside_flushes(hand)
    return flushes_tally + _greedy_split(tables, cards - move.cards)[0]


@jitable
def remove(tables: Tables, hand: Hand, move: Move) -> None:
    """Take a play out of the hand. It may break anything but a straight flush."""
    index = _planned_index(hand, move)
    if index >= 0:
        _drop_run(hand, index)
    is_broken = not contains(hand.set_cards, move.cards)
    if is_broken:
        for index in range(hand.run_count - 1, -1, -1):
            if hand.runs[index].pattern != BOMB:
                _drop_run(hand, index)
    hand.cards -= move.cards
    hand.set_cards -= move.cards
    if is_broken or total(hand.cards) <= _SHORT_HAND:
        _add_best_runs(tables, hand)
    hand.tally = hand.runs_tally + sets_tally(tables, hand.set_cards)
