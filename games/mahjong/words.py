"""The wording of moves, seats, live tiles and chances in the coach's sentences."""

from collections.abc import Sequence

from games.core.moves import Action, Seat
from games.core.text import Text
from games.core.text import gettext_noop as _
from games.core.text import listed as listed
from games.mahjong.claims import PASS
from games.mahjong.tiles import INDEX, Counts, Tile, in_order, name, parse
from games.mahjong.view import MahjongView

MAX_NAMED_KINDS = 4

SUITS = {"m": Text(_("Characters")), "p": Text(_("Dots")), "s": Text(_("Bamboo"))}
_RUNS = {
    "m": _("%(numbers)s of Characters"),
    "p": _("%(numbers)s of Dots"),
    "s": _("%(numbers)s of Bamboo"),
}
_MOVES = {
    "discard": _("discard the %(tile)s"),
    "chow": _("chow %(tile)s"),
    "pung": _("pung the %(tile)s"),
    "kong": _("kong the %(tile)s"),
    "win": _("take the win"),
    PASS: _("let it pass"),
}


def move_name(view: MahjongView, action: Action) -> Text:
    """Return the name of a move, worded to follow "to" or to stand on a button."""
    verb, _space, argument = action.partition(" ")
    tiles = parse(argument) or ([view.last.tile] if view.last else [])
    if verb in ("win", PASS):
        return Text(_MOVES[verb])
    if verb == "chow":
        run = Text(_RUNS[tiles[0][1]], numbers="-".join(tile[0] for tile in tiles))
        return Text(_MOVES[verb], tile=run)
    return Text(_MOVES[verb], tile=name(tiles[0]))


def seat_name(view: MahjongView, seat: Seat) -> Text:
    """Return a seat's name, which is the wind at its side of the compass."""
    return Text(_("%(wind)s seat"), wind=view.sides[seat].wind_name)


def live_tiles(tiles: Sequence[Tile], unseen: Counts) -> Text:
    """Return how many copies of these kinds are unseen, naming the kinds if they are few."""
    kinds = [tile for tile in in_order(set(tiles)) if unseen[INDEX[tile]]]
    copies = sum(unseen[INDEX[tile]] for tile in kinds)
    if not kinds:
        return Text(_("no live tile"))
    if len(kinds) > MAX_NAMED_KINDS:
        return Text(_("%(n)s live tiles of %(kinds)s kinds"), n=copies, kinds=len(kinds))
    words = _("one live tile (%(tiles)s)") if copies == 1 else _("%(n)s live tiles (%(tiles)s)")
    return Text(words, n=copies, tiles=listed([name(tile) for tile in kinds]))


def percent(chance: float) -> str:
    """Return a percentage to follow "about". A small chance is never rounded to zero."""
    return f"{max(chance, 0.001):.1%}" if 0 < chance < 0.005 else f"{chance:.0%}"
