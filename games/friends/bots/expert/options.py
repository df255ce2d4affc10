"""An option's score, split into the factors that the coach explains."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property

from games.cards.deck import Card


class Factor(Enum):
    TRICK = auto()
    """This covers who takes the trick, with the other seats' points in it."""
    POINTS = auto()
    """This covers the seat's own point cards, played or kept."""
    LEAD = auto()
    """This covers leading next, and leading a winner before it can be ruffed."""
    DRAW = auto()
    """This covers the trumps that a lead draws from the other hands."""
    HIGH_CARDS = auto()
    """This covers the high plain cards that are kept."""
    SETS = auto()
    """This covers the sets and tractors that are kept."""
    TRUMPS = auto()
    """This covers the trumps that are kept."""
    VOID = auto()
    """This covers how near the kept hand is to ruffing a suit."""
    KITTY = auto()
    """This covers the buried points, and the last trick that decides them."""
    SIDES = auto()
    """This covers what playing a called card does to the sides."""
    CALLS = auto()
    """This covers being able to lead towards a called card, and doing so."""
    FAILED_THROW = auto()


Factors = dict[Factor, float]


@dataclass(frozen=True)
class ScoredOption:
    cards: tuple[Card, ...]
    factors: Mapping[Factor, float]

    @cached_property
    def score(self) -> float:
        """Return the score in points. Only differences between options mean anything."""
        return round(sum(self.factors.values()), 6)

    def advantages(self, rival: "ScoredOption", least: float) -> list[Factor]:
        """Return the factors in which this option leads by at least that, the widest first."""
        margins = {factor: self.factors[factor] - rival.factors[factor] for factor in Factor}
        return sorted((f for f in Factor if margins[f] >= least), key=lambda f: -margins[f])


def best_first(options: Iterable[ScoredOption]) -> list[ScoredOption]:
    return sorted(options, key=lambda option: -option.score)
