"""The expert's score, regrouped into the terms that a player would name."""

from enum import IntEnum, auto
from functools import cache

from games.cards.deck import Card
from games.shengji.coach.explanations import MIN_MARGIN_POINTS
from games.tractor.bots.expert.burying import BurialEvaluator
from games.tractor.bots.expert.playing import PlayEvaluator
from games.tractor.bots.expert.weights import WEIGHTS, Factor, fullness


class Term(IntEnum):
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


class Terms:
    """The terms of one decision's options. Each option is compared several times."""

    def __init__(self, evaluator: PlayEvaluator | BurialEvaluator) -> None:
        self.evaluator = evaluator
        self._worths = cache(self._regrouped)

    def advantages(self, better: tuple[Card, ...], worse: tuple[Card, ...]) -> dict[Term, float]:
        """Return the terms in which one option is ahead, and by how much, the greatest first."""
        ours, theirs = self._worths(better), self._worths(worse)
        margins = {term: worth - theirs[term] for term, worth in ours.items()}
        ranked = sorted(margins, key=margins.__getitem__, reverse=True)
        return {term: margins[term] for term in ranked if margins[term] >= MIN_MARGIN_POINTS}

    def _regrouped(self, cards: tuple[Card, ...]) -> dict[Term, float]:
        kind, early = self.evaluator.kind, fullness(len(self.evaluator.view.hand))
        worths = dict.fromkeys(Term, 0.0)
        for factor, amounts in self.evaluator.features(cards).items():
            for name, amount in amounts.items():
                if amount:
                    full, empty = WEIGHTS[kind][factor][name]
                    worths[_term(factor, name, kind)] += amount * (empty + early * (full - empty))
        return worths


@cache
def _term(factor: Factor, feature: str, kind: str) -> Term:
    if factor is Factor.KITTY and kind == BurialEvaluator.kind:
        return Term.POINTS
    if factor in (Factor.PLAIN, Factor.TRUMPS):
        if feature.endswith("points"):
            return Term.POINTS
        if "pair" in feature or feature == "links":
            return Term.SETS
    return _BY_FACTOR[factor]
