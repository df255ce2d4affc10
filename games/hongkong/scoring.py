"""Counting fan. A complete hand is grouped in every possible way, and the best score counts."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass

from games.hongkong.conditions import CONDITIONS, Reading
from games.hongkong.patterns import FLOWER_PATTERNS, FLOWER_WINS, fan_table
from games.hongkong.patterns import PATTERNS as PATTERNS
from games.hongkong.patterns import Pattern as Pattern
from games.hongkong.rules import Rules
from games.hongkong.setting import By as By
from games.hongkong.setting import Setting as Setting
from games.mahjong.shapes import Group, sets_and_pair
from games.mahjong.tiles import ORPHANS, Tile, in_order


@dataclass(frozen=True)
class Score:
    groups: tuple[Group, ...]
    """These are the concealed tiles, in the grouping that was scored. A flower win has none."""
    patterns: dict[str, int]
    """The patterns are in the order of the fan table."""

    @property
    def fan(self) -> int:
        return sum(self.patterns.values())


def score(
    hand: Sequence[Tile], by: By, setting: Setting, winning_tile: Tile | None = None
) -> Score | None:
    """Return the best score of the concealed tiles with the winning one, or None if incomplete.

    Without `winning_tile`, a win on another's tile is never nine gates or concealed pungs.
    A flower win ignores the hand.
    """
    rules = setting.rules
    if by is By.FLOWERS:
        patterns = count_patterns(rules, {FLOWER_WINS.get(len(setting.flowers), ""): 1})
        return Score((), patterns) if patterns else None
    met = CONDITIONS[rules.book]
    scores = [
        Score(groups, count_patterns(rules, met(Reading(groups, by, setting, winning_tile))))
        for groups in _groupings(hand, setting)
    ]
    return max(scores, key=lambda scored: _rank(rules, scored), default=None)


def count_patterns(rules: Rules, times: Mapping[str, int]) -> dict[str, int]:
    """Return the fan of each pattern that scores, given how many times each is met."""
    met = {key: pattern for key, pattern in fan_table(rules).items() if times.get(key)}
    for key, pattern in met.items():
        if pattern.is_limit:
            return {key: pattern.fan}
    excluded = {key for pattern in met.values() for key in pattern.excludes}
    return {key: pattern.fan * times[key] for key, pattern in met.items() if key not in excluded}


def counted_fan(rules: Rules, patterns: Mapping[str, int]) -> int:
    """Return the fan that count towards the minimum."""
    return sum(
        fan for key, fan in patterns.items() if rules.flowers_count or key not in FLOWER_PATTERNS
    )


def reaches_minimum(rules: Rules, scored: Score) -> bool:
    """Return whether the score is enough to win. A flower win always is."""
    return not scored.groups or counted_fan(rules, scored.patterns) >= rules.min_fan


def is_barred(rules: Rules, by: By, tile: Tile | None, passed: Collection[Tile]) -> bool:
    """Return whether the wins that a player passed since their last discard bar this one."""
    if by.is_drawn or not passed:
        return False
    return rules.passed_win == "any" or (rules.passed_win == "tile" and tile in passed)


def _rank(rules: Rules, scored: Score) -> tuple[int, int]:
    """Rank a limit hand above any other reading, and above the limit hands later in the table."""
    table = fan_table(rules)
    for key in scored.patterns:
        if table[key].is_limit:
            return 1, -list(table).index(key)
    return 0, scored.fan


def _groupings(hand: Sequence[Tile], setting: Setting) -> Iterator[tuple[Group, ...]]:
    for sets, pair in sets_and_pair(hand):
        yield (*sets, pair)
    if setting.melds:
        return
    kinds = in_order(set(hand))
    if setting.rules.seven_pairs and all(hand.count(tile) == 2 for tile in kinds):
        yield tuple((tile, tile) for tile in kinds)
    if setting.rules.thirteen_orphans and set(kinds) == ORPHANS:
        yield (in_order(hand),)
