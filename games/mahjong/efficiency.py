"""Tile efficiency: which discards leave a hand nearest, and how many live tiles then improve it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from games.mahjong.tiles import INDEX, Counts, Tile, count, in_order

Lacking = Callable[[Counts], int]
"""This returns how many tiles some concealed tiles lack for the hand that is aimed at."""


@dataclass(frozen=True)
class DiscardOutcome:
    """A hand after one discard."""

    discard: Tile
    lacking: int
    live: int


def add_copies(held: Counts, index: int, by: int) -> Counts:
    return (*held[:index], held[index] + by, *held[index + 1 :])


def live_tiles(held: Counts, lacking: Lacking, unseen: Counts) -> int:
    """Return how many unseen tiles would bring the hand nearer."""
    now = lacking(held)
    return sum(
        copies
        for index, copies in enumerate(unseen)
        if copies and lacking(add_copies(held, index, 1)) < now
    )


def nearest_discards(
    hand: Sequence[Tile], lacking: Lacking, unseen: Counts, among: Sequence[Tile] = ()
) -> list[DiscardOutcome]:
    """Return the discards that leave the hand nearest, in order. `among` limits the choice."""
    held = count(hand)
    left = {tile: add_copies(held, INDEX[tile], -1) for tile in in_order(set(among or hand))}
    distances = {tile: lacking(rest) for tile, rest in left.items()}
    fewest = min(distances.values())
    return [
        DiscardOutcome(tile, fewest, live_tiles(rest, lacking, unseen))
        for tile, rest in left.items()
        if distances[tile] == fewest
    ]
