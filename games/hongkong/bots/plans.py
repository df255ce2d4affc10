"""The kinds of hand that a bot can aim for and still reach the table's minimum fan."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from games.hongkong.scoring import PATTERNS, Setting
from games.mahjong.distance import lacking_orphans, lacking_pairs, lacking_sets, limits_beside
from games.mahjong.shapes import is_run, melded
from games.mahjong.tiles import INDEX, KINDS, ORPHANS, SUITS, Counts, Tile

Shape = Literal["sets", "all_pungs", "seven_pairs", "thirteen_orphans"]

# Each row has the tiles that a hand may keep to, and the patterns that it then earns.
_TILE_GROUPS: list[tuple[frozenset[Tile], tuple[str, ...]]] = [
    (frozenset(KINDS), ()),
    (frozenset(KINDS) - ORPHANS, ("all_simples",)),
    *((frozenset(t for t in KINDS if t[1] in (suit, "z")), ("half_flush",)) for suit in SUITS),
    *((frozenset(t for t in KINDS if t[1] == suit), ("full_flush",)) for suit in SUITS),
    (ORPHANS, ("mixed_terminals",)),
    (frozenset(t for t in KINDS if t[1] == "z"), ("all_honours", "mixed_terminals")),
]


@dataclass(frozen=True)
class Plan:
    shape: Shape
    tiles: frozenset[Tile]
    limits: Counts
    sets: int
    fan: int
    """The hand scores at least this many fan on a discard."""

    def lacking(self, held: Counts) -> int:
        if self.shape == "seven_pairs":
            return lacking_pairs(held, self.limits)
        if self.shape == "thirteen_orphans":
            return lacking_orphans(held)
        return lacking_sets(held, self.limits, self.sets, runs=self.shape == "sets")

    def covers(self, other: "Plan") -> bool:
        """Return whether every hand of the other plan is also a hand of this plan."""
        shapes = self.shape == other.shape or (self.shape, other.shape) == ("sets", "all_pungs")
        return shapes and self.tiles >= other.tiles


def plans(setting: Setting, held: Counts) -> list[Plan]:
    """Return the broadest plans that reach the minimum fan, or else the highest-scoring ones."""
    possible = list(_possible(setting, held))
    least = min(setting.rules.min_fan, max(plan.fan for plan in possible))
    kept: list[Plan] = []
    for plan in possible:
        if plan.fan >= least and not any(looser.covers(plan) for looser in kept):
            kept.append(plan)
    return kept


def _possible(setting: Setting, held: Counts) -> Iterator[Plan]:
    """Yield every plan that the melds allow, the broader ones first."""
    declared = melded(setting.melds)
    copies = limits_beside(declared)
    sets = 4 - len(setting.melds)
    # A concealed hand always scores one more fan, either for being concealed or for the self-draw.
    sure = 1 + (not setting.flowers) + setting.seat_flowers + setting.is_concealed
    for tiles, patterns in _TILE_GROUPS:
        if not tiles.issuperset(declared):
            continue
        limits = tuple(left * (tile in tiles) for tile, left in zip(KINDS, copies, strict=True))
        fan = sure + sum(PATTERNS[pattern].fan for pattern in patterns)
        winds = sum(
            wind in declared or (wind in tiles and held[INDEX[wind]] >= 3)
            for wind in (setting.seat_wind, setting.round_wind)
        )
        yield Plan("sets", tiles, limits, sets, fan + winds)
        if not any(is_run(meld.tiles) for meld in setting.melds):
            yield Plan("all_pungs", tiles, limits, sets, fan + winds + PATTERNS["all_pungs"].fan)
        if not declared:
            yield Plan("seven_pairs", tiles, limits, sets, fan + PATTERNS["seven_pairs"].fan)
    if not declared and setting.rules.thirteen_orphans:
        fan = sure + PATTERNS["thirteen_orphans"].fan
        yield Plan("thirteen_orphans", ORPHANS, copies, sets, fan)
