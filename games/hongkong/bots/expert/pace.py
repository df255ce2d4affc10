"""How many turns the other seats will leave, and the chance of finishing a hand within them."""

from collections import defaultdict
from collections.abc import Sequence
from math import exp, log, log2

from games.hongkong.bots.expert.aims import Aim
from games.hongkong.bots.expert.threats import Threat
from games.mahjong.seating import SEATING

WINS_A_TURN = 0.11
"""The chance that a ready opponent wins before one's next turn."""
REALISED = 0.85
"""The fits promise more than real tables give, where the best-looking aim is the one chosen."""

# Fitted to hands played for one aim alone. The log-odds of finishing are linear in the log of the
# ways, in the log of the turns, and in their product: a far hand gains most from time.
_FITS = {
    "open": (-0.72, 0.59, 2.53, -0.58),
    "concealed": (-0.54, 0.66, 1.78, -0.49),
    "all_simples": (-1.11, 0.59, 2.37, -0.56),
    "flush": (-0.42, 0.58, 2.1, -0.4),
    "mixed_terminals": (-0.61, 0.53, 1.55, -0.42),
    "all_pungs": (-0.96, 0.63, 2.22, -0.47),
    "seven_pairs": (-0.84, 0.85, 1.64, -0.59),
}
# The fit's origin, which is six turns with a hundred tiles unseen, and the bounds of its data.
_USUAL_WAYS, _USUAL_SHARE = exp(-4), 0.06
_MOST_REACH, _MOST_TIME = 2.5, 0.8


class Pace:
    def __init__(self, wall: int, unseen: int, threats: Sequence[Threat]) -> None:
        self._lasts = _chances_of_lasting(wall, threats)
        # Like lengths are taken together, since every aim is weighed against each.
        alike: dict[int, list[tuple[int, float]]] = defaultdict(list)
        for turns, lasts in enumerate(self._lasts, start=1):
            alike[round(2 * log2(turns))].append((turns, lasts - sum(self._lasts[turns:][:1])))
        self._lengths = []
        for lengths in alike.values():
            if chance := sum(chance for _, chance in lengths):
                mean = sum(turns * chance for turns, chance in lengths) / chance
                self._lengths.append((chance, min(_MOST_TIME, log(mean / unseen / _USUAL_SHARE))))

    def to_finish(self, aim: Aim, ways: float) -> float:
        level, by_ways, by_time, by_both = _FITS[_family(aim)]
        reach = min(_MOST_REACH, log(ways / _USUAL_WAYS))
        level, by_time = level + by_ways * reach, by_time + by_both * reach
        fitted = sum(chance / (1 + exp(-level - by_time * time)) for chance, time in self._lengths)
        return REALISED * fitted

    def to_hit(self, rate: float) -> float:
        """For a ready hand, whose winning tiles appear at that rate a turn."""
        missed = exp(-rate)
        return sum(lasts * missed**turn * (1 - missed) for turn, lasts in enumerate(self._lasts))


def _family(aim: Aim) -> str:
    if not aim.has_sets:
        return "seven_pairs"
    if "all_pungs" in aim.patterns:
        return "all_pungs"
    if "mixed_terminals" in aim.patterns:
        return "mixed_terminals"
    if len(aim.suits) == 1:
        return "flush"
    if aim.concealed:
        return "concealed"
    return "all_simples" if "all_simples" in aim.patterns else "open"


def _chances_of_lasting(wall: int, threats: Sequence[Threat]) -> list[float]:
    """For each turn to come, the chance that the hand is still in play."""
    chances, lasts = [], 1.0
    for turn, left in enumerate(range(wall, 0, -SEATING.size)):
        ends = WINS_A_TURN * sum(threat.ready(turn) for threat in threats)
        chances.append(lasts * (1 - 0.7 * ends) * min(1, left / SEATING.size))
        lasts *= 1 - ends
    return chances
