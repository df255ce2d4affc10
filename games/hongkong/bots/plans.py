"""The kinds of hand that a bot can aim for and still reach the table's minimum fan."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from games.hongkong.bots.planned_fan import (
    HeldHonours,
    planned_patterns,
    pung_choices,
    scoring_honours,
)
from games.hongkong.scoring import PATTERNS, Setting, counted_fan
from games.mahjong.distance import (
    AllowedGroups,
    lacking_in_suits,
    lacking_orphans,
    lacking_pairs,
    lacking_sets,
    limits_beside,
)
from games.mahjong.shapes import is_run, melded
from games.mahjong.tiles import INDEX, KINDS, ORPHANS, SUITS, Counts, Tile

Shape = Literal["sets", "all_chows", "all_pungs", "seven_pairs", "thirteen_orphans"]

# Each row has the tiles that a hand may keep to, and the patterns that it then earns.
_TILE_GROUPS: list[tuple[frozenset[Tile], tuple[str, ...]]] = [
    (frozenset(KINDS), ()),
    (frozenset(KINDS) - ORPHANS, ("all_simples",)),
    *((frozenset(t for t in KINDS if t[1] in (suit, "z")), ("half_flush",)) for suit in SUITS),
    *((frozenset(t for t in KINDS if t[1] == suit), ("full_flush",)) for suit in SUITS),
    (ORPHANS, ("mixed_terminals",)),
    (frozenset(t for t in KINDS if t[1] == "z"), ("all_honours", "mixed_terminals")),
]
_ONLY_CHOWS = [
    *((suit, AllowedGroups(tuple(range(7)), ((0, 2),) * 9)) for suit in SUITS),
    ("z", AllowedGroups((), ((0, 2),) * 7)),
]


@dataclass(frozen=True)
class Plan:
    shape: Shape
    tiles: frozenset[Tile]
    limits: Counts
    sets: int
    fan: int
    """On a discard, the hand has at least this many fan that count towards the minimum."""
    pungs: tuple[Tile, ...] = ()
    """The fan rest on pungs of these honours. `limits` and `sets` are for the other tiles."""

    def lacking(self, held: Counts) -> int:
        if self.shape == "seven_pairs":
            return lacking_pairs(held, self.limits)
        if self.shape == "thirteen_orphans":
            return lacking_orphans(held)
        if self.shape == "all_chows":
            return lacking_in_suits(held, self.limits, self.sets, _ONLY_CHOWS)
        lacking = lacking_sets(held, self.limits, self.sets, runs=self.shape == "sets")
        for tile in self.pungs:
            lacking += max(0, 3 - held[INDEX[tile]])
        return lacking

    def covers(self, other: "Plan") -> bool:
        """Return whether every hand of the other plan is also a hand of this plan."""
        shapes = self.shape == other.shape or (
            self.shape == "sets" and other.shape in ("all_chows", "all_pungs")
        )
        return shapes and self.tiles >= other.tiles and set(self.pungs) <= set(other.pungs)


def plans(setting: Setting, held: Counts) -> list[Plan]:
    """Return the broadest plans that reach the minimum fan, or else the highest-scoring ones."""
    if setting.rules.is_old_style:
        return _old_style_plans(setting, scoring_honours(setting, held))
    return _broadest(list(_possible_in_house(setting, held)), setting.rules.min_fan)


def can_reach_minimum(setting: Setting, held: Counts) -> bool:
    return any(plan.fan >= setting.rules.min_fan for plan in plans(setting, held))


def _broadest(possible: list[Plan], min_fan: int) -> list[Plan]:
    least = min(min_fan, max(plan.fan for plan in possible))
    kept: list[Plan] = []
    for plan in possible:
        if plan.fan >= least and not any(looser.covers(plan) for looser in kept):
            kept.append(plan)
    return kept


def _possible_in_house(setting: Setting, held: Counts) -> Iterator[Plan]:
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


@lru_cache(maxsize=256)
def _old_style_plans(setting: Setting, honours: HeldHonours) -> list[Plan]:
    return _broadest(list(_possible_in_old_style(setting, honours)), setting.rules.min_fan)


def _possible_in_old_style(setting: Setting, honours: HeldHonours) -> Iterator[Plan]:
    """Yield every plan that the melds allow, the broader ones first."""
    rules, declared = setting.rules, melded(setting.melds)
    copies, sets = limits_beside(declared), 4 - len(setting.melds)
    runs = sum(is_run(meld.tiles) for meld in setting.melds)

    def plan(
        shape: Shape,
        tiles: frozenset[Tile],
        patterns: tuple[str, ...],
        pungs: tuple[Tile, ...] = (),
    ) -> Plan:
        usable = tiles.difference(pungs)
        limits = tuple(left * (tile in usable) for tile, left in zip(KINDS, copies, strict=True))
        met = (shape, *patterns, *["concealed_hand"] * setting.is_concealed)
        fan = counted_fan(rules, planned_patterns(setting, met, pungs))
        return Plan(shape, tiles, limits, sets - len(pungs), fan, pungs)

    for tiles, patterns in _TILE_GROUPS:
        if not tiles.issuperset(declared):
            continue
        for pungs in dict.fromkeys([(), *pung_choices(honours)]):
            if tiles.issuperset(pungs) and len(pungs) <= sets:
                # Terminals and honours make no runs, so such a hand is always all pungs.
                if not tiles <= ORPHANS:
                    yield plan("sets", tiles, patterns, pungs)
                if not runs:
                    yield plan("all_pungs", tiles, patterns, pungs)
        if runs == len(setting.melds) and not tiles <= ORPHANS:
            yield plan("all_chows", tiles, patterns)
        if rules.seven_pairs and not declared:
            yield plan("seven_pairs", tiles, patterns)
    if rules.thirteen_orphans and not declared:
        yield plan("thirteen_orphans", ORPHANS, ())
