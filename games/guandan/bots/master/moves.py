"""A move in a playout: its pattern, its height and its cards."""

from typing import NamedTuple

from games.search.jit import jitable

PASS, SINGLE, PAIR, TRIPLE, FULL_HOUSE = range(5)
"""The pattern of a single, a pair or a triple is also its number of cards."""
STRAIGHT, PAIR_RUN, PLATE, FOUR_PAIRS, THREE_TRIPLES, LONGER_RUN, BOMB = range(5, 12)
PATTERN_COUNT = 12

HEIGHT_COUNT = 16
FLUSH_TIER, JOKER_TIER = 11, 22
"""A bomb's tier is twice its `Reading.step`, so a bomb of one rank has twice its size."""
JOKER_BOMB_HEIGHT = JOKER_TIER * HEIGHT_COUNT + 14


class Move(NamedTuple):
    pattern: int
    height: int
    """This is `Reading.height`. A bomb adds `HEIGHT_COUNT` for each tier."""
    cards: int


@jitable
def bomb_height(size: int, rank: int) -> int:
    return 2 * size * HEIGHT_COUNT + rank


@jitable
def is_flush(move: Move) -> bool:
    return move.height // HEIGHT_COUNT == FLUSH_TIER
