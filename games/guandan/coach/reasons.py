"""Choosing and ordering an option's remarks, by the size of the factors behind them."""

from collections.abc import Iterable
from dataclasses import replace

from games.guandan.bots.expert.evaluation import Factor, ScoredPlay
from games.guandan.coach.comparison import deciding_factor, deciding_reason
from games.guandan.coach.context import OptionContext, Remark
from games.guandan.coach.facts import Estimate, Fact, Known
from games.guandan.coach.passing import further_reasons, partner_winning, what_passing_loses
from games.guandan.coach.shape import is_clean, shape
from games.guandan.coach.tactics import TACTICS

MAX_REASONS = 3
_COUNT_PLAYS_LEFT = (Known.KEEPS_WHOLE, Known.FEWER_PLAYS)


def reasons(context: OptionContext) -> tuple[Fact, ...]:
    """Return what puts the best option ahead and its other merits, or another option's faults."""
    if context.is_best:
        return _distinct(_for_best(context) if context.option.play else _for_pass(context))
    if not context.option.play:
        return (what_passing_loses(context.for_option(context.best)),)
    remarks = _remarks(context)
    first = remarks.pop(Factor.SHAPE)
    order = [
        factor
        for factor, remark in remarks.items()
        if remark.is_against or context.is_worth_praise(factor)
    ]
    order.sort(key=lambda factor: context.advantage(factor, context.best))
    return _distinct((first.fact, *(remarks[factor].fact for factor in order)))


def _for_best(context: OptionContext) -> list[Fact]:
    remarks, second = _remarks(context), context.runner_up
    effect = remarks.pop(Factor.SHAPE).fact
    merits = [
        factor
        for factor, remark in remarks.items()
        if not remark.is_against and _supports(context, factor, remark.fact)
    ]
    merits.sort(key=context.value, reverse=True)
    # Overtaking the partner is never left unexplained, and a certainty comes before an estimate.
    merits.sort(
        key=lambda f: (f is not Factor.OVERTAKE, isinstance(remarks[f].fact.claim, Estimate))
    )
    further = [remarks[factor].fact for factor in merits]
    if not second:
        return [effect, *further]
    first = deciding_reason(context, second)
    is_repeat = first.claim in _COUNT_PLAYS_LEFT and is_clean(context)
    return [first, *further] if is_repeat else [first, effect, *further]


def _supports(context: OptionContext, factor: Factor, fact: Fact) -> bool:
    """Return whether a remark's praise of the best option is not even truer of the next."""
    second = context.runner_up
    if not second or factor is Factor.OVERTAKE:
        return True
    if fact.claim is Estimate.COSTS_THEM and second.play:
        return False
    return isinstance(fact.claim, Known) or context.advantage(factor, second) >= 0


def _for_pass(context: OptionContext) -> list[Fact]:
    if not (second := context.runner_up):
        return [partner_winning(context) or context.fact(Known.CANNOT_BEAT)]
    first = deciding_reason(context, second)
    return [first, *further_reasons(context, first)]


def objections(best: OptionContext, chosen: ScoredPlay) -> tuple[Fact, ...]:
    """Return why the best option is ahead of the chosen one, by the factor that gains it most."""
    mine, factor = best.for_option(chosen), deciding_factor(best, chosen)
    deciding = deciding_reason(best, chosen)
    if not chosen.play:
        lost = what_passing_loses(best)
        return (lost,) if factor is Factor.OUT else _distinct((lost, deciding))
    fault = _remarks(mine).get(factor)
    if fault and fault.is_against and factor is Factor.SHAPE:
        return (fault.fact,)
    if fault and fault.is_against and factor is not Factor.ENDGAME:
        return (replace(mine.fact(Known.TROUBLE), quoted=fault.fact),)
    message = deciding.claim.value
    if not best.option.play or "%(play)s" in message or "%(move)s" in message:
        return (deciding,)
    # The shape sentence comes first, because it names the play that the other calls "it".
    return shape(best).fact, deciding


def _distinct(facts: Iterable[Fact]) -> tuple[Fact, ...]:
    first: dict[Known | Estimate, Fact] = {}
    for fact in facts:
        first.setdefault(fact.claim, fact)
    return tuple(first.values())[:MAX_REASONS]


def _remarks(context: OptionContext) -> dict[Factor, Remark]:
    tactics = TACTICS if context.option.rest else {}
    remarks = {
        factor: remark for factor, remark_on in tactics.items() if (remark := remark_on(context))
    }
    return {Factor.SHAPE: shape(context), **remarks}
