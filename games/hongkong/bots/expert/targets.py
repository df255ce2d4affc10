"""The kinds of hand that the expert may aim for, each with the fan that it would earn."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from games.hongkong.bots.expert import completions
from games.hongkong.scoring import PATTERNS, Setting
from games.mahjong.distance import AllowedGroups, lacking_in_suits, lacking_orphans, lacking_pairs
from games.mahjong.shapes import Group, is_run
from games.mahjong.tiles import DRAGONS, INDEX, KINDS, SPANS, SUITS, WINDS, Counts, Tile

_BARRED, _FREE, _NO_PUNG, _PUNG, _WANTED = (0,), (0, 2, 3), (0, 2), (3,), (2, 3)

# These combinations of patterns are common enough to aim for. They are listed by suits used.
_MIXED = [
    (),
    ("all_simples",),
    ("all_chows",),
    ("all_chows", "all_simples"),
    ("mixed_terminals",),
    ("all_pungs",),
    ("all_pungs", "all_simples"),
    ("all_pungs", "mixed_terminals"),
    ("seven_pairs",),
    ("seven_pairs", "all_simples"),
    ("seven_pairs", "mixed_terminals"),
    ("thirteen_orphans",),
]
_ONE_SUIT = [
    ("half_flush",),
    ("half_flush", "mixed_terminals"),
    ("half_flush", "all_pungs"),
    ("half_flush", "seven_pairs"),
    ("full_flush",),
    ("full_flush", "all_pungs"),
    ("full_flush", "seven_pairs"),
]
_HONOURS = ("all_honours", "all_pungs", "mixed_terminals")
_NO_HONOURS = {"all_simples", "all_chows", "full_flush"}
_NO_SETS = {"seven_pairs", "thirteen_orphans"}
_WHOLE_FAMILY = (("small_three_dragons", DRAGONS), ("small_four_winds", WINDS))


@dataclass(frozen=True)
class Target:
    patterns: tuple[str, ...]
    """These leave out the patterns that come from flowers or from the way of winning."""
    suits: str
    groups_by_suit: tuple[tuple[str, AllowedGroups], ...]
    """These are the groups allowed in each suit, or `z` for honours. Other suits are barred."""
    concealed: bool = False
    """A concealed target claims nothing but the winning tile."""

    @property
    def has_sets(self) -> bool:
        return _NO_SETS.isdisjoint(self.patterns)

    @cached_property
    def kinds(self) -> tuple[int, ...]:
        """Return the indexes of the tiles that may be paired."""
        return tuple(
            SPANS[suit].start + number
            for suit, allowed in self.groups_by_suit
            for number, alike in enumerate(allowed.alike)
            if 2 in alike
        )

    def completion_weight(self, held: Counts, live: Counts, size: int) -> float:
        """Return the total weight of this target's completions with that many concealed tiles."""
        if "seven_pairs" in self.patterns:
            return completions.for_seven_pairs(held, live, self.kinds)
        if "thirteen_orphans" in self.patterns:
            return completions.for_thirteen_orphans(held, live)
        parts = [
            completions.in_suit(held[SPANS[suit]], live[SPANS[suit]], allowed, not self.concealed)
            for suit, allowed in self.groups_by_suit
        ]
        while len(parts) > 2:
            parts = [*parts[2:], completions.joined(*parts[:2])]
        return completions.of_size(parts[0], parts[1], size) if parts[1:] else parts[0][size]

    def lacking(self, held: Counts, limits: Counts, sets: int) -> int:
        """Return the fewest tiles to this target, when `limits` copies of each can be had."""
        if "seven_pairs" in self.patterns:
            usable = tuple(limit * (index in self.kinds) for index, limit in enumerate(limits))
            return lacking_pairs(held, usable)
        if "thirteen_orphans" in self.patterns:
            return lacking_orphans(held)
        return lacking_in_suits(held, limits, sets, self.groups_by_suit)

    def allows(self, group: Group) -> bool:
        allowed, number = dict(self.groups_by_suit).get(group[0][1]), int(group[0][0]) - 1
        if not (allowed and self.has_sets):
            return False
        return number in allowed.runs if is_run(group) else 3 in allowed.alike[number]

    def with_honours(self, tiles: list[Tile], alike: tuple[int, ...], *patterns: str) -> "Target":
        *suited, (_, honours) = self.groups_by_suit
        pairs = zip(KINDS[SPANS["z"]], honours.alike, strict=True)
        allowed = AllowedGroups((), tuple(alike if tile in tiles else was for tile, was in pairs))
        return replace(
            self, patterns=self.patterns + patterns, groups_by_suit=(*suited, ("z", allowed))
        )


def targets(setting: Setting, held: Counts) -> list[tuple[Target, int]]:
    """Return the targets that the melds allow, each with its fan before the way of winning."""
    honours = frozenset(tile for tile in WINDS + DRAGONS if held[INDEX[tile]])
    return _targets(setting, honours)


@lru_cache(maxsize=256)
def _targets(setting: Setting, honours: frozenset[Tile]) -> list[tuple[Target, int]]:
    sure = PATTERNS["base"].fan + (not setting.flowers) + setting.seat_flowers
    found = []
    for plain in _plain_targets(setting.rules.strict_terminals, setting.rules.thirteen_orphans):
        if not all(plain.allows(meld.tiles) for meld in setting.melds):
            continue
        if plain.concealed and not setting.is_concealed:
            continue
        for target in _with_scoring_honours(plain, setting, honours):
            # All chows is counted with the way of winning, because it needs a discard.
            fan = sum(PATTERNS[key].fan for key in target.patterns if key != "all_chows")
            found.append((target, sure + fan))
    return found


def _with_scoring_honours(
    target: Target, setting: Setting, honours: frozenset[Tile]
) -> list[Target]:
    """Split a target by its scoring wind pungs, and add any with all the dragons or winds."""
    if not (target.has_sets and _NO_HONOURS.isdisjoint(target.patterns)):
        return [target]
    declared = {meld.tiles[0] for meld in setting.melds}
    scoring = {"seat_wind": setting.seat_wind, "round_wind": setting.round_wind}
    split = [target]
    for wind in dict.fromkeys(scoring.values()):
        earned = [key for key, tile in scoring.items() if tile == wind]
        if wind in declared:
            split = [each.with_honours([wind], _BARRED, *earned) for each in split]
        elif wind in honours:
            split = [
                *(each.with_honours([wind], _NO_PUNG) for each in split),
                *(each.with_honours([wind], _PUNG, *earned) for each in split),
            ]
    for pattern, family in _WHOLE_FAMILY:
        if not target.patterns and (honours | declared).issuperset(family):
            lacking = [tile for tile in family if tile not in declared]
            earned = [key for key, tile in scoring.items() if tile in declared]
            split.append(target.with_honours(lacking, _WANTED, pattern, *earned))
    return split


@lru_cache(maxsize=4)
def _plain_targets(strict_terminals: bool, thirteen_orphans: bool) -> list[Target]:
    kinds = [
        *((patterns, SUITS) for patterns in _MIXED),
        *((patterns, suit) for patterns in _ONE_SUIT for suit in SUITS),
        (_HONOURS, ""),
    ]
    return [
        Target(patterns, suits, tuple(_groups_by_suit(patterns, suits)), concealed)
        for patterns, suits in kinds
        if thirteen_orphans or "thirteen_orphans" not in patterns
        if not (strict_terminals and patterns[-1:] == ("mixed_terminals",) and _has_runs(patterns))
        for concealed in _concealments(patterns)
    ]


def _has_runs(patterns: tuple[str, ...]) -> bool:
    return _NO_SETS.isdisjoint(patterns) and "all_pungs" not in patterns


def _concealments(patterns: tuple[str, ...]) -> tuple[bool, ...]:
    if "all_chows" in patterns or not _NO_SETS.isdisjoint(patterns):
        return (True,)
    return (False, True) if _has_runs(patterns) else (False,)


def _groups_by_suit(patterns: tuple[str, ...], suits: str) -> Iterator[tuple[str, AllowedGroups]]:
    runs, numbers = range(7), range(9)
    if "all_simples" in patterns:
        runs, numbers = range(1, 6), range(1, 8)
    elif "all_chows" in patterns:
        numbers = range(1, 8)
    elif "mixed_terminals" in patterns:
        runs, numbers = range(0, 7, 6), range(0, 9, 8)
    copies = _NO_PUNG if "all_chows" in patterns else _FREE
    alike = tuple(copies if number in numbers else _BARRED for number in range(9))
    for suit in suits:
        yield suit, AllowedGroups(tuple(runs) if _has_runs(patterns) else (), alike)
    if _NO_HONOURS.isdisjoint(patterns):
        yield "z", AllowedGroups((), (_FREE,) * 7)
