"""Listing the ways to pick pieces from a hand that may hold several copies of a piece."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from games.core.moves import Face


def selections(hand: Iterable[Face], size: int) -> Iterator[tuple[Face, ...]]:
    """Yield each distinct choice of `size` pieces once, lazily and in the hand's order."""
    copies = list(Counter(hand).items())
    return _selections(copies, size, sum(count for _, count in copies))


def _selections(
    copies: Sequence[tuple[Face, int]], size: int, available: int
) -> Iterator[tuple[Face, ...]]:
    if size == 0:
        yield ()
    elif size <= available:
        face, count = copies[0]
        for taken in range(min(count, size), -1, -1):
            for rest in _selections(copies[1:], size - taken, available - count):
                yield (face,) * taken + rest
