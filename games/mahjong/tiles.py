"""Tiles, their notation and their names."""

from collections.abc import Iterable
from itertools import groupby

from games.core.inputs import BadInput
from games.core.text import Text, gettext_noop
from games.mahjong import spellings

Tile = str
"""A tile is a number and a suit, as in `5m`. Honours are `1z`-`7z`, and bonus tiles `1f`-`8f`."""
Counts = tuple[int, ...]
"""This holds a number of copies for each of `KINDS`."""

SUITS = "mps"
SUITED = tuple(f"{number}{suit}" for suit in SUITS for number in range(1, 10))
WINDS = ("1z", "2z", "3z", "4z")
DRAGONS = ("5z", "6z", "7z")
BONUS = tuple(f"{number}f" for number in range(1, 9))
KINDS = SUITED + WINDS + DRAGONS
FACES = KINDS + BONUS
INDEX = {tile: index for index, tile in enumerate(KINDS)}
SPANS = {"m": slice(0, 9), "p": slice(9, 18), "s": slice(18, 27), "z": slice(27, 34)}
"""This says where each suit, and the honours, lie in `KINDS`."""
ORPHANS = frozenset(tile for tile in KINDS if tile[1] == "z" or tile[0] in "19")
"""The orphans are the terminals and the honours."""
COPIES = 4

_HAND_ORDER = {tile: ("spmzf".index(tile[1]), tile[0]) for tile in FACES}

_NUMERALS = (
    gettext_noop("One"),
    gettext_noop("Two"),
    gettext_noop("Three"),
    gettext_noop("Four"),
    gettext_noop("Five"),
    gettext_noop("Six"),
    gettext_noop("Seven"),
    gettext_noop("Eight"),
    gettext_noop("Nine"),
)
_DIRECTIONS = (
    gettext_noop("East"),
    gettext_noop("South"),
    gettext_noop("West"),
    gettext_noop("North"),
)
_SUIT_NAMES = {
    "m": gettext_noop("%(number)s of Characters"),
    "p": gettext_noop("%(number)s of Dots"),
    "s": gettext_noop("%(number)s of Bamboo"),
}
_OTHER_NAMES = {
    "1z": gettext_noop("East Wind"),
    "2z": gettext_noop("South Wind"),
    "3z": gettext_noop("West Wind"),
    "4z": gettext_noop("North Wind"),
    "5z": gettext_noop("White Dragon"),
    "6z": gettext_noop("Green Dragon"),
    "7z": gettext_noop("Red Dragon"),
    "1f": gettext_noop("Plum"),
    "2f": gettext_noop("Orchid"),
    "3f": gettext_noop("Chrysanthemum"),
    "4f": gettext_noop("Bamboo Flower"),
    "5f": gettext_noop("Spring"),
    "6f": gettext_noop("Summer"),
    "7f": gettext_noop("Autumn"),
    "8f": gettext_noop("Winter"),
}


def parse(text: str) -> list[Tile]:
    """Read `123m55z`, or any other usual spelling, in the order written."""
    tiles = text.split()
    # A stored wall is parsed whenever a room is loaded, so its notation takes a fast path.
    if not all(tile in _HAND_ORDER for tile in tiles):
        tiles = spellings.read(text)
    for tile in tiles:
        if tile not in _HAND_ORDER:
            raise BadInput(f"there is no tile {tile}")
    return tiles


def notation(tiles: Iterable[Tile]) -> str:
    return "".join(
        "".join(tile[0] for tile in group) + suit
        for suit, group in groupby(tiles, key=lambda tile: tile[1])
    )


def in_order(tiles: Iterable[Tile]) -> tuple[Tile, ...]:
    """Return the tiles sorted as bamboo, dots, characters, honours and bonus tiles."""
    return tuple(sorted(tiles, key=_HAND_ORDER.__getitem__))


def count(tiles: Iterable[Tile]) -> Counts:
    counts = [0] * len(KINDS)
    for tile in tiles:
        counts[INDEX[tile]] += 1
    return tuple(counts)


def without(tiles: Iterable[Tile], taken: Iterable[Tile]) -> list[Tile]:
    """Return the tiles less one copy of each that is taken. A missing tile raises ValueError."""
    left = list(tiles)
    for tile in taken:
        left.remove(tile)
    return left


def run_from(tile: Tile) -> tuple[Tile, ...] | None:
    """Return the run of three that starts at this tile, if there is one."""
    if tile[1] not in SUITS or tile[0] > "7":
        return None
    return KINDS[INDEX[tile] : INDEX[tile] + 3]


def direction(wind: Tile) -> Text:
    """Return a wind's name as it is used for a seat or a round."""
    return Text(_DIRECTIONS[WINDS.index(wind)])


def name(tile: Tile) -> Text:
    if tile[1] in SUITS:
        return Text(_SUIT_NAMES[tile[1]], number=Text(_NUMERALS[int(tile[0]) - 1]))
    return Text(_OTHER_NAMES[tile])
