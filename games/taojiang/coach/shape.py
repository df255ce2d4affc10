"""How a hand stands, in words: how near it is, to what, and on which tiles."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from games.core.text import Text
from games.core.text import gettext_noop as _
from games.mahjong import words
from games.mahjong.tiles import SUITED, Counts, Tile
from games.taojiang.bots.expert.hands import Array, Hands
from games.taojiang.bots.expert.needs import AIMS, Needs

WITHIN_REACH = 4
"""The most tiles that a big pattern may lack and still be worth naming."""
NAMES = {
    "plain": Text(_("a plain win")),
    "all_pungs": Text(_("all pungs")),
    "full_flush": Text(_("a full flush")),
    "seven_pairs": Text(_("seven pairs")),
    "all_eyes": Text(_("all eyes")),
}


@dataclass(frozen=True)
class Shape:
    distances: dict[str, int]
    """The tiles lacking for each pattern."""
    helps: list[Tile]
    on_discard: list[Tile]
    unseen: Counts

    @property
    def lacking(self) -> int:
        return min(self.distances.values())

    @property
    def live(self) -> int:
        return self._copies(self.helps)

    @property
    def within_reach(self) -> list[str]:
        """The big patterns that are at most one tile further off than the nearest hand."""
        most = min(self.lacking + 1, WITHIN_REACH)
        return [aim for aim in AIMS[1:] if self.distances[aim] <= most]

    def told(self) -> Text:
        """To follow "the hand is" or "leaves the hand"."""
        live = words.live(self.helps, self.unseen)
        if self.lacking > 1:
            aim = NAMES[min(reversed(AIMS), key=self.distances.__getitem__)]
            line = _("%(n)s tiles short of %(pattern)s, with %(live)s to bring it nearer")
            return Text(line, n=self.lacking, pattern=aim, live=live)
        if claimable := self._copies(self.on_discard):
            line = _("ready on %(live)s, of which %(n)s can also win as a discard")
            return Text(line, live=live, n=claimable)
        return Text(_("ready on %(live)s, by self-draw only"), live=live)

    def _copies(self, tiles: list[Tile]) -> int:
        return sum(self.unseen[SUITED.index(tile)] for tile in tiles)


def shapes(hands: Hands) -> Iterator[Shape]:
    needs = Needs(hands)
    on_discard = needs.fan_on_discard()
    for at in range(len(hands)):
        distances = {aim: int(need.lacking[at]) for aim, need in zip(AIMS, needs.aims, strict=True)}
        unseen = tuple(hands.unseen[:, at].tolist())
        yield Shape(distances, _tiles(needs.helps[:, at]), _tiles(on_discard[:, at]), unseen)


def _tiles(column: Array) -> list[Tile]:
    return [SUITED[index] for index in np.flatnonzero(column)]
