"""The hand that a move leaves: how near it is, to what, and on which tiles."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from games.mahjong.efficiency import add_copies
from games.mahjong.tiles import INDEX, SUITED, Tile, count, without
from games.taojiang import scoring
from games.taojiang.bots.expert.distances import TARGETS, Distances
from games.taojiang.bots.expert.hands import HandBatch
from games.taojiang.bots.plans import plans
from games.taojiang.coach.facts import Choice, Fact, Known
from games.taojiang.prompts import READY
from games.taojiang.scoring import By, Setting
from games.taojiang.view import TaojiangView

MAX_NAMED_DISTANCE = 4
"""A big pattern is named only if it lacks at most this many tiles."""

LiveTiles = tuple[tuple[Tile, int], ...]


@dataclass(frozen=True, eq=False)
class HandProgress:
    move: Choice | None
    """This is None for the hand as it stands."""
    tiles: Sequence[Tile]
    setting: Setting
    distances: dict[str, int]
    """This maps each pattern to the number of tiles lacking."""
    helps: dict[str, list[bool]]
    """This says, for each pattern, which of `SUITED` would bring it nearer."""
    copies: Sequence[int]

    @property
    def lacking(self) -> int:
        return min(self.distances.values())

    @property
    def nearest(self) -> list[str]:
        return [pattern for pattern, lacking in self.distances.items() if lacking == self.lacking]

    @property
    def within_reach(self) -> list[str]:
        """Return the big patterns that are at most one tile further off than the nearest."""
        limit = min(self.lacking + 1, MAX_NAMED_DISTANCE)
        return [key for key, lacks in self.distances.items() if key != "plain" and lacks <= limit]

    @cached_property
    def live(self) -> LiveTiles:
        """Return the live tiles that bring the hand nearer to any win."""
        return self.live_for(self.nearest)

    @property
    def live_count(self) -> int:
        return sum(copies for _tile, copies in self.live)

    @cached_property
    def on_discard(self) -> int:
        """Return how many live tiles win as a discard."""
        waits = self.live if self.lacking == 1 else ()
        return sum(copies for tile, copies in waits if self.fan(tile, By.DISCARD))

    def live_for(self, patterns: Iterable[str]) -> LiveTiles:
        """Return the live tiles that bring any of these patterns nearer."""
        helps = map(any, zip(*(self.helps[pattern] for pattern in patterns), strict=True))
        rows = zip(SUITED, self.copies, helps, strict=True)
        return tuple((tile, copies) for tile, copies, is_help in rows if copies and is_help)

    def fan(self, tile: Tile, by: By) -> int:
        score = scoring.score(self.tiles, tile, by, self.setting)
        return score.fan if score else 0

    def shape(self) -> Fact:
        """Return the fact to follow "the hand is" or "leaves the hand"."""
        if self.lacking > 1:
            aims = tuple(self.nearest)
            return Fact(Known.SHORT, self.move, count=self.lacking, patterns=aims, live=self.live)
        if not self.live:
            return Fact(Known.READY_ON_NOTHING, self.move)
        claim = Known.READY if self.on_discard else Known.READY_TO_DRAW
        return Fact(claim, self.move, count=self.on_discard, live=self.live)


def progress_after(view: TaojiangView, moves: Sequence[Choice | None]) -> list[HandProgress]:
    """Measure the hand after each move. One batch costs little more than one hand."""
    hands = [_after(view, move) if move else (view.hand, view.setting) for move in moves]
    copies, found = view.live()[: len(SUITED)], []
    live = np.array(copies, np.int8)
    batch = HandBatch.joined([HandBatch.of(*hand, live, view.wall, False) for hand in hands])
    by_target = dict(zip(TARGETS, Distances(batch).by_target, strict=True))
    for at, (move, (tiles, setting)) in enumerate(zip(moves, hands, strict=True)):
        distances = {key: int(each.lacking[at]) for key, each in by_target.items()}
        helps = {key: each.helps[:, at].tolist() for key, each in by_target.items()}
        # The expert's quick measure never splits four alike, so such hands are measured again.
        if max(count(tiles)) >= 3 and (exact := _all_pungs(tiles, setting)):
            distances["all_pungs"], helps["all_pungs"] = exact
        found.append(HandProgress(move, tiles, setting, distances, helps, copies))
    return found


def _all_pungs(tiles: Sequence[Tile], setting: Setting) -> tuple[int, list[bool]] | None:
    """Return the exact distance to all pungs and the tiles that help, unless a chow forbids it."""
    plan = next((plan for plan in plans(setting) if plan.pattern == "all_pungs"), None)
    if not plan:
        return None
    held = count(tiles)
    now = plan.lacking(held)
    return now, [plan.lacking(add_copies(held, INDEX[tile], 1)) < now for tile in SUITED]


def _after(view: TaojiangView, move: Choice) -> tuple[Sequence[Tile], Setting]:
    assert view.prompt
    option = next(option for option in view.prompt.options if option.action == move.action)
    tiles, melds = list(view.hand), view.melds
    if option.verb == "kong":
        tiles, melds = view.after_kong(option.pieces[0])
    elif option.verb in ("chow", "pung"):
        tiles, melds = view.after_claim(option)
    declared = view.setting.declared or move.action == READY
    setting = replace(view.setting, melds=melds, declared=declared)
    return without(tiles, [move.discard] if move.discard else []), setting
