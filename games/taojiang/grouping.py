"""Grouping tiles into sets and pairs, when kings may stand for any tile."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from games.mahjong.shapes import may_split
from games.mahjong.tiles import INDEX, SUITED, Tile, count, in_order


class Piece(NamedTuple):
    stands_for: Tile
    is_wild: bool = False


Group = tuple[Piece, ...]
Groups = tuple[Group, ...]


def without_wilds(tiles: Sequence[Tile]) -> Group:
    return tuple(map(Piece, in_order(tiles)))


def alike(tile: Tile, real: int, size: int) -> Group:
    return (Piece(tile),) * real + (Piece(tile, True),) * (size - real)


def sets_and_pair(
    tiles: Sequence[Tile], wilds: int, spare: Tile, runs: bool, may_pair: Callable[[Tile], bool]
) -> Groups | None:
    """Return one grouping with the pair last, or None. A group of only kings stands for `spare`.

    Real tiles are always used before kings. That loses nothing, because a king and the tile that it
    stands for could change places.
    """
    if not may_split(tiles, wilds):
        return None
    held = list(count(tiles))

    def search(index: int, wilds: int, pair: Group) -> Groups | None:
        while index < len(SUITED) and not held[index]:
            index += 1
        if index == len(SUITED):
            return (*(alike(spare, 0, 3),) * (wilds // 3), pair or alike(spare, 0, 2))
        for group in groups_from(index, pair):
            real = [INDEX[piece.stands_for] for piece in group if not piece.is_wild]
            if (left := wilds - len(group) + len(real)) < 0:
                continue
            for used in real:
                held[used] -= 1
            rest = search(index, left, group if len(group) == 2 else pair)
            for used in real:
                held[used] += 1
            if rest:
                return rest if len(group) == 2 else (group, *rest)
        return None

    def groups_from(index: int, pair: Group) -> Iterator[Group]:
        tile = SUITED[index]
        yield alike(tile, min(3, held[index]), 3)
        if runs:
            first = index - max(0, index % 9 - 6)
            yield tuple(Piece(SUITED[each], not held[each]) for each in range(first, first + 3))
        if not pair and may_pair(tile):
            yield alike(tile, min(2, held[index]), 2)

    return search(0, wilds, ())


def seven_pairs(tiles: Sequence[Tile], wilds: int, spare: Tile) -> Groups | None:
    groups = []
    for tile in in_order(set(tiles)):
        pairs, odd = divmod(tiles.count(tile), 2)
        groups += [alike(tile, 2, 2)] * pairs + [alike(tile, 1, 2)] * odd
        wilds -= odd
    return None if wilds < 0 else (*groups, *(alike(spare, 0, 2),) * (wilds // 2))
