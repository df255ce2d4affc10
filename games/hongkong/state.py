"""A hand in play."""

from dataclasses import dataclass, field

from games.core.moves import Seat
from games.core.text import Text
from games.hongkong.rules import Rules
from games.hongkong.scoring import By, Score
from games.mahjong.claims import Window
from games.mahjong.seating import SEATS
from games.mahjong.shapes import Meld
from games.mahjong.tiles import Tile


@dataclass(frozen=True)
class Win:
    seat: Seat
    tile: Tile
    by: By
    payer: Seat | None
    score: Score


@dataclass
class State:
    rules: Rules
    dealer: Seat
    round_wind: Tile
    wall: list[Tile]
    hands: list[list[Tile]]
    """Each hand is in order of arrival, so a tile just drawn is the last."""
    turn: Seat
    melds: list[list[Meld]] = field(default_factory=lambda: [[] for _ in SEATS])
    flowers: list[list[Tile]] = field(default_factory=lambda: [[] for _ in SEATS])
    discards: list[list[Tile]] = field(default_factory=lambda: [[] for _ in SEATS])
    drew: By | None = By.SELF_DRAW
    """This says how the seat in turn got its last tile. It is None after a chow or pung."""
    window: Window | None = None
    last: tuple[Seat, Tile] | None = None
    """This is the latest discard, until it is claimed."""
    notes: dict[Seat, Text] = field(default_factory=dict)
    """A note says why a seat could not win. It lasts until the seat's next discard."""
    step: int = 0
    over: bool = False
    win: Win | None = None

    @property
    def kongs(self) -> list[Seat]:
        return [seat for seat in SEATS for meld in self.melds[seat] if meld.is_kong]
