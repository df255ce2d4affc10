"""The part of a view that every mahjong has, which the shared templates draw."""

from dataclasses import dataclass

from games.core.moves import Action, Option, Seat
from games.core.text import Text, gettext_noop
from games.core.views import View
from games.mahjong.shapes import Meld, melded
from games.mahjong.tiles import COPIES, Counts, Tile, count, direction, without

READY = gettext_noop("Ready, %(live)s unseen:")
SELF_DRAW_ONLY = gettext_noop("Self-draw only, %(live)s unseen:")
RIVER_SIZE = 18
"""This many discards fit in front of a seat. Later ones lie on top of the oldest."""


@dataclass(frozen=True)
class Side:
    """One seat's face-up tiles, and the number of tiles that it holds."""

    seat: Seat
    wind: Tile
    held: int
    melds: tuple[Meld, ...]
    """A meld that lies face down has no tiles."""
    flowers: tuple[Tile, ...]
    discards: tuple[Tile, ...]
    mark: str = ""
    """The seat's name plate shows this word, which is marked for translation."""

    @property
    def wind_name(self) -> Text:
        return direction(self.wind)

    @property
    def discard_layers(self) -> list[tuple[Tile, ...]]:
        starts = range(0, len(self.discards), RIVER_SIZE)
        return [self.discards[start : start + RIVER_SIZE] for start in starts]


@dataclass(frozen=True)
class LastTile:
    """The latest tile put on the table: a discard, or one being added to a pung."""

    seat: Seat
    tile: Tile
    adding: bool
    concealed: bool = False
    """The tile is being added to three that were concealed until now."""


@dataclass(frozen=True, kw_only=True)
class MahjongView(View):
    wall: int
    sides: tuple[Side, ...]
    last: LastTile | None
    hint: Text | None = None
    """This is shown in place of "Your turn"."""
    win_is_optional: bool = False
    """If this is True, an offered win is neither urged on the player nor called for them."""
    answer: Action | None = None
    """This is the seat's own answer in the open claim window. No other seat's is shown."""

    @property
    def melds(self) -> tuple[Meld, ...]:
        assert self.seat is not None
        return self.sides[self.seat].melds

    def after_claim(self, option: Option) -> tuple[list[Tile], tuple[Meld, ...]]:
        """Return the seat's hand and melds after it makes that chow or pung."""
        assert self.last
        rest = without([*self.hand, self.last.tile], option.pieces)
        return rest, (*self.melds, Meld(option.pieces))

    def after_kong(self, tile: Tile) -> tuple[list[Tile], tuple[Meld, ...]]:
        """Return the seat's hand and melds after it makes a kong of that tile, in any way."""
        kong = Meld((tile,) * COPIES, concealed=self.hand.count(tile) == COPIES)
        others = (meld for meld in self.melds if meld.tiles != (tile,) * 3)
        return [held for held in self.hand if held != tile], (*others, kong)

    def unseen(self) -> Counts:
        """Return the live tiles, which are the copies neither face up nor in this hand."""
        seen = list(self.hand)
        for side in self.sides:
            seen += [*side.discards, *melded(side.melds)]
        if self.last and self.last.adding:
            seen.append(self.last.tile)
        return tuple(COPIES - copies for copies in count(seen))
