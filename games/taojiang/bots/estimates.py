"""The intermediate's estimate of a hand: its fan times its chance of being completed first."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import prod

from games.mahjong.efficiency import live_tiles
from games.mahjong.tiles import INDEX, Counts, Tile, count
from games.taojiang.bots.plans import plans
from games.taojiang.scoring import PATTERNS, Setting


@dataclass(frozen=True)
class PatternSpeed:
    usual: tuple[float, ...]
    """This share of unseen tiles usually helps, at one tile lacking, at two, and so on."""
    claims: float
    """Chows and pungs speed the pattern up by this factor."""


PATTERN_SPEEDS = {
    "plain": PatternSpeed((0.11, 0.22, 0.35, 0.5), 1.6),
    "all_pungs": PatternSpeed((0.07, 0.1, 0.13, 0.16), 2.2),
    "full_flush": PatternSpeed((0.09, 0.14, 0.18, 0.22), 1.7),
    "seven_pairs": PatternSpeed((0.06, 0.12, 0.17, 0.22), 1),
    "all_eyes": PatternSpeed((0.22,), 1.2),
}
HAZARD = 0.3
"""Another seat wins in one round of turns with this probability."""
DISCARD_WIN_FACTOR = 2.5
"""A hand that may also win on a discard wins this many times sooner."""
AVOIDED_LOSS = 3
"""A winner also avoids paying about this many fan."""
SECOND_PLAN_WEIGHT = 0.2
EARTH_PLAN_WEIGHT = 0.6
"""The second-best plan and the earth tiles overlap with the best plan, so they count in part."""


@dataclass(frozen=True, order=True)
class Estimate:
    promise: float
    pattern: str
    lacking: int
    live: int


def estimates(hands: Sequence[Sequence[Tile]], setting: Setting, unseen: Counts) -> list[Estimate]:
    """Return an estimate for each hand. The hands are one tile short, and differ by a discard."""
    possible, counts = plans(setting), [count(hand) for hand in hands]
    distances = [[plan.lacking(held) for plan in possible] for held in counts]
    nearest, found = min(map(min, distances)), []
    for held, lacks in zip(counts, distances, strict=True):
        is_hard, options = not held[INDEX[setting.king]], []
        for plan, lacking in zip(possible, lacks, strict=True):
            # Counting live tiles is slow, so it is skipped for plans too distant to matter.
            live = live_tiles(held, plan.lacking, unseen) if lacking <= nearest + 1 else 0
            chance = _chance(plan.pattern, lacking, live / sum(unseen), is_hard)
            fan = PATTERNS[plan.pattern].fan * (2 if is_hard else 1)
            options.append(Estimate(chance * (fan + AVOIDED_LOSS), plan.pattern, lacking, live))
        best, *others = sorted(options, reverse=True)
        second = SECOND_PLAN_WEIGHT * others[0].promise if others else 0
        earth = INDEX[setting.earth]
        third = unseen[earth] / sum(unseen) if held[earth] == 2 else 1 if held[earth] > 2 else 0
        by_earth = (
            EARTH_PLAN_WEIGHT * third / (third + HAZARD) * (PATTERNS["earth"].fan + AVOIDED_LOSS)
        )
        found.append(replace(best, promise=best.promise + second + by_earth))
    return found


def _chance(pattern: str, lacking: int, live_share: float, is_hard: bool) -> float:
    """Return the chance that every lacking tile arrives before another seat wins."""
    speed_of = PATTERN_SPEEDS[pattern]
    shares = [speed_of.usual[min(step, len(speed_of.usual) - 1)] for step in range(lacking - 1)]
    last, *earlier = *shares, max(live_share, 0.002)
    speeds = [share * speed_of.claims for share in earlier]
    speeds.append(last * (DISCARD_WIN_FACTOR if is_hard or pattern != "plain" else 1))
    return prod(speed / (speed + HAZARD) for speed in speeds)
