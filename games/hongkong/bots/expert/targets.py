"""A kind of hand that the expert may aim for, and the ways in which it would win."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from games.hongkong.bots.expert import completions
from games.hongkong.scoring import By
from games.mahjong.distance import AllowedGroups, lacking_in_suits, lacking_orphans, lacking_pairs
from games.mahjong.shapes import Group, is_run
from games.mahjong.tiles import KINDS, SPANS, Counts, Tile

# Each lists how many copies of one tile may stand outside runs.
BARRED, FREE, NO_PUNG, PUNG, WANTED = (0,), (0, 2, 3), (0, 2), (3,), (2, 3)
SELF_DRAW_SHARE = 0.27
"""This share of wins comes from the wall."""

_NO_SETS = {"seven_pairs", "thirteen_orphans"}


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

    @cached_property
    def named_honours(self) -> dict[int, tuple[int, ...]]:
        """Return the index of each honour that the hand must hold, with the copies allowed."""
        honours = dict(self.groups_by_suit).get("z")
        numbered = enumerate(honours.alike if honours else (), start=SPANS["z"].start)
        return {index: alike for index, alike in numbered if 0 not in alike}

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


@dataclass(frozen=True)
class Finish:
    """One way to finish a hand that reaches the minimum."""

    share: float
    """This weighs the finish against the hand's others."""
    by: By
    patterns: Mapping[str, int]

    @cached_property
    def fan(self) -> int:
        return sum(self.patterns.values())


ScoredTarget = tuple[Target, tuple[Finish, ...]]


def has_runs(patterns: tuple[str, ...]) -> bool:
    return _NO_SETS.isdisjoint(patterns) and "all_pungs" not in patterns


def plain_target(
    patterns: tuple[str, ...],
    suits: str,
    concealed: bool,
    *,
    honours: bool,
    outer_pair: bool = True,
) -> Target:
    """Return the target that has these patterns, and asks for no particular pung.

    Without `outer_pair`, the pair may not be a terminal.
    """
    runs, numbers = range(7), range(9) if outer_pair else range(1, 8)
    if "all_simples" in patterns:
        runs, numbers = range(1, 6), range(1, 8)
    elif "mixed_terminals" in patterns:
        runs, numbers = range(0, 7, 6), range(0, 9, 8)
    copies = NO_PUNG if "all_chows" in patterns else FREE
    alike = tuple(copies if number in numbers else BARRED for number in range(9))
    groups = [
        (suit, AllowedGroups(tuple(runs) if has_runs(patterns) else (), alike)) for suit in suits
    ]
    if honours:
        groups.append(("z", AllowedGroups((), (copies,) * 7)))
    return Target(patterns, suits, tuple(groups), concealed)
