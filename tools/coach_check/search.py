"""Checks of what the coach says about a search. They are the same in every game.

A search's average cannot be recomputed without its playouts. So these check the moves that are
compared, and that the words and the figures say what the samples did.
"""

import re
from collections.abc import Callable
from copy import deepcopy

from games.core.facts import Claim
from games.core.moves import Action
from games.core.text import Refused
from games.search.facts import Fact, Framing, Judgement, Searched, Solved
from tools.coach_check import endings
from tools.coach_check.scenes import Scene

MIN_SAMPLES = 8
SLIGHT_LEVELS, SLIGHT_CHIPS = 0.1, 4
"""A gap beyond its error may be called little only below this. Old Style's chips run large."""


def _is_legal(scene: Scene, action: Action | None) -> bool:
    try:
        scene.game.apply(deepcopy(scene.state), scene.view.seat, action or "")
    except Refused:
        return False
    return True


def _compares_the_two(scene: Scene, fact: Fact) -> bool:
    is_named_rightly = (fact.move, fact.rival) == (scene.action, scene.rival)
    return is_named_rightly and _is_legal(scene, fact.move) and _is_legal(scene, fact.rival)


def _figure(holds: Callable[[float, float, float], bool]) -> Callable[[Scene, Fact], bool]:
    """Return the check of a claim about a gap, from a test of its mean, error and slight size."""

    def check(scene: Scene, fact: Fact) -> bool:
        if not fact.gap or fact.gap.samples < MIN_SAMPLES or not _compares_the_two(scene, fact):
            return False
        slight = SLIGHT_LEVELS if scene.game.traits.plays_for_levels else SLIGHT_CHIPS
        return holds(fact.gap.mean, 1.96 * fact.gap.standard_error, slight)

    return check


def _solved(sign: int) -> Callable[[Scene, Fact], bool]:
    """Return the check of a claim about a solved ending, which the engine then plays out."""

    def check(scene: Scene, fact: Fact) -> bool:
        if not (fact.gap and fact.rival and _compares_the_two(scene, fact)):
            return False
        if sum(scene.view.held) > endings.MAX_PIECES:
            return (fact.gap.mean > 0) == bool(sign) and not fact.gap.standard_error
        mine, other = (endings.value(scene, move) for move in (fact.move, fact.rival))
        if max(abs(mine), abs(other)) > endings.MATCH_WORTH / 2:
            return (mine > other) - (mine < other) == sign
        return mine - other == sign * fact.gap.mean and (mine != other) == bool(sign)

    return check


def _is_same(scene: Scene, fact: Fact) -> bool:
    """The same play in other suits counts as the same move."""
    first, second = (sorted(_without_suits(move or "")) for move in (fact.move, fact.rival))
    return _compares_the_two(scene, fact) and (first == second or _same_reading(fact))


def _without_suits(move: Action) -> list[str]:
    return [re.sub(r"(?<=[\dJQKA])[SHDC]$", "", word) for word in move.split()]


def _same_reading(fact: Fact) -> bool:
    first, second = ((move or "").partition(" as ")[2] for move in (fact.move, fact.rival))
    return bool(first) and first == second


def _differ(scene: Scene, fact: Fact) -> bool:
    return _compares_the_two(scene, fact) and fact.move != fact.rival


CHECKS: dict[Claim, Callable[[Scene, Fact], bool]] = {
    Searched.GAINS: _figure(lambda mean, error, _: mean > error),
    Searched.LOSES: _figure(lambda mean, error, _: mean > error),
    Searched.ALSO_FAIR: _figure(lambda mean, error, _: -mean > error),
    Searched.CLOSE: _figure(lambda mean, error, slight: abs(mean) <= max(error, slight)),
    Searched.SLIGHTLY_BEHIND: _figure(lambda mean, error, slight: error < mean <= slight),
    Searched.AS_GOOD: _figure(lambda mean, error, _: abs(mean) <= error),
    Solved.GAINS: _solved(1),
    Solved.LOSES: _solved(-1),
    Solved.AS_GOOD: _solved(0),
    Judgement.SAME: _is_same,
    Judgement.AS_GOOD: _differ,
    Judgement.WORSE: _differ,
    Judgement.WORSE_PIECES: lambda scene, fact: _differ(scene, fact) and _is_same(scene, fact),
    Framing.RECOMMENDED: lambda scene, fact: fact.move == scene.options[0].action == scene.action,
    Framing.MY_WAY: lambda scene, fact: scene.is_verdict and fact.move == scene.rival,
}
