"""Which discard leaves a hand nearest to complete, and how many live tiles then improve it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from games.mahjong.tiles import INDEX, Counts, Tile, count, in_order

Lacking = Callable[[Counts], int]
"""How many tiles some concealed tiles lack, for whatever hand is aimed at."""


@dataclass(frozen=True)
class Prospect:
    """A hand after one discard."""

    discard: Tile
    lacking: int
    live: int


def changed(held: Counts, index: int, by: int) -> Counts:
    return (*held[:index], held[index] + by, *held[index + 1 :])


def live_tiles(held: Counts, lacking: Lacking, unseen: Counts) -> int:
    """How many unseen tiles would bring the hand nearer."""
    now = lacking(held)
    return sum(
        copies
        for index, copies in enumerate(unseen)
        if copies and lacking(changed(held, index, 1)) < now
    )


def nearest_discards(
    hand: Sequence[Tile], lacking: Lacking, unseen: Counts, among: Sequence[Tile] = ()
) -> list[Prospect]:
    """The discards that leave the hand nearest, in the hand's order. `among` limits the choice."""
    held = count(hand)
    left = {tile: changed(held, INDEX[tile], -1) for tile in in_order(set(among or hand))}
    distances = {tile: lacking(rest) for tile, rest in left.items()}
    fewest = min(distances.values())
    return [
        Prospect(tile, fewest, live_tiles(rest, lacking, unseen))
        for tile, rest in left.items()
        if distances[tile] == fewest
    ]
