"""The wording of a hand's progress: how near it is, to what, and on which tiles."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from games.core.text import Text
from games.core.text import gettext_noop as _
from games.mahjong import words
from games.mahjong.tiles import SUITED, Counts, Tile
from games.taojiang.bots.expert.distances import TARGETS, Distances
from games.taojiang.bots.expert.hands import Array, HandBatch

MAX_NAMED_DISTANCE = 4
"""A big pattern is named only if it lacks at most this many tiles."""
NAMES = {
    "plain": Text(_("a plain win")),
    "all_pungs": Text(_("all pungs")),
    "full_flush": Text(_("a full flush")),
    "seven_pairs": Text(_("seven pairs")),
    "all_eyes": Text(_("all eyes")),
}


@dataclass(frozen=True)
class HandProgress:
    distances: dict[str, int]
    """This maps each pattern to the number of tiles lacking."""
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
        """Return the big patterns that are at most one tile further off than the nearest."""
        limit = min(self.lacking + 1, MAX_NAMED_DISTANCE)
        return [target for target in TARGETS[1:] if self.distances[target] <= limit]

    def describe(self) -> Text:
        """Return a phrase to follow "the hand is" or "leaves the hand"."""
        live = words.live_tiles(self.helps, self.unseen)
        if self.lacking > 1:
            target = NAMES[min(reversed(TARGETS), key=self.distances.__getitem__)]
            line = _("%(n)s tiles short of %(pattern)s, with %(live)s to bring it nearer")
            return Text(line, n=self.lacking, pattern=target, live=live)
        if claimable := self._copies(self.on_discard):
            line = _("ready on %(live)s, of which %(n)s can also win as a discard")
            return Text(line, live=live, n=claimable)
        return Text(_("ready on %(live)s, by self-draw only"), live=live)

    def _copies(self, tiles: list[Tile]) -> int:
        return sum(self.unseen[SUITED.index(tile)] for tile in tiles)


def progress_of(hands: HandBatch) -> Iterator[HandProgress]:
    distances = Distances(hands)
    on_discard = distances.fan_on_discard()
    for at in range(len(hands)):
        by_target = zip(TARGETS, distances.by_target, strict=True)
        lacking = {target: int(distance.lacking[at]) for target, distance in by_target}
        helps, unseen = _tiles(distances.helps[:, at]), tuple(hands.unseen[:, at].tolist())
        yield HandProgress(lacking, helps, _tiles(on_discard[:, at]), unseen)


def _tiles(column: Array) -> list[Tile]:
    return [SUITED[index] for index in np.flatnonzero(column)]
