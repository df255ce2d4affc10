"""The wall: where the dice break it, where the earth tile lies, and taking tiles from it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from random import Random

from games.core.moves import Seat
from games.mahjong.seating import SEATING, seat_at
from games.mahjong.tiles import Tile
from games.mahjong.turns import DEALT_TILES
from games.taojiang.rules import TILE_SET

Dice = tuple[int, int]

STACKS = (14, 13, 14, 13)
"""The wall has this many stacks in front of each seat."""
DEAD_WALL_TILES = 4
KONG_TILES = 3
MAX_KONGS = 16


def roll_dice(rng: Random) -> Dice:
    return rng.randint(1, 6), rng.randint(1, 6)


@dataclass(frozen=True)
class Setup:
    dealer: Seat
    dice: Dice

    @property
    def break_seat(self) -> Seat:
        return seat_at(self.dealer, sum(self.dice) - 1)

    @property
    def skip(self) -> int:
        """Return how many stacks from the right end of `break_seat` the wall is broken."""
        return min(self.dice)

    @property
    def earth_seat(self) -> Seat:
        return SEATING.next_seat(self.break_seat)

    @property
    def earth_stack(self) -> int:
        """Return the earth tile's stack, counting from 1 at the left end of `earth_seat`."""
        return max(self.dice)

    @property
    def earth_index(self) -> int:
        return len(TILE_SET) - 2 * sum(self.dice)

    @property
    def ring(self) -> tuple[tuple[int, ...], ...]:
        """Return the wall index of each stack's top tile, for each seat from its left."""
        return _ring(self.break_seat, self.skip)


@cache
def _ring(break_seat: Seat, skip: int) -> tuple[tuple[int, ...], ...]:
    # The wall is drawn clockwise, from each seat's right to its left and on to the seat before.
    seats = [break_seat, *reversed(SEATING.after(break_seat))]
    stacks = [(seat, place) for seat in seats for place in reversed(range(STACKS[seat]))]
    drawn = stacks[skip:] + stacks[:skip]
    return tuple(
        tuple(2 * drawn.index((seat, place)) for place in range(size))
        for seat, size in enumerate(STACKS)
    )


@dataclass
class Wall:
    places: list[int]
    """This holds the index, in the wall as it was built, of each tile that is left."""
    face_down: list[Tile]
    """These are the tiles that are left, apart from the earth tile."""
    earth: Tile
    earth_place: int

    def __len__(self) -> int:
        return len(self.places)

    @property
    def has_earth(self) -> bool:
        return self.earth_place in self.places

    def take(self, index: int = 0) -> Tile:
        is_past_earth = self.earth_place in self.places[:index]
        if self.places.pop(index) == self.earth_place:
            return self.earth
        return self.face_down.pop(index - is_past_earth)

    def take_for_kong(self, dice: Dice) -> tuple[Tile, ...]:
        first = max(0, len(self) - 2 * sum(dice))
        return tuple(self.take(first) for _ in range(KONG_TILES))


def after_deal(tiles: Sequence[Tile], setup: Setup) -> Wall:
    places, earth = list(range(DEALT_TILES, len(tiles))), setup.earth_index
    return Wall(places, [tiles[place] for place in places if place != earth], tiles[earth], earth)
