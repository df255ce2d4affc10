"""The expert's evaluation: features of an option, grouped by factor, and their worth in points.

`weights.json` is written by `tools/tune_tractor.py`. Each measure has a weight for a full hand
and one for an empty hand, and counts for something in between.
"""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

from games.cards.deck import Card

FILE = Path(__file__).with_name("weights.json")
FULL_HAND = 25


class Factor(StrEnum):
    POINTS = "points"
    """Those of this trick, and who gets them."""
    LEAD = "lead"
    """Who leads next."""
    RUFF = "ruff"
    """Leading into a void, the partner's or an opponent's."""
    DRAW = "draw"
    """Leading trumps."""
    PLAIN = "plain"
    """The plain winners, pairs and points that are kept."""
    TRUMPS = "trumps"
    """The trumps that are kept."""
    VOID = "void"
    KITTY = "kitty"
    """The buried points, and the last trick that decides them."""


Features = dict[Factor, dict[str, float]]
Weights = Mapping[str, Mapping[str, tuple[float, float]]]
"""By factor and measure."""

WEIGHTS: dict[str, Weights] = json.loads(FILE.read_text())
"""For `play` and for `bury`."""


@dataclass(frozen=True)
class RolloutStats:
    layouts: int
    wins: int
    """Those in which this seat's side wins the hand."""
    total: float
    """The attackers' mean."""


@dataclass(frozen=True)
class ScoredOption:
    cards: tuple[Card, ...]
    factors: Mapping[Factor, float]
    score: float
    """In points for this seat's side. Only the differences between options mean anything."""
    rollouts: RolloutStats | None = None


def fullness(held: int) -> float:
    return min(1, held / FULL_HAND)


def score_option(
    cards: tuple[Card, ...], features: Features, weights: Weights, held: int
) -> ScoredOption:
    early, factors = fullness(held), dict.fromkeys(Factor, 0.0)
    for factor, amounts in features.items():
        table = weights[factor]
        for name, amount in amounts.items():
            if amount:
                full, empty = table[name]
                factors[factor] += amount * (empty + early * (full - empty))
    return ScoredOption(cards, factors, round(sum(factors.values()), 6))


def best_first(options: Iterable[ScoredOption]) -> list[ScoredOption]:
    return sorted(options, key=lambda option: -option.score)
