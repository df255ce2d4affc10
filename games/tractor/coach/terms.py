"""The expert's score, regrouped into the terms that a player would name."""

from collections import defaultdict
from enum import Enum, auto

from games.cards.deck import Card
from games.shengji.coach.explanations import MIN_MARGIN_POINTS
from games.tractor.bots.expert.burying import BurialEvaluator
from games.tractor.bots.expert.playing import PlayEvaluator
from games.tractor.bots.expert.weights import WEIGHTS, Factor, fullness


class Term(Enum):
    POINTS = auto()
    """Points that are played and points that are kept offset each other, so they are one term."""
    LEAD = auto()
    DRAW = auto()
    SETS = auto()
    HIGH_CARDS = auto()
    TRUMPS = auto()
    VOID = auto()
    KITTY = auto()


_BY_FACTOR = {
    Factor.POINTS: Term.POINTS,
    Factor.RUFF: Term.POINTS,
    Factor.LEAD: Term.LEAD,
    Factor.DRAW: Term.DRAW,
    Factor.PLAIN: Term.HIGH_CARDS,
    Factor.TRUMPS: Term.TRUMPS,
    Factor.VOID: Term.VOID,
    Factor.KITTY: Term.KITTY,
}


def advantages(
    evaluator: PlayEvaluator | BurialEvaluator, better: tuple[Card, ...], worse: tuple[Card, ...]
) -> dict[Term, float]:
    """Return the terms in which one option is ahead, and by how much, the greatest first."""
    weights, early = WEIGHTS[evaluator.kind], fullness(len(evaluator.view.hand))
    margins = defaultdict[Term, float](float)
    for sign, cards in ((1, better), (-1, worse)):
        for factor, amounts in evaluator.features(cards).items():
            for name, amount in amounts.items():
                if amount:
                    full, empty = weights[factor][name]
                    worth = amount * (empty + early * (full - empty))
                    margins[_term(factor, name, evaluator.kind)] += sign * worth
    ranked = sorted(margins, key=margins.__getitem__, reverse=True)
    return {term: margins[term] for term in ranked if margins[term] >= MIN_MARGIN_POINTS}


def _term(factor: Factor, feature: str, kind: str) -> Term:
    if factor is Factor.KITTY and kind == BurialEvaluator.kind:
        return Term.POINTS
    if factor in (Factor.PLAIN, Factor.TRUMPS):
        if feature.endswith("points"):
            return Term.POINTS
        if "pair" in feature or feature == "links":
            return Term.SETS
    return _BY_FACTOR[factor]
