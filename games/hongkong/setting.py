"""How a hand is won, and all else beside its concealed tiles that its score depends on."""

from dataclasses import dataclass
from enum import StrEnum

from games.hongkong.rules import Rules
from games.mahjong.shapes import Meld
from games.mahjong.tiles import BONUS, WINDS, Tile

SERIES = (BONUS[:4], BONUS[4:])
"""These are the four flowers and the four seasons, each in the order of the seat winds."""


class By(StrEnum):
    """The source of the winning tile. Only Old Style has the last two."""

    DISCARD = "discard"
    ROBBED_KONG = "robbed_kong"
    SELF_DRAW = "self_draw"
    KONG_REPLACEMENT = "kong_replacement"
    KONG_ON_KONG = "kong_on_kong"
    FLOWERS = "flowers"

    @property
    def is_drawn(self) -> bool:
        return self not in (By.DISCARD, By.ROBBED_KONG)

    @property
    def is_replacement(self) -> bool:
        return self in (By.KONG_REPLACEMENT, By.KONG_ON_KONG)


def ways_to_win(rules: Rules) -> list[By]:
    """Return the members of `By` that the book in force has."""
    return [by for by in By if rules.is_old_style or by not in (By.KONG_ON_KONG, By.FLOWERS)]


@dataclass(frozen=True)
class Setting:
    """Everything that affects a score, apart from the concealed tiles and the way of winning."""

    rules: Rules
    melds: tuple[Meld, ...]
    flowers: tuple[Tile, ...]
    seat_wind: Tile
    round_wind: Tile
    last_tile: bool = False
    """The wall is empty at the moment of the win."""
    first_turn: bool = False
    """The win is on the dealer's dealt hand or first discard, before any kong."""

    @property
    def is_concealed(self) -> bool:
        return all(meld.concealed and self.rules.concealed_kong_ok for meld in self.melds)

    @property
    def seat_flowers(self) -> int:
        return sum(
            WINDS[(int(tile[0]) - 1) % len(WINDS)] == self.seat_wind for tile in self.flowers
        )

    @property
    def flower_sets(self) -> int:
        return sum(set(series) <= set(self.flowers) for series in SERIES)
