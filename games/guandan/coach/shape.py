"""The remark on what a play does to the hand. Every option gets one, and it names the play."""

from games.guandan.bots.expert.evaluation import Factor
from games.guandan.coach.context import MIN_NOTABLE, OptionContext, Remark
from games.guandan.coach.facts import Estimate, Fact, Known
from games.guandan.coach.wording import keeps_bombs
from games.guandan.readings import Play
from games.guandan.splits import count_bombs

MAX_LOW_HEIGHT = 4
"""A single or a pair above the five lowest ranks often gets a chance to follow."""


def shape(context: OptionContext) -> Remark:
    now, rest = context.evaluator.plan, context.option.rest
    if not rest:
        return context.praise(Known.GOES_OUT)
    if not is_clean(context):
        return _regrouping(context)
    if context.play.reading.is_bomb:
        if not (context.is_best or context.view.top or count_bombs(now) == len(now)):
            return context.warn(Estimate.WASTES_BOMB)
        return context.praise(Known.SPENDS_BOMB)
    if not context.is_best:
        return _as_other(context)
    return Remark(_contrast_with_lower(context) or context.fact(shedding(context)))


def is_clean(context: OptionContext) -> bool:
    """Return whether the play breaks no group, costs no other bomb and leaves fewer plays."""
    now, rest = context.evaluator.plan, context.option.rest
    return not context.breaks and len(rest) < len(now) and keeps_bombs(now, context.play, rest)


def kept_group(context: OptionContext, rival: OptionContext) -> Play | None:
    """Return the group that the rival breaks, if this option leaves it whole."""
    group, own = rival.breaks, context.breaks
    is_kept = group and group.reading in (play.reading for play in context.option.rest)
    return group if is_kept and group != own else None


def effect(context: OptionContext) -> Fact:
    """Return what the play does to the hand, with no opinion on it."""
    now, after = len(context.evaluator.plan), len(context.option.rest)
    if not after:
        return context.fact(Known.GOES_OUT)
    if is_clean(context):
        is_bomb = context.play.reading.is_bomb
        return context.fact(Known.SPENDS_BOMB if is_bomb else Known.BREAKS_NOTHING)
    if not (lost := context.breaks):
        return context.fact(Known.REGROUPS)
    if after < now and not lost.reading.is_bomb:
        return context.fact(Known.TAKES_FROM, group=lost)
    return context.fact(Known.ADDS_PLAYS if after > now else Known.BREAKS, group=lost)


def _regrouping(context: OptionContext) -> Remark:
    fact = effect(context)
    if fact.claim is Known.REGROUPS:
        return Remark(fact, context.advantage(Factor.SHAPE, context.best) < 0)
    if fact.claim is Known.TAKES_FROM:
        return Remark(fact)
    if context.is_best:
        return Remark(context.fact(Estimate.WORTH_BREAKING, group=fact.group))
    return Remark(fact, is_against=True)


def _contrast_with_lower(context: OptionContext) -> Fact | None:
    """Return a comparison with a lower play that would break a group, as a beginner might."""
    level, rest = context.view.level, context.option.rest
    rivals = [context.for_option(other) for other in context.ranked if other.play]
    for rival in sorted(rivals, key=lambda rival: rival.play.reading.strength(level)):
        is_lower = context.play.reading.beats(rival.play.reading, level)
        if is_lower and len(rival.option.rest) > len(rest) and (kept := kept_group(context, rival)):
            return context.fact(Known.KEEPS_WHOLE, group=kept, other=rival.option)
    return None


def shedding(context: OptionContext) -> Known | Estimate:
    """Return the claim for an ordinary play that is recommended and breaks nothing."""
    reading = context.play.reading
    cost = context.evaluator.cost(reading)
    if context.view.top:
        return Known.SPARE if cost > 2 * MIN_NOTABLE else Known.BREAKS_NOTHING
    is_awkward = reading.size > 2 or reading.height(context.view.level) <= MAX_LOW_HEIGHT
    return Estimate.SHED_NOW if is_awkward and cost > 3 * MIN_NOTABLE else Known.BREAKS_NOTHING


def _as_other(context: OptionContext) -> Remark:
    best, cost = context.best, context.evaluator.cost
    saves_less = context.advantage(Factor.SHAPE, best) < -MIN_NOTABLE / 2
    if saves_less and cost(context.play.reading) < 0:
        return context.warn(Estimate.KEEP_FOR_LEAD)
    if saves_less and best.play and best.rest and is_harder(context, best.play, context.play):
        return Remark(context.fact(Estimate.EASIER_LATER, other=best), is_against=True)
    if not context.view.top and best.score - context.option.score < MIN_NOTABLE:
        return context.praise(Estimate.SOUND_LEAD)
    return context.praise(Known.BREAKS_NOTHING)


def is_harder(context: OptionContext, play: Play, other: Play) -> bool:
    """Return whether the expert finds the first play harder to get rid of than the second."""
    cost = context.evaluator.cost
    return cost(play.reading) > cost(other.reading) and not play.reading.beats(
        other.reading, context.view.level
    )
