"""The state of a playout, and the engine's order of turns and result."""

from collections.abc import MutableSequence
from typing import Annotated

import numpy as np
from numpy.typing import NDArray

from games.guandan.bots.master.counts import (
    EVERY_RANK,
    NO_RANK,
    above,
    at_least,
    cards_of,
    exactly,
    lowest,
    total,
)
from games.guandan.bots.master.moves import BOMB, FULL_HOUSE, PAIR, PASS, PATTERN_COUNT, Move
from games.guandan.bots.master.splitting import Hand
from games.search.jit import jitable
from games.search.records import Record

SEAT_COUNT = 4
NOBODY = -1
FEW_CARDS = 7

PLAYED, LED_OVER, PASSED_UP, LEFT_TO_PARTNER, SKIPPED = range(5)
"""A clue says of a rank that the seat played it, led something no lower, passed when it would have
beaten an opponent or the partner, or followed with something higher when it would have done.
"""
CLUE_COUNT = 5
MAX_CLUE_REPEATS = 3


class Position(Record):
    hands: Annotated[MutableSequence[Hand], SEAT_COUNT]
    held: Annotated[NDArray[np.int64], SEAT_COUNT]
    unplayed: int
    turn: int
    maker: int
    top_pattern: int
    """This is `PASS` when a seat is to lead."""
    top_height: int
    first_out: int
    rise: int
    """This is 0 until the hand is over."""
    bombs_played: Annotated[NDArray[np.int64], SEAT_COUNT]
    clues: Annotated[NDArray[np.int64], SEAT_COUNT, CLUE_COUNT, PATTERN_COUNT]
    """Each is packed like cards, and counts how often that clue was given for each rank."""


@jitable
def seat_after(seat: int, steps: int) -> int:
    return (seat + steps) & 3


@jitable
def are_partners(seat: int, other: int) -> bool:
    return (seat ^ other) & 1 == 0


@jitable
def advance(position: Position, move: Move) -> None:
    """Make the public part of a move. The caller takes its cards out of the hand."""
    seat = position.turn
    _note_clues(position, move)
    if move.pattern != PASS:
        position.maker, position.top_pattern, position.top_height = seat, move.pattern, move.height
        position.held[seat] -= total(move.cards)
        position.unplayed -= move.cards
        position.bombs_played[seat] += move.pattern == BOMB
        if not position.held[seat]:
            _go_out(position, seat)
    seat = seat_after(seat, 1)
    while not position.held[seat] and seat != position.maker:
        seat = seat_after(seat, 1)
    if seat == position.maker:
        position.top_pattern = PASS
    position.turn = seat if position.held[seat] else seat_after(seat, 2)


@jitable
def _go_out(position: Position, seat: int) -> None:
    if position.first_out == NOBODY:
        position.first_out = seat
    if position.held[seat_after(seat, 2)]:
        return
    position.rise = 1
    if are_partners(seat, position.first_out):
        position.rise += position.held[seat_after(seat, 1)] > 0
        position.rise += position.held[seat_after(seat, 3)] > 0


@jitable
def _note_clues(position: Position, move: Move) -> None:
    top, is_ours = position.top_pattern, are_partners(position.turn, position.maker)
    _note(position, PLAYED, move.pattern, at_least(move.cards, 1))
    if top == PASS:
        _note(
            position,
            LED_OVER,
            move.pattern,
            ~above(NO_RANK if move.pattern == BOMB else move.height),
        )
    elif top != BOMB:
        higher = above(position.top_height)
        if move.pattern == top:
            _note(position, SKIPPED, top, higher & ~above(move.height - 1))
        else:
            _note(position, LEFT_TO_PARTNER if is_ours else PASSED_UP, top, higher)
        if move.pattern == PASS and not is_ours:
            is_urgent = position.held[position.maker] <= FEW_CARDS
            _note(position, PASSED_UP if is_urgent else SKIPPED, BOMB, above(NO_RANK))
    if move.pattern == FULL_HOUSE:
        pairs = exactly(move.cards, 2) & ~cards_of(move.height, 1)
        _note(position, LED_OVER, PAIR, ~above(lowest(pairs)) if pairs else 0)


@jitable
def _note(position: Position, clue: int, pattern: int, ranks: int) -> None:
    noted = position.clues[position.turn, clue, pattern]
    added = ranks & EVERY_RANK & ~at_least(noted, MAX_CLUE_REPEATS)
    position.clues[position.turn, clue, pattern] = noted + added
