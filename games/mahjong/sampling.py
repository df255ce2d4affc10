"""The parts of `sample_state` that every mahjong shares."""

from collections import Counter
from collections.abc import Iterable

from games.core.moves import Seat
from games.mahjong.claims import Window
from games.mahjong.shapes import melded
from games.mahjong.tiles import Tile, without
from games.mahjong.view import MahjongView


def hidden_tiles(view: MahjongView, tile_set: Iterable[Tile]) -> Counter[Tile]:
    """Return the tiles that the viewer neither holds nor sees in front of a seat."""
    hidden = Counter(tile_set)
    hidden.subtract(view.hand)
    for side in view.sides:
        hidden.subtract([*side.discards, *side.flowers, *melded(side.melds)])
    if view.last and view.last.adding:
        hidden[view.last.tile] -= 1
    return hidden


def own_hand(view: MahjongView) -> list[Tile]:
    """Return the viewer's hand in an order of arrival that gives the same prompt.

    The tile just drawn is last, and the tile that a time-out would discard comes next to it.
    """
    verb, _, default = ((view.prompt and view.prompt.default) or "").partition(" ")
    latest = [default] if verb == "discard" and default != view.drawn else []
    latest += [view.drawn] if view.drawn else []
    return without(view.hand, latest) + latest


def open_window(view: MahjongView, owner: Seat, tile: Tile) -> Window:
    """Return the claim window with the viewer's answer. The other seats have yet to answer."""
    answers = {view.seat: view.answer} if view.seat is not None and view.answer else {}
    return Window(owner, tile, robbing=bool(view.last and view.last.adding), answers=answers)


def last_discard(view: MahjongView) -> tuple[Seat, Tile] | None:
    return (view.last.seat, view.last.tile) if view.last and not view.last.adding else None
