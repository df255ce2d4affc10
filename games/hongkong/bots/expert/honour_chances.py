"""The chance of collecting the particular honours that a target needs.

The fits in `win_chance` expect a hand with many ways to finish. A pung of one named honour has a
single way, and they overrate it severalfold in Old Style's long hands, so it is counted apart.
"""

from math import prod
from typing import NamedTuple

from games.hongkong.bots.expert import completions
from games.hongkong.bots.expert.targets import WANTED, Target
from games.mahjong.seating import SEATING
from games.mahjong.tiles import Counts

USEFUL_SHARE = 0.7
"""An honour must come within this share of the turns left, to leave time for the win."""


class Needed(NamedTuple):
    weight: float
    """This is the honours' factor in the target's completion weight."""
    chance: float


def needed_honours(target: Target, held: Counts, live: Counts, turns: float) -> Needed:
    if not target.named_honours:
        return Needed(1, 1)
    drawn = min(1 / SEATING.size, USEFUL_SHARE * turns / max(1, sum(live)))

    def with_pair(pair: int | None) -> Needed:
        groups = [
            _group(held[index], live[index], 2 if index == pair else 3, drawn, not target.concealed)
            for index in target.named_honours
        ]
        return Needed(prod(each.weight for each in groups), prod(each.chance for each in groups))

    pairs = [index for index, alike in target.named_honours.items() if alike == WANTED]
    return max(map(with_pair, pairs)) if pairs else with_pair(None)


def _group(have: int, live: int, size: int, drawn: float, claims: bool) -> Needed:
    """Return the figures for a pair or pung, when each live copy is drawn with that chance."""
    lacking = max(0, size - have)
    if lacking > live:
        return Needed(0, 0)
    chance = 1.0
    for step in range(lacking):
        # Only a pung's last tile may be claimed, and later tiles have less time to come.
        sources = SEATING.size if claims and have + step == 2 else 1
        chance *= 1 - (1 - sources * drawn / (step + 1)) ** (live - step)
    return Needed(completions.for_group(lacking, live, size, claims), chance)
