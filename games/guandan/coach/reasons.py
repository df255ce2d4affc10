"""Which of an option's remarks are told, and in what order: that of the factors behind them."""

from games.core.text import Text
from games.core.text import gettext_noop as _
from games.guandan.bots.expert.evaluation import Factor, Weighed
from games.guandan.coach.context import NOTABLE, Case, Remark
from games.guandan.coach.passing import passing
from games.guandan.coach.shape import shape
from games.guandan.coach.tactics import TACTICS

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
        # It is praised only as a near rival, and for what the best option lacks.
        is_rival = case.best.score - case.option.score < 2 * NOTABLE
        strengths = [factor for factor in remarks if is_rival and case.edge(factor, case.best) > 0]
        order = [factor for factor in remarks if remarks[factor].is_against or factor in strengths]
        order.sort(key=lambda factor: case.edge(factor, case.best))
    return (first.text, *(remarks[factor].text for factor in order))[:MOST]


def objection(case: Case) -> Text | None:
    """Where an option falls shortest of the best, if that can be put in words."""
    if not case.option.play:
        return next(passing(case))
    against = {factor: remark for factor, remark in _remarks(case).items() if remark.is_against}
    worst = min(against, key=lambda factor: case.edge(factor, case.best), default=None)
    if worst is None:
        return None
    if worst is Factor.SHAPE:
        return against[worst].text
    return case.say(_("The trouble with the %(play)s: %(reason)s"), reason=against[worst].text)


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
