"""The chance that an opponent is ready, from its melds, its discards and the table's minimum."""

from dataclasses import dataclass
from functools import lru_cache
from math import exp, log

from games.hongkong.rules import Rules

_BY_TURN = 2.6


@dataclass(frozen=True)
class Readiness:
    log_odds: tuple[float, ...]
    """These are the log-odds of being ready before any discard, by number of melds."""
    future_turn: float
    """A turn to come counts as this many, because it may also bring another meld."""

    def chance(self, melds: int, discards: int, turns_ahead: int) -> float:
        turns = discards + self.future_turn * turns_ahead
        return 1 / (1 + exp(-self.log_odds[melds] - _BY_TURN * log(turns + 1)))


# The first was fitted to baseline bots that could win with any hand. The second was fitted to
# beginner and intermediate bots under Old Style, where ready means able to win on a discard.
_ANY_HAND = Readiness((-7.1, -6.25, -5.2, -2.8, 5.0), 1.8)
_THREE_FAN = Readiness((-10.0, -9.35, -8.3, -7.1, -2.4), 3.0)


@lru_cache(maxsize=256)
def readiness(rules: Rules) -> Readiness:
    """Return the model for these rules. Other Old Style minimums lie on a line through the fits."""
    if not rules.is_old_style:
        return _ANY_HAND

    def blend(any_hand: float, three_fan: float) -> float:
        # A flush or all pungs with a fan or two beside it meets a higher minimum, so 5 counts as 4.
        return any_hand + (three_fan - any_hand) * min(4, rules.min_fan) / 3

    log_odds = tuple(map(blend, _ANY_HAND.log_odds, _THREE_FAN.log_odds))
    return Readiness(log_odds, blend(_ANY_HAND.future_turn, _THREE_FAN.future_turn))
