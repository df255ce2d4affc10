"""Choosing and ordering an option's remarks, by the size of the factors behind them."""

from games.core.text import Text
from games.core.text import gettext_noop as _
from games.guandan.bots.expert.evaluation import Factor, ScoredPlay
from games.guandan.coach.context import MIN_NOTABLE, OptionContext, Remark
from games.guandan.coach.passing import passing
from games.guandan.coach.shape import shape
from games.guandan.coach.tactics import TACTICS

MAX_REASONS = 3


def reasons(context: OptionContext) -> tuple[Text, ...]:
    """Return the effect on the hand, then the best option's merits or another's faults."""
    if not context.option.play:
        return tuple(passing(context))
    remarks = _remarks(context)
    first = remarks.pop(Factor.SHAPE)
    if context.is_best:
        order = sorted(remarks, key=context.value, reverse=True)
    else:
        # Another option is praised only if it scores nearly as well, and where it beats the best.
        is_rival = context.best.score - context.option.score < 2 * MIN_NOTABLE
        strengths = [
            factor for factor in remarks if is_rival and context.advantage(factor, context.best) > 0
        ]
        order = [factor for factor in remarks if remarks[factor].is_against or factor in strengths]
        order.sort(key=lambda factor: context.advantage(factor, context.best))
    return (first.text, *(remarks[factor].text for factor in order))[:MAX_REASONS]


def objection(context: OptionContext) -> Text | None:
    """Return the option's greatest fault beside the best one, if a remark describes it."""
    if not context.option.play:
        return next(passing(context))
    against = {factor: remark for factor, remark in _remarks(context).items() if remark.is_against}
    worst = min(against, key=lambda factor: context.advantage(factor, context.best), default=None)
    if worst is None:
        return None
    if worst is Factor.SHAPE:
        return against[worst].text
    return context.say(_("The trouble with the %(play)s: %(reason)s"), reason=against[worst].text)


def merit(context: OptionContext, over: ScoredPlay) -> tuple[Text, ...]:
    """Return the reasons where the best option gains most over another."""
    if not context.option.play:
        return (next(passing(context)),)
    praise = {
        factor: remark for factor, remark in _remarks(context).items() if not remark.is_against
    }
    gain = max(praise, key=lambda factor: context.advantage(factor, over))
    # The shape sentence comes first, because it names the play that the others call "it".
    return tuple(dict.fromkeys(praise[factor].text for factor in (Factor.SHAPE, gain)))


def _remarks(context: OptionContext) -> dict[Factor, Remark]:
    tactics = TACTICS if context.option.rest else {}
    remarks = {
        factor: remark for factor, remark_on in tactics.items() if (remark := remark_on(context))
    }
    return {Factor.SHAPE: shape(context), **remarks}
