"""Reading tiles and seats from a `judge` line."""

from collections import Counter
from collections.abc import Sequence

from games.core.inputs import BadInput, Json, read, read_list, read_pieces, within
from games.core.moves import Seat
from games.mahjong.seating import SEATS
from games.mahjong.shapes import Meld, melded
from games.mahjong.tiles import BONUS, COPIES, Tile, parse


def hand_and_melds(ask: Json, size: int) -> tuple[list[Tile], tuple[Meld, ...]]:
    hand = playing_tiles(read_pieces(ask, "hand"), "hand")
    melds = (
        *(Meld.parse(text) for text in read_list(ask, "melds", str, [])),
        *(Meld.parse(text, True) for text in read_list(ask, "concealed_kongs", str, [])),
    )
    if len(melds) > 4:
        raise BadInput("at most four sets can be declared")
    if len(hand) != (wanted := size - 3 * len(melds)):
        raise BadInput(f"hand must be {wanted} tiles beside {len(melds)} sets, not {len(hand)}")
    check_copies(hand + melded(melds))
    return hand, melds


def playing_tiles(text: str, name: str) -> list[Tile]:
    tiles = parse(text)
    if set(tiles) & set(BONUS):
        raise BadInput(f"{name} cannot hold a bonus tile")
    return tiles


def one_tile(ask: Json, key: str) -> Tile:
    tiles = playing_tiles(read(ask, key, str), key)
    if len(tiles) != 1:
        raise BadInput(f"{key} must be one tile")
    return tiles[0]


def check_copies(tiles: Sequence[Tile]) -> None:
    extra = [tile for tile, n in Counter(tiles).items() if n > (1 if tile in BONUS else COPIES)]
    if extra:
        raise BadInput(f"too many copies of {', '.join(extra)}")


def read_seat(data: Json, key: str) -> Seat:
    return within(read(data, key, int), SEATS, key)
