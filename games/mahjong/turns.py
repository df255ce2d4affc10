"""Dealing, checks on a seat's own tiles, and the reasons for refusing a move."""

from collections.abc import Sequence
from itertools import islice

from games.core.moves import Option, Seat
from games.core.text import Reason, Refused, gettext_noop
from games.mahjong.seating import SEATING, SEATS
from games.mahjong.shapes import Meld
from games.mahjong.tiles import FACES, Tile, in_order, name

DEALT_TILES = 53
DISCARDS = {tile: Option(f"discard {tile}", (tile,)) for tile in FACES}


class Why(Reason):
    UNKNOWN = gettext_noop("That is not a move in this game.")
    NOT_YOUR_TURN = gettext_noop("It is not your turn.")
    ONE_TILE = gettext_noop("Choose one tile.")
    NOT_HELD = gettext_noop("You do not hold the %(tile)s.")
    NO_KONG = gettext_noop("A kong needs four alike, or the fourth tile of your own pung.")
    WALL_EMPTY = gettext_noop("No kong now: the wall has no tile to replace it.")
    INCOMPLETE = gettext_noop("Your hand is not complete.")
    DRAW_FIRST = gettext_noop("After a chow or pung you cannot win until you draw.")
    TOO_FEW_FAN = gettext_noop(
        "The %(tile)s completes your hand for %(fan)s fan, but this table needs %(least)s."
    )
    NEXT_SEAT_ONLY = gettext_noop("Only the next player may chow.")
    ROB_TO_WIN = gettext_noop("A tile added to a pung can be taken only to win.")
    CANNOT_CLAIM = gettext_noop("Your tiles do not make that set with the %(tile)s.")


def dealt_hands(tiles: Sequence[Tile], dealer: Seat) -> list[list[Tile]]:
    """Deal from the wall's front: four each three times, one each, and one more to the dealer."""
    hands: list[list[Tile]] = [[] for _ in SEATS]
    order, wall = [dealer, *SEATING.after(dealer)], iter(tiles)
    for size, seats in ((4, order * 3), (1, [*order, dealer])):
        for seat in seats:
            hands[seat] += islice(wall, size)
    return hands


def held_tile(hand: Sequence[Tile], selection: Sequence[str]) -> Tile:
    """Return the one tile that a selection names, which must be in the hand."""
    if len(selection) != 1 or selection[0] not in FACES:
        raise Refused(Why.ONE_TILE)
    if selection[0] not in hand:
        raise Refused(Why.NOT_HELD, tile=name(selection[0]))
    return selection[0]


def kong_candidates(hand: Sequence[Tile], melds: Sequence[Meld]) -> list[Tile]:
    """Return the tiles that are held four times, or held once beside the seat's own pung."""
    return [t for t in in_order(set(hand)) if hand.count(t) == 4 or Meld((t,) * 3) in melds]
