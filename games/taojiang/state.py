"""A hand in play."""

from dataclasses import dataclass, field
from enum import StrEnum

from games.core.moves import Seat
from games.core.text import Reason, Text
from games.mahjong.claims import Window
from games.mahjong.seating import SEATS
from games.mahjong.shapes import Meld
from games.mahjong.tiles import COPIES, Tile
from games.taojiang.rules import Rules, king_of
from games.taojiang.scoring import By, Score, Setting
from games.taojiang.wall import Dice, Setup, Wall

Sheet = tuple[tuple[int, ...], ...]
"""The score sheet has a row for each earlier hand of the match, with each seat's change."""


class Phase(StrEnum):
    DICE = "dice"
    EARTH = "earth"
    READY = "ready"
    """The earth tile has been shown, and a seat may still declare."""
    TURN = "turn"
    CLAIM = "claim"
    """The seats may claim a discard, or rob the fourth tile of a kong."""
    KONG_DICE = "kong_dice"
    KONG_TILES = "kong_tiles"
    BIRD = "bird"
    OVER = "over"


@dataclass(frozen=True)
class Win:
    seat: Seat
    tile: Tile
    by: By
    payer: Seat | None
    score: Score


@dataclass(frozen=True)
class FalseWin:
    seat: Seat
    tile: Tile
    worth: int
    why: str


@dataclass(frozen=True)
class Note:
    reason: Reason
    text: Text


@dataclass
class State:
    rules: Rules
    setup: Setup
    sheet: Sheet
    wall: Wall
    hands: list[list[Tile]]
    """Each hand is in order of arrival, so a tile just drawn is the last."""
    kong_dice: list[Dice]
    """The dice for kongs are rolled in advance, and the next throw is first."""
    turn: Seat
    phase: Phase = Phase.DICE
    step: int = 0
    melds: list[list[Meld]] = field(default_factory=lambda: [[] for _ in SEATS])
    face_down: list[list[Tile]] = field(default_factory=lambda: [[] for _ in SEATS])
    """These are the tiles of each seat's concealed kongs."""
    discards: list[list[Tile]] = field(default_factory=lambda: [[] for _ in SEATS])
    drew: By | None = By.DEAL
    """This says how the seat in turn got its last tile. It is None after a chow or pung."""
    have_drawn: set[Seat] = field(default_factory=set)
    declared: set[Seat] = field(default_factory=set)
    declined: set[Seat] = field(default_factory=set)
    locked: set[Seat] = field(default_factory=set)
    playing_on: set[Seat] = field(default_factory=set)
    """These seats have chosen to keep three earth tiles for a complete hand."""
    window: Window | None = None
    barred: Seat | None = None
    """This seat discarded the tile of the kong being made, so it may not rob the kong."""
    last: tuple[Seat, Tile] | None = None
    """This is the latest discard, until it is claimed."""
    thrown: Dice | None = None
    """This is the throw of the dice for the kong being made."""
    kong_tiles: tuple[Tile, ...] = ()
    notes: dict[Seat, Note] = field(default_factory=dict)
    """A note says why a seat could not win or kong. It lasts until the seat's next discard."""
    win: Win | None = None
    bird: Tile | None = None
    false_win: FalseWin | None = None
    earth_holder: Seat | None = None
    """This seat was seen to draw the earth tile, and has shown no tile of that face since."""
    drew_earth: bool = False
    """This says whether the latest draw was the earth tile."""

    @property
    def king(self) -> Tile:
        return king_of(self.wall.earth)

    def all_melds(self, seat: Seat) -> tuple[Meld, ...]:
        down = self.face_down[seat]
        kongs = (Meld(tuple(down[n : n + COPIES]), True) for n in range(0, len(down), COPIES))
        return (*self.melds[seat], *kongs)

    def setting(self, seat: Seat) -> Setting:
        return Setting(self.rules, self.wall.earth, self.all_melds(seat), seat in self.declared)
