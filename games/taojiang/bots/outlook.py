"""What a hand promises: its fan, times its chance of being complete before someone else's."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import prod

from games.mahjong.progress import live_tiles
from games.mahjong.tiles import INDEX, Counts, Tile, count
from games.taojiang.bots.plans import plans
from games.taojiang.scoring import PATTERNS, Setting


@dataclass(frozen=True)
class Pace:
    usual: tuple[float, ...]
    """The share of unseen tiles that usually helps, at one tile lacking, two, and so on."""
    claims: float
    """How much chows and pungs speed it up."""


PACES = {
    "plain": Pace((0.11, 0.22, 0.35, 0.5), 1.6),
    "all_pungs": Pace((0.07, 0.1, 0.13, 0.16), 2.2),
    "full_flush": Pace((0.09, 0.14, 0.18, 0.22), 1.7),
    "seven_pairs": Pace((0.06, 0.12, 0.17, 0.22), 1),
    "all_eyes": Pace((0.22,), 1.2),
}
HAZARD = 0.3
"""The chance that a round of turns ends the hand for someone else."""
ON_DISCARDS = 2.5
"""How much sooner a hand wins that may also win on a discard."""
SPARED = 3
"""In fan: a winner also escapes paying."""
SECOND_PLAN = 0.2
EARTH_PLAN = 0.6
"""These ways to win overlap with the best one, and so count only in part."""


@dataclass(frozen=True, order=True)
class Outlook:
    promise: float
    pattern: str
    lacking: int
    live: int


def outlooks(hands: Sequence[Sequence[Tile]], setting: Setting, unseen: Counts) -> list[Outlook]:
    """For hands that are one tile short, and that differ by a discard."""
    ways, counts = plans(setting), [count(hand) for hand in hands]
    distances = [[plan.lacking(held) for plan in ways] for held in counts]
    nearest, found = min(map(min, distances)), []
    for held, lacks in zip(counts, distances, strict=True):
        is_hard, options = not held[INDEX[setting.king]], []
        for plan, lacking in zip(ways, lacks, strict=True):
            # Counting live tiles is the slow part, and a far plan's would decide nothing.
            live = live_tiles(held, plan.lacking, unseen) if lacking <= nearest + 1 else 0
            chance = _chance(plan.pattern, lacking, live / sum(unseen), is_hard)
            fan = PATTERNS[plan.pattern].fan * (2 if is_hard else 1)
            options.append(Outlook(chance * (fan + SPARED), plan.pattern, lacking, live))
        best, *others = sorted(options, reverse=True)
        second = SECOND_PLAN * others[0].promise if others else 0
        earth = INDEX[setting.earth]
        third = unseen[earth] / sum(unseen) if held[earth] == 2 else 1 if held[earth] > 2 else 0
        by_earth = EARTH_PLAN * third / (third + HAZARD) * (PATTERNS["earth"].fan + SPARED)
        found.append(replace(best, promise=best.promise + second + by_earth))
    return found


def _chance(pattern: str, lacking: int, live_share: float, is_hard: bool) -> float:
    """Each tile that is lacking is a race against the end of the hand."""
    pace = PACES[pattern]
    shares = [pace.usual[min(step, len(pace.usual) - 1)] for step in range(lacking - 1)]
    last, *earlier = *shares, max(live_share, 0.002)
    speeds = [share * pace.claims for share in earlier]
    speeds.append(last * (ON_DISCARDS if is_hard or pattern != "plain" else 1))
    return prod(speed / (speed + HAZARD) for speed in speeds)
