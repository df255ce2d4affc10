"""The keyboard, and what each tap on it or on the hand does to the entered tiles."""

from collections.abc import Collection
from dataclasses import replace

from games.core.scorer import Choice, Keyboard
from games.core.text import Reason, Refused, Text
from games.core.text import gettext_noop as _
from games.mahjong.scorer.entry import FULL_HAND, MAX_SETS, Entry
from games.mahjong.scorer.entry import Why as Impossible
from games.mahjong.shapes import Meld
from games.mahjong.tiles import BONUS, FACES, Tile, name, notation, run_from

TILE, KING = "tile", "king"

MAX_TAPPED = FULL_HAND + 2
"""A tile or two too many are kept and explained, so that the player picks which to take out."""

_LABELS = {
    TILE: _("Tile"),
    "chow": _("Chow"),
    "pung": _("Pung"),
    "kong": _("Open kong"),
    "concealed": _("Concealed kong"),
    KING: _("King tile"),
}
_HINTS = {
    "chow": _("Tap the lowest tile of the chow."),
    "pung": _("Tap the tile of the pung."),
    "kong": _("Tap the tile of the kong."),
    "concealed": _("Tap the tile of the kong."),
    KING: _("Tap the king, which is the tile after the one turned up."),
}


class Why(Reason):
    NO_CHOW = _("The %(tile)s cannot be in a chow.")
    FULL = _("The hand is full. Tap one of its tiles to take it out.")


def keyboard(entry: Entry, faces: Collection[Tile], has_king: bool) -> Keyboard:
    rows = (tuple(t for t in FACES if t[1] == suit and t in faces) for suit in "mpszf")
    mode = _mode(entry, has_king)
    modes = tuple(
        Choice(key, Text(label), (entry.king,) if key == KING and entry.king else ())
        for key, label in _LABELS.items()
        if has_king or key != KING
    )
    hint = Text(_HINTS[mode]) if mode in _HINTS else None
    return Keyboard(tuple(filter(None, rows)), modes, mode, hint, entry.flowers)


def removal(meld: Meld) -> str:
    return f"remove {notation(meld.tiles)}"


def edit(entry: Entry, verb: str, argument: str, has_king: bool) -> Entry:
    """Return the entry after one tap. A tap on something that has gone changes nothing."""
    if verb == "mode" and argument in _LABELS:
        return replace(entry, mode=argument if has_king or argument != KING else "")
    if verb in ("key", "add") and argument in FACES:
        return _enter(entry, argument, _mode(entry, has_king) if verb == "key" else TILE)
    if verb == "remove":
        return _remove(entry, argument)
    if verb == "back" and entry.hand:
        return _remove(entry, entry.hand[-1])
    if verb == "back" and entry.melds:
        return replace(entry, melds=entry.melds[:-1])
    return entry


def _mode(entry: Entry, has_king: bool) -> str:
    if entry.mode in _LABELS and (has_king or entry.mode != KING):
        return entry.mode
    return KING if has_king and not entry.king else TILE


def _enter(entry: Entry, tile: Tile, mode: str) -> Entry:
    if tile in BONUS:
        if tile in entry.flowers:
            return _remove(entry, tile)
        return replace(entry, flowers=(*entry.flowers, tile))
    if mode == KING:
        return replace(entry, king=tile, mode="")
    if mode == TILE:
        if len(entry.hand) >= MAX_TAPPED:
            raise Refused(Why.FULL)
        # Someone who chose to enter tiles before the king goes on until the hand is full.
        stays = entry.mode == TILE and not entry.king and entry.size + 1 < FULL_HAND
        return replace(entry, hand=(*entry.hand, tile), mode=TILE if stays else "")
    if len(entry.melds) >= MAX_SETS:
        raise Refused(Impossible.FIFTH_SET)
    return replace(entry, melds=(*entry.melds, _meld(tile, mode)), mode="")


def _meld(tile: Tile, mode: str) -> Meld:
    if mode != "chow":
        return Meld((tile,) * (3 if mode == "pung" else 4), mode == "concealed")
    # An eight or a nine begins no run, so it can only mean the last one.
    if not (run := run_from(min(tile[0], "7") + tile[1])):
        raise Refused(Why.NO_CHOW, tile=name(tile))
    return Meld(run)


def _remove(entry: Entry, written: str) -> Entry:
    for place, meld in enumerate(entry.melds):
        if notation(meld.tiles) == written:
            return replace(entry, melds=entry.melds[:place] + entry.melds[place + 1 :])
    return replace(
        entry,
        hand=_without_last(entry.hand, written),
        flowers=_without_last(entry.flowers, written),
    )


def _without_last(tiles: tuple[Tile, ...], tile: str) -> tuple[Tile, ...]:
    if tile not in tiles:
        return tiles
    place = len(tiles) - 1 - tiles[::-1].index(tile)
    return tiles[:place] + tiles[place + 1 :]
