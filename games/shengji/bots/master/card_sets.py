"""A collection of cards as four bit masks.

A card is a number from 0 to 53, which rises through each suit in play and ends with the trumps.
"""

from games.search.jit import subroutine
from games.shengji.bots.master.bits import bit_count

Cards = tuple[int, int, int, int]
"""These are the masks of the cards of which there are at least one, two, three and four."""
MAX_COPIES = 4


@subroutine
def load(stored: list[int]) -> Cards:
    return stored[0], stored[1], stored[2], stored[3]


@subroutine
def store(stored: list[int], cards: Cards) -> None:
    stored[0], stored[1], stored[2], stored[3] = cards


@subroutine
def no_cards() -> Cards:
    return 0, 0, 0, 0


@subroutine
def singles(mask: int) -> Cards:
    return mask, 0, 0, 0


@subroutine
def repeated(mask: int, copies: int) -> Cards:
    return mask, mask * (copies > 1), mask * (copies > 2), mask * (copies > 3)


@subroutine
def within(cards: Cards, mask: int) -> Cards:
    return cards[0] & mask, cards[1] & mask, cards[2] & mask, cards[3] & mask


@subroutine
def size(cards: Cards) -> int:
    return bit_count(cards[0]) + bit_count(cards[1]) + bit_count(cards[2]) + bit_count(cards[3])


@subroutine
def count_in(cards: Cards, mask: int) -> int:
    return size(within(cards, mask))


@subroutine
def widest(cards: Cards) -> int:
    """Return the most copies that there are of any one card."""
    return (cards[0] != 0) + (cards[1] != 0) + (cards[2] != 0) + (cards[3] != 0)


@subroutine
def plus(a: Cards, b: Cards) -> Cards:
    return (
        a[0] | b[0],
        a[1] | a[0] & b[0] | b[1],
        a[2] | a[1] & b[0] | a[0] & b[1] | b[2],
        a[3] | a[2] & b[0] | a[1] & b[1] | a[0] & b[2] | b[3],
    )


@subroutine
def minus(a: Cards, b: Cards) -> Cards:
    return (
        a[0] & ~b[0] | a[1] & ~b[1] | a[2] & ~b[2] | a[3] & ~b[3],
        a[1] & ~b[0] | a[2] & ~b[1] | a[3] & ~b[2],
        a[2] & ~b[0] | a[3] & ~b[1],
        a[3] & ~b[0],
    )
