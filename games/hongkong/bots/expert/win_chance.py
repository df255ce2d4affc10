"""How many turns the other seats will leave, and the chance of finishing a hand within them."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from math import exp, log, log2

from games.hongkong.bots.expert.targets import Target
from games.hongkong.bots.expert.threats import Threat
from games.mahjong.seating import SEATING

WIN_CHANCE_PER_TURN = 0.11
"""A ready opponent wins before the seat's next turn with this probability."""
CALIBRATION = 0.85
"""The fits overstate the chance at real tables, where the best-looking target is chosen."""

# These coefficients were fitted to hands played for one target alone. The log-odds of finishing are
# linear in the log of the completion weight, in the log of the turns, and in their product, because
# a distant hand gains most from time.
_FITS = {
    "open": (-0.72, 0.59, 2.53, -0.58),
    "concealed": (-0.54, 0.66, 1.78, -0.49),
    "all_simples": (-1.11, 0.59, 2.37, -0.56),
    "flush": (-0.42, 0.58, 2.1, -0.4),
    "mixed_terminals": (-0.61, 0.53, 1.55, -0.42),
    "all_pungs": (-0.96, 0.63, 2.22, -0.47),
    "seven_pairs": (-0.84, 0.85, 1.64, -0.59),
}
# The fit is centred on six turns with a hundred tiles unseen, and is capped where its data ends.
_BASE_WEIGHT, _BASE_SHARE = exp(-4), 0.06
_MAX_LOG_WEIGHT, _MAX_LOG_TIME = 2.5, 0.8


class WinChanceModel:
    def __init__(self, wall: int, unseen: int, threats: Sequence[Threat]) -> None:
        self._survival = _survival_chances(wall, threats)
        # Similar lengths of hand share a bucket, because every target is evaluated against each.
        buckets: dict[int, list[tuple[int, float]]] = defaultdict(list)
        for turns, survives in enumerate(self._survival, start=1):
            buckets[round(2 * log2(turns))].append(
                (turns, survives - sum(self._survival[turns:][:1]))
            )
        self._lengths = []
        for lengths in buckets.values():
            if chance := sum(chance for _, chance in lengths):
                mean = sum(turns * chance for turns, chance in lengths) / chance
                self._lengths.append((chance, min(_MAX_LOG_TIME, log(mean / unseen / _BASE_SHARE))))

    def for_target(self, target: Target, weight: float, log_odds: float = 0) -> float:
        """Return the chance of completing a target that has that completion weight.

        `log_odds` is added to the fit's own.
        """
        intercept, by_weight, by_time, by_both = _FITS[_family(target)]
        log_weight = min(_MAX_LOG_WEIGHT, log(weight / _BASE_WEIGHT))
        intercept, by_time = intercept + by_weight * log_weight, by_time + by_both * log_weight
        intercept += log_odds
        fitted = sum(
            chance / (1 + exp(-intercept - by_time * time)) for chance, time in self._lengths
        )
        return CALIBRATION * fitted

    def for_ready_hand(self, rate: float, barred: float = 0) -> float:
        """Return the chance of winning for a ready hand whose waits appear at that rate a turn.

        A passed win takes `barred` off the rate of the first turn.
        """
        missed = exp(-rate)
        by_turn = [
            survives * missed**turn * (1 - missed) for turn, survives in enumerate(self._survival)
        ]
        if barred and by_turn:
            first = self._survival[0] * (1 - exp(barred - rate))
            return first + exp(barred) * sum(by_turn[1:])
        return sum(by_turn)

    @cached_property
    def turns_left(self) -> float:
        """Return how many more turns the seat can expect."""
        return sum(self._survival)


def _family(target: Target) -> str:
    if not target.has_sets or "concealed_pungs" in target.patterns:
        return "seven_pairs"
    if "all_pungs" in target.patterns:
        return "all_pungs"
    if "mixed_terminals" in target.patterns:
        return "mixed_terminals"
    if len(target.suits) == 1:
        return "flush"
    if target.concealed:
        return "concealed"
    return "all_simples" if "all_simples" in target.patterns else "open"


def _survival_chances(wall: int, threats: Sequence[Threat]) -> list[float]:
    """Return, for each turn to come, the chance that the hand is still in play."""
    chances, survives = [], 1.0
    for turn, left in enumerate(range(wall, 0, -SEATING.size)):
        ends = WIN_CHANCE_PER_TURN * sum(threat.ready(turn) for threat in threats)
        chances.append(survives * (1 - 0.7 * ends) * min(1, left / SEATING.size))
        survives *= 1 - ends
    return chances
