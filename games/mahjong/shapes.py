"""Melds, and the ways to split concealed tiles into sets and a pair."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Self

from games.core.inputs import BadInput
from games.mahjong.seating import Neighbour
from games.mahjong.tiles import INDEX, Tile, in_order, parse, run_from, without

Group = tuple[Tile, ...]
"""A group is a pair, a run, or three or four alike, with its tiles in order."""


@dataclass(frozen=True)
class Meld:
    """A declared set."""

    tiles: Group
    concealed: bool = False
    """This is True for a kong that was made from four held tiles."""
    giver: Neighbour | None = field(default=None, compare=False)
    """This player's discard made the set. It is the same set whoever fed it, so comparisons
    ignore this.
    """

    @classmethod
    def parse(cls, text: str, concealed: bool = False) -> Self:
        tiles = in_order(parse(text))
        alike = len(set(tiles)) == 1 and tiles[0] in INDEX
        if concealed and not (alike and len(tiles) == 4):
            raise BadInput(f"{text[:40]!r} is not a kong")
        if not (len(tiles) in (3, 4) and (alike or tiles == run_from(tiles[0]))):
            raise BadInput(f"{text[:40]!r} is not a chow, pung or kong")
        return cls(tiles, concealed)

    @property
    def is_kong(self) -> bool:
        return len(self.tiles) == 4


def melded(melds: Iterable[Meld]) -> list[Tile]:
    return [tile for meld in melds for tile in meld.tiles]


def add_to_pung(melds: list[Meld], tile: Tile, concealed: bool = False) -> None:
    """Turn the pung of this tile into a kong, which keeps its place and its giver."""
    index = melds.index(Meld((tile,) * 3, concealed))
    melds[index] = Meld((tile,) * 4, concealed, giver=melds[index].giver)


def is_run(group: Group) -> bool:
    return group[0] != group[1]


def runs_with(hand: Sequence[Tile], tile: Tile) -> list[Group]:
    """Return the runs that a tile would make with two tiles from the hand."""
    starts = (f"{int(tile[0]) - back}{tile[1]}" for back in (2, 1, 0))
    runs = (run_from(start) for start in starts if start in INDEX)
    return [run for run in runs if run and all(other in hand for other in run if other != tile)]


def may_split(tiles: Iterable[Tile], wilds: int = 0) -> bool:
    """Return False if the suits' tile counts alone show that no sets and pair can be made."""
    letters = "".join(tiles)
    short = [-letters.count(suit) % 3 for suit in "mpsz"]
    # The suit with the pair needs one tile fewer. If no suit is short, the pair needs two wild
    # tiles.
    return (sum(short) - 1 if any(short) else 2) <= wilds


def sets_and_pair(hand: Sequence[Tile]) -> Iterator[tuple[tuple[Group, ...], Group]]:
    """Yield every way to split the tiles into sets of three and one pair."""
    if not may_split(hand):
        return
    tiles = in_order(hand)
    for tile in dict.fromkeys(tiles):
        if tiles.count(tile) >= 2:
            pair = (tile, tile)
            for sets in _sets(without(tiles, pair)):
                yield sets, pair


def _sets(tiles: list[Tile]) -> Iterator[tuple[Group, ...]]:
    if not tiles:
        yield ()
        return
    # The lowest tile must begin a set, so there are only two to try.
    lowest = tiles[0]
    for group in ((lowest,) * 3, run_from(lowest)):
        if group and all(tiles.count(tile) >= group.count(tile) for tile in group):
            for rest in _sets(without(tiles, group)):
                yield (group, *rest)
