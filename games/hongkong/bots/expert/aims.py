"""The kinds of hand that the expert may aim for, each with the fan that it would earn."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from games.hongkong.bots.expert import ways
from games.hongkong.scoring import PATTERNS, Setting
from games.mahjong.distance import Build, lacking_built, lacking_orphans, lacking_pairs
from games.mahjong.shapes import Group, is_run
from games.mahjong.tiles import DRAGONS, INDEX, KINDS, SPANS, SUITS, WINDS, Counts, Tile

_BARRED, _FREE, _NO_PUNG, _PUNG, _WANTED = (0,), (0, 2, 3), (0, 2), (3,), (2, 3)

# The patterns that go together often enough to be aimed for, by the suits that they keep to.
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
class Aim:
    patterns: tuple[str, ...]
    """Beside those that the flowers and the way of winning bring."""
    suits: str
    builds: tuple[tuple[str, Build], ...]
    """By suit, `z` being the honours. A suit that is left out may not be used."""
    concealed: bool = False
    """Whether it claims nothing but the winning tile."""

    @property
    def has_sets(self) -> bool:
        return _NO_SETS.isdisjoint(self.patterns)

    @cached_property
    def kinds(self) -> tuple[int, ...]:
        """The tiles that may be paired."""
        return tuple(
            SPANS[suit].start + number
            for suit, build in self.builds
            for number, alike in enumerate(build.alike)
            if 2 in alike
        )

    def ways(self, held: Counts, live: Counts, size: int) -> float:
        """The weight of all the ways to that many concealed tiles of this kind."""
        if "seven_pairs" in self.patterns:
            return ways.to_seven_pairs(held, live, self.kinds)
        if "thirteen_orphans" in self.patterns:
            return ways.to_thirteen_orphans(held, live)
        parts = [
            ways.in_suit(held[SPANS[suit]], live[SPANS[suit]], build, not self.concealed)
            for suit, build in self.builds
        ]
        while len(parts) > 2:
            parts = [*parts[2:], ways.joined(*parts[:2])]
        return ways.of_size(parts[0], parts[1], size) if parts[1:] else parts[0][size]

    def lacking(self, held: Counts, limits: Counts, sets: int) -> int:
        """The fewest tiles to a hand of this kind, of which `limits` copies can be had."""
        if "seven_pairs" in self.patterns:
            usable = tuple(limit * (index in self.kinds) for index, limit in enumerate(limits))
            return lacking_pairs(held, usable)
        if "thirteen_orphans" in self.patterns:
            return lacking_orphans(held)
        return lacking_built(held, limits, sets, self.builds)

    def allows(self, group: Group) -> bool:
        build, number = dict(self.builds).get(group[0][1]), int(group[0][0]) - 1
        if not (build and self.has_sets):
            return False
        return number in build.runs if is_run(group) else 3 in build.alike[number]

    def with_honours(self, tiles: list[Tile], alike: tuple[int, ...], *patterns: str) -> "Aim":
        *suited, (_, honours) = self.builds
        pairs = zip(KINDS[SPANS["z"]], honours.alike, strict=True)
        build = Build((), tuple(alike if tile in tiles else was for tile, was in pairs))
        return replace(self, patterns=self.patterns + patterns, builds=(*suited, ("z", build)))


def aims(setting: Setting, held: Counts) -> list[tuple[Aim, int]]:
    """Those that the declared sets allow, each with its fan but for the way of winning."""
    honours = frozenset(tile for tile in WINDS + DRAGONS if held[INDEX[tile]])
    return _aims(setting, honours)


@lru_cache(maxsize=256)
def _aims(setting: Setting, honours: frozenset[Tile]) -> list[tuple[Aim, int]]:
    sure = PATTERNS["base"].fan + (not setting.flowers) + setting.seat_flowers
    found = []
    for plain in _plain_aims(setting.rules.strict_terminals, setting.rules.thirteen_orphans):
        if not all(plain.allows(meld.tiles) for meld in setting.melds):
            continue
        if plain.concealed and not setting.is_concealed:
            continue
        for aim in _with_scoring_honours(plain, setting, honours):
            # All chows is left to the way of winning, since it needs a discard.
            fan = sum(PATTERNS[key].fan for key in aim.patterns if key != "all_chows")
            found.append((aim, sure + fan))
    return found


def _with_scoring_honours(aim: Aim, setting: Setting, honours: frozenset[Tile]) -> list[Aim]:
    """The aim split by the wind pungs that it would hold, and with all the dragons or winds."""
    if not (aim.has_sets and _NO_HONOURS.isdisjoint(aim.patterns)):
        return [aim]
    declared = {meld.tiles[0] for meld in setting.melds}
    scoring = {"seat_wind": setting.seat_wind, "round_wind": setting.round_wind}
    split = [aim]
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
        if not aim.patterns and (honours | declared).issuperset(family):
            lacking = [tile for tile in family if tile not in declared]
            earned = [key for key, tile in scoring.items() if tile in declared]
            split.append(aim.with_honours(lacking, _WANTED, pattern, *earned))
    return split


@lru_cache(maxsize=4)
def _plain_aims(strict_terminals: bool, thirteen_orphans: bool) -> list[Aim]:
    kinds = [
        *((patterns, SUITS) for patterns in _MIXED),
        *((patterns, suit) for patterns in _ONE_SUIT for suit in SUITS),
        (_HONOURS, ""),
    ]
    return [
        Aim(patterns, suits, tuple(_builds(patterns, suits)), concealed)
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


def _builds(patterns: tuple[str, ...], suits: str) -> Iterator[tuple[str, Build]]:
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
        yield suit, Build(tuple(runs) if _has_runs(patterns) else (), alike)
    if _NO_HONOURS.isdisjoint(patterns):
        yield "z", Build((), (_FREE,) * 7)
