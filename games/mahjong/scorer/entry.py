"""A hand as it was entered: reading and writing its parameters, and what makes it impossible."""

import re
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import takewhile

from games.core.inputs import BadInput, folded
from games.core.scorer import MAX_PARAM_LENGTH, Params
from games.core.text import Reason, Refused
from games.core.text import gettext_noop as _
from games.mahjong import spellings
from games.mahjong.shapes import Meld, melded
from games.mahjong.tiles import BONUS, COPIES, FACES, Tile, in_order, name, notation

FULL_HAND = 14
MAX_SETS = 4
MAX_TILES_IN_A_FIELD = 24
"""This is more than any hand with all its flowers, so that a slip can be shown and mended."""

TILE_KEYS = ("hand", "melds", "kongs", "flowers", "king")


class Why(Reason):
    TOO_LONG = _("That is too long. A field takes at most %(most)s characters.")
    TOO_MANY_TO_SHOW = _("That is too many tiles. A field takes at most %(most)s.")
    UNREADABLE = _("“%(word)s” is not a tile. Write tiles as in 123m 456p 789s 11z.")
    AMBIGUOUS = _("In “%(word)s”, %(letter)s could mean two things. Write m, p or s for the suit.")
    NO_SET = _("“%(tiles)s” is not a chow, pung or kong.")
    NO_KONG = _("“%(tiles)s” is not a kong, which is four alike.")
    NO_FLOWER = _("The %(tile)s is not a flower or a season.")
    ONE_KING = _("The king is one tile.")
    NO_KINGS = _("This game has no king.")
    NO_FLOWERS = _("These rules have no flowers. Take out the %(tile)s.")
    NOT_IN_GAME = _("This game has no %(tile)s.")
    FIFTH_COPY = _("There are only four of the %(tile)s, but the hand and its sets hold %(n)s.")
    FLOWER_TWICE = _("There is only one %(tile)s.")
    FIFTH_SET = _("A hand has at most four sets.")
    TOO_MANY = _("Too many tiles: %(n)s, where a hand has 14. Mark any kong as a kong.")
    KONG_NEEDED = _("A win on a kong's replacement needs a kong in the hand.")
    ROBBED_COPY = _("A robbed tile is the last of its four, so the hand cannot hold another.")


@dataclass(frozen=True)
class Entry:
    hand: tuple[Tile, ...] = ()
    """These are the concealed tiles, in the order in which they were entered."""
    melds: tuple[Meld, ...] = ()
    flowers: tuple[Tile, ...] = ()
    king: Tile | None = None
    answers: Mapping[str, str] = field(default_factory=dict)
    mode: str = ""
    """This is the keyboard's mode, or empty for its usual one."""

    @property
    def size(self) -> int:
        """Return the number of tiles, counting a kong as three."""
        return len(self.hand) + 3 * len(self.melds)

    @property
    def tiles(self) -> list[Tile]:
        return [*self.hand, *melded(self.melds)]

    @property
    def kongs(self) -> list[Meld]:
        return [meld for meld in self.melds if meld.is_kong]

    def to_params(self) -> Params:
        params = {
            "hand": notation(self.hand),
            "melds": ".".join(notation(meld.tiles) for meld in self.melds if not meld.concealed),
            "kongs": ".".join(notation(meld.tiles) for meld in self.melds if meld.concealed),
            "flowers": notation(in_order(self.flowers)),
            "king": self.king or "",
            **self.answers,
            "mode": self.mode,
        }
        return {key: value for key, value in params.items() if value}


def read(params: Params, answer_keys: Sequence[str]) -> Entry:
    """Read the parameters in any spelling, or raise `Refused`."""
    given = {key: params.get(key, "") for key in (*TILE_KEYS, *answer_keys, "mode")}
    if any(len(value) > MAX_PARAM_LENGTH for value in given.values()):
        raise Refused(Why.TOO_LONG, most=MAX_PARAM_LENGTH)
    held, flowers, kings = (_tiles(given[key]) for key in ("hand", "flowers", "king"))
    if stray := next((tile for tile in flowers if tile not in BONUS), None):
        raise Refused(Why.NO_FLOWER, tile=name(stray))
    if len(kings) > 1:
        raise Refused(Why.ONE_KING)
    return Entry(
        hand=tuple(tile for tile in held if tile not in BONUS),
        melds=(*_melds(given["kongs"], True), *_melds(given["melds"], False)),
        flowers=(*flowers, *(tile for tile in held if tile in BONUS)),
        king=kings[0] if kings else None,
        answers={key: folded(given[key]) for key in answer_keys if given[key]},
        mode=folded(given["mode"]),
    )


def check(entry: Entry, faces: Collection[Tile], has_king: bool) -> None:
    """Raise `Refused` if no wall of those faces could have given these tiles."""
    if entry.king and not has_king:
        raise Refused(Why.NO_KINGS)
    for tile in (*entry.tiles, *entry.flowers, *filter(None, [entry.king])):
        if tile not in faces:
            raise Refused(Why.NO_FLOWERS if tile in BONUS else Why.NOT_IN_GAME, tile=name(tile))
    for tile, copies in Counter([*entry.tiles, *entry.flowers]).items():
        if tile in BONUS and copies > 1:
            raise Refused(Why.FLOWER_TWICE, tile=name(tile))
        if copies > COPIES:
            raise Refused(Why.FIFTH_COPY, tile=name(tile), n=copies)
    if len(entry.melds) > MAX_SETS:
        raise Refused(Why.FIFTH_SET)
    if entry.size > FULL_HAND:
        raise Refused(Why.TOO_MANY, n=entry.size)


def _tiles(text: str) -> list[Tile]:
    try:
        tiles = spellings.read(text)
    except spellings.Unreadable as error:
        why = Why.AMBIGUOUS if error.ambiguous_letter else Why.UNREADABLE
        raise Refused(why, word=error.word, letter=error.ambiguous_letter) from error
    if unknown := next((tile for tile in tiles if tile not in FACES), None):
        raise Refused(Why.UNREADABLE, word=unknown)
    if len(tiles) > MAX_TILES_IN_A_FIELD:
        raise Refused(Why.TOO_MANY_TO_SHOW, most=MAX_TILES_IN_A_FIELD)
    return tiles


def _melds(text: str, concealed: bool) -> list[Meld]:
    """Read sets that are written one after another, with or without a mark between them."""
    tiles = _tiles(text)
    written = [part for part in re.split(r"[\s,;.、。/|+]+", folded(text)) if part]
    # The marks are trusted first, because 111m 123m and 1111m 234m begin with the same tiles.
    with suppress(BadInput):
        return [Meld.parse(part, concealed) for part in written]
    melds, rest = _leading_sets(tiles, concealed)
    if rest:
        first_suit = takewhile(lambda tile: tile[1] == rest[0][1], rest)
        shown = notation(first_suit if len(rest) > COPIES else rest)
        raise Refused(Why.NO_KONG if concealed else Why.NO_SET, tiles=shown)
    return melds


def _leading_sets(tiles: list[Tile], concealed: bool) -> tuple[list[Meld], list[Tile]]:
    """Split off the sets that use the most tiles from the front, and return the rest too."""
    best: tuple[list[Meld], list[Tile]] = [], tiles
    for size in (3, 4):
        if len(tiles) >= size:
            with suppress(BadInput):
                first = Meld.parse(" ".join(tiles[:size]), concealed)
                later, rest = _leading_sets(tiles[size:], concealed)
                if len(rest) < len(best[1]):
                    best = [first, *later], rest
    return best
