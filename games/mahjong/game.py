"""The part of the `Game` interface that is the same in every mahjong."""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random
from typing import TypeVar

from games.core.game import Game, RulesT, StateT
from games.core.inputs import BadInput, Json, read, within
from games.core.moves import Action
from games.core.text import Text
from games.core.themes import Theme
from games.core.views import Pile
from games.mahjong import tiles
from games.mahjong.claims import Window
from games.mahjong.shapes import Meld, melded
from games.mahjong.tiles import Tile
from games.mahjong.view import MahjongView

ViewT = TypeVar("ViewT", bound=MahjongView)

EARLY_DISCARDS = 5


class MahjongGame(Game[RulesT, StateT, ViewT]):
    tile_set: tuple[Tile, ...]
    """This lists every tile of the wall, with all its copies."""

    def piece_name(self, face: Tile) -> Text:
        return tiles.name(face)

    def legal_actions(self, view: ViewT) -> Iterator[Action]:
        # A mahjong prompt lists every discard, so no selection needs to be tried.
        return iter(view.prompt.actions if view.prompt else ())

    def theme(self, view: ViewT) -> Theme:
        if view.prompt and view.prompt.select and view.seat is not None:
            is_late = len(view.sides[view.seat].discards) >= EARLY_DISCARDS
            return Theme.LATE_DISCARD if is_late else Theme.DISCARD
        return Theme.CLAIM if view.claiming else Theme.OTHER

    def _tiles_in_play(self, rules: RulesT) -> tuple[Tile, ...]:
        """Return the wall's tiles under switches that may leave some of `tile_set` out."""
        return self.tile_set

    def _shuffled_deal(self, rules: RulesT, standing: Json, rng: Random) -> Json:
        """Return the keys that every mahjong's deal has."""
        in_play = self._tiles_in_play(rules)
        wall = " ".join(rng.sample(in_play, len(in_play)))
        return {"revision": self.revision, "rules": rules.to_json(), **standing, "wall": wall}

    def _read_wall(self, deal: Json, rules: RulesT | None = None) -> list[Tile]:
        """Return a deal's wall, after checking the deal's revision and the wall's tiles."""
        within(read(deal, "revision", int), range(1, self.revision + 1), "revision")
        wall = tiles.parse(read(deal, "wall", str))
        in_play = self._tiles_in_play(rules) if rules else self.tile_set
        if Counter(wall) != Counter(in_play):
            raise BadInput(f"wall must be the {len(in_play)} tiles")
        return wall


def played_tiles(
    window: Window | None, discards: Sequence[list[Tile]], melds: Sequence[list[Meld]]
) -> list[Tile]:
    """Return the discards, the melds' tiles, and any tile that is being added to a pung."""
    played = [window.tile] if window and window.robbing else []
    for seat_discards, seat_melds in zip(discards, melds, strict=True):
        played += seat_discards + melded(seat_melds)
    return played


def private_piles(by_seat: Sequence[list[Tile]]) -> list[Pile]:
    """Return a pile for each seat, which only that seat sees."""
    return [Pile(held, frozenset({seat})) for seat, held in enumerate(by_seat)]
