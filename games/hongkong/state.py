"""A hand in play."""

from dataclasses import dataclass, field

from games.core.moves import Seat
from games.core.text import Text
from games.hongkong.rules import Rules
from games.hongkong.scoring import By, Score
from games.hongkong.standing import NO_GAINS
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
    also: tuple[Win, ...] = ()
    """These are the later winners on the same tile, in turn order."""
    bumped: tuple[Seat, ...] = ()
    """These seats could have won on the same tile, but come after the winner."""
    first_turn: bool = False
    """This lasts until a kong is declared or the dealer's first discard is let go or claimed."""
    flower_offer: bool = False
    """The seat in turn is choosing whether to win with its bonus tiles."""
    kong_from: Seat | None = None
    """This seat fed the claimed kong whose replacement the seat in turn has just drawn."""
    passed: list[list[Tile]] = field(default_factory=lambda: [[] for _ in SEATS])
    """These are the tiles on which each seat has passed a win since its last discard."""
    dealer_run: int = 0
    gains: tuple[int, ...] = NO_GAINS
    """Like `dealer_run`, this is the match's `Standing` before the hand."""

    @property
    def wins(self) -> tuple[Win, ...]:
        return (self.win, *self.also) if self.win else ()

    @property
    def is_declaring_concealed_kong(self) -> bool:
        """While a concealed kong can be robbed, three tiles are down and the fourth is on offer."""
        window = self.window
        if not (window and window.robbing):
            return False
        return Meld((window.tile,) * 3, concealed=True) in self.melds[window.owner]

    @property
    def kongs(self) -> list[Seat]:
        return [seat for seat in SEATS for meld in self.melds[seat] if meld.is_kong]
