"""Which of an option's remarks are told, and in what order: that of the factors behind them."""

from games.guandan.bots.expert import Factor, Weighed
from games.guandan.coach.case import Case, Remark
from games.guandan.coach.passing import passing
from games.guandan.coach.shape import shape
from games.guandan.coach.tactics import TACTICS
from games.text import Text

MOST = 3


def reasons(case: Case) -> tuple[Text, ...]:
    """What it does to the hand, then what speaks most for the best option, or against another."""
    if not case.option.play:
        return tuple(passing(case))
    remarks = _remarks(case)
    first = remarks.pop(Factor.SHAPE)
    if case.is_best:
        order = sorted(remarks, key=case.value, reverse=True)
    else:
        # Praise that the best option earns as well is no news.
        order = [f for f in remarks if remarks[f].is_against or case.edge(f, case.best) > 0]
        order.sort(key=lambda factor: case.edge(factor, case.best))
    return (first.text, *(remarks[factor].text for factor in order))[:MOST]


def objection(case: Case) -> Text | None:
    """Where an option falls shortest of the best, if that can be put in words."""
    if not case.option.play:
        return next(passing(case))
    against = {factor: remark for factor, remark in _remarks(case).items() if remark.is_against}
    worst = min(against, key=lambda factor: case.edge(factor, case.best), default=None)
    return against[worst].text if worst else None


def merit(case: Case, over: Weighed) -> tuple[Text, ...]:
    """Where the best option gains most on another."""
    if not case.option.play:
        return (next(passing(case)),)
    praise = {factor: remark for factor, remark in _remarks(case).items() if not remark.is_against}
    gain = max(praise, key=lambda factor: case.edge(factor, over))
    # Only the first sentence names the play that the others call "it".
    return tuple(dict.fromkeys(praise[factor].text for factor in (Factor.SHAPE, gain)))


def _remarks(case: Case) -> dict[Factor, Remark]:
    tactics = TACTICS if case.option.rest else {}
    remarks = {factor: remark for factor, tell in tactics.items() if (remark := tell(case))}
    return {Factor.SHAPE: shape(case), **remarks}
