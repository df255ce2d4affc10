"""What every mahjong shows, and so what the shared fragments draw."""

from dataclasses import dataclass

from games.core.moves import Seat
from games.core.text import Text, gettext_noop
from games.core.views import View
from games.mahjong.shapes import Meld, melded
from games.mahjong.tiles import COPIES, Counts, Tile, count, direction

READY = gettext_noop("Ready, %(live)s unseen:")
SELF_DRAW_ONLY = gettext_noop("Self-draw only, %(live)s unseen:")


@dataclass(frozen=True)
class Side:
    """What lies face up before one seat, and how many tiles it holds."""

    seat: Seat
    wind: Tile
    held: int
    melds: tuple[Meld, ...]
    """One that lies face down has no tiles."""
    flowers: tuple[Tile, ...]
    discards: tuple[Tile, ...]
    mark: str = ""
    """A marked word for its plate."""

    @property
    def wind_name(self) -> Text:
        return direction(self.wind)


@dataclass(frozen=True)
class Shown:
    """The latest tile put on the table: a discard, or one being added to a pung."""

    seat: Seat
    tile: Tile
    adding: bool


@dataclass(frozen=True, kw_only=True)
class MahjongView(View):
    wall: int
    sides: tuple[Side, ...]
    last: Shown | None
    hint: Text | None = None
    """Said in the place of "Your turn"."""
    win_is_optional: bool = False
    """Whether Win, though offered, is not to be urged on the player, or called for them."""

    @property
    def melds(self) -> tuple[Meld, ...]:
        assert self.seat is not None
        return self.sides[self.seat].melds

    def unseen(self) -> Counts:
        """The live tiles: copies that are neither face up nor in this hand."""
        seen = list(self.hand)
        for side in self.sides:
            seen += [*side.discards, *melded(side.melds)]
        if self.last and self.last.adding:
            seen.append(self.last.tile)
        return tuple(COPIES - copies for copies in count(seen))
