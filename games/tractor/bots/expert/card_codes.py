"""Cards as small integers, for playing many hands out quickly.

From the top, a code's bits are its suit in play, its step, its printed suit and its points in
fives. Codes therefore sort by strength, and `code >> STRENGTH_SHIFT` compares any two cards that
can meet in a trick.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from games.cards.deck import FACES, SUIT, SUITS, Card
from games.shengji.trumps import STEPS, TRUMPS, Trump, points

Code = int
Hand = list[list[Code]]
"""A hand has a list for each suit in play, sorted from the lowest card up."""

SUITS_IN_PLAY = (*SUITS, TRUMPS)
PLAIN, TRUMP = range(len(SUITS)), len(SUITS)
SUIT_SHIFT, STRENGTH_SHIFT = 8, 4
CODES = range(len(SUITS_IN_PLAY) << SUIT_SHIFT)
POINTS = [5 * (code & 3) for code in CODES]
STEP = [(code >> STRENGTH_SHIFT) % STEPS for code in CODES]


class Shape(NamedTuple):
    """What a lead asks of those who follow."""

    suit: int
    size: int
    pairs: int
    largest: int
    """This is the number of cards in the lead's largest unit."""


@cache
def codes(trump: Trump) -> dict[Card, Code]:
    return {
        card: SUITS_IN_PLAY.index(trump.suits[card]) << SUIT_SHIFT
        | trump.steps[card] << STRENGTH_SHIFT
        | SUITS.index(SUIT[card] or SUITS[0]) << 2
        | points([card]) // 5
        for card in FACES
    }


def encode(cards: Iterable[Card], trump: Trump) -> Hand:
    hand: Hand = [[] for _ in SUITS_IN_PLAY]
    for code in sorted(map(codes(trump).__getitem__, cards)):
        hand[code >> SUIT_SHIFT].append(code)
    return hand


def pairs(suit: Sequence[Code]) -> list[Code]:
    return [low for low, high in pairwise(suit) if low == high]


def tops(suit: list[Code], size: int) -> list[Code]:
    """Return the top card of each unit of that size, the lowest first."""
    if size == 1:
        return suit
    paired = pairs(suit)
    if size == 2:
        return paired
    steps = {STEP[code] for code in paired}
    return [top for top in paired if all(STEP[top] - n in steps for n in range(1, size // 2))]


def unit_from(suit: list[Code], top: Code, size: int) -> list[Code]:
    """Return the unit of that size whose top card is one of `tops`."""
    if size <= 2:
        return [top] * size
    by_step = {STEP[code]: code for code in (*pairs(suit), top)}
    return 2 * [by_step[STEP[top] - n] for n in range(size // 2)]
