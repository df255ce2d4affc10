"""The remark on what a play does to the hand. Every option gets one, and it names the play."""

from games.core.text import Text
from games.core.text import gettext_noop as _
from games.guandan import words
from games.guandan.bots.expert.evaluation import Factor
from games.guandan.coach.context import MIN_NOTABLE, OptionContext, Remark
from games.guandan.splits import count_bombs


def shape(context: OptionContext) -> Remark:
    now, rest = context.evaluator.plan, context.option.rest
    if not rest:
        return context.praise(
            _("The %(play)s is all that you have left. Play it, and you are out.")
        )
    keeps_bombs = count_bombs(rest) + context.play.reading.is_bomb == count_bombs(now)
    left = words.plays(len(rest)) if keeps_bombs else words.plays_and_bombs(rest)
    if context.breaks or len(rest) >= len(now) or not keeps_bombs:
        return _regrouping(context, left)
    if context.play.reading.is_bomb:
        if not (context.is_best or context.view.top or count_bombs(now) == len(now)):
            return context.warn(
                _(
                    "Leading the %(play)s wastes it. A bomb is for winning the lead, and you "
                    "have that."
                )
            )
        return context.praise(_("Spending the %(play)s leaves you %(left)s."), left=left)
    return (
        (_contrast_with_lower(context) or _as_best(context, left))
        if context.is_best
        else _as_other(context, left)
    )


def _regrouping(context: OptionContext, left: Text) -> Remark:
    now, after, lost = len(context.evaluator.plan), len(context.option.rest), context.breaks
    if not lost:
        line = _("After the %(play)s your other cards have to regroup, into %(left)s.")
        return Remark(context.say(line, left=left), is_against=not context.is_best)
    names = {"lost": words.play(lost.reading), "left": left}
    if after < now and not lost.reading.is_bomb:
        line = _("The %(play)s takes from your %(lost)s, but the rest still make %(left)s.")
        return context.praise(line, None, **names)
    if context.is_best:
        line = _("The %(play)s costs you your %(lost)s and leaves %(left)s, but it is worth it.")
        return context.praise(line, None, **names)
    if after > now:
        line = _("The %(play)s breaks up your %(lost)s: from %(now)s plays you go up to %(left)s.")
    else:
        line = _("The %(play)s breaks up your %(lost)s, and you would still need %(left)s.")
    return context.warn(line, None, now=now, **names)


def _contrast_with_lower(context: OptionContext) -> Remark | None:
    """Return a comparison with a lower play that would break a group, as a beginner might."""
    level, rest = context.view.level, context.option.rest
    rivals = [context.for_option(other) for other in context.ranked if other.play]
    for rival in sorted(rivals, key=lambda rival: rival.play.reading.strength(level)):
        is_lower = context.play.reading.beats(rival.play.reading, level)
        kept = rival.breaks if is_lower and len(rival.option.rest) > len(rest) else None
        if kept and kept.reading in (play.reading for play in rest):
            return context.praise(
                _(
                    "The %(play)s keeps your %(kept)s whole: %(left)s left, instead of "
                    "%(more)s after the %(other)s."
                ),
                kept=words.play(kept.reading),
                left=words.plays(len(rest)),
                more=len(rival.option.rest),
                other=words.play(rival.play.reading),
            )
    return None


def _as_best(context: OptionContext, left: Text) -> Remark:
    cost = context.evaluator.cost(context.play.reading)
    if cost > 2 * MIN_NOTABLE and context.view.top:
        line = _(
            "The %(play)s is spare, so this is a free chance to shed it. That leaves %(left)s."
        )
    elif cost > 3 * MIN_NOTABLE:
        line = _(
            "The %(play)s would rarely get a chance on someone else's lead, so shed it now. "
            "That leaves %(left)s."
        )
    else:
        line = _("The %(play)s breaks nothing up, and leaves you %(left)s.")
    return context.praise(line, left=left)


def _as_other(context: OptionContext, left: Text) -> Remark:
    saves_less = context.advantage(Factor.SHAPE, context.best) < -MIN_NOTABLE / 2
    if saves_less and context.evaluator.cost(context.play.reading) < 0:
        return context.warn(
            _("The %(play)s is one of your strongest plays. Keep it to win the lead later.")
        )
    if saves_less and context.best.play and context.best.rest:
        line = _("The %(play)s will be easier to get rid of later than the %(best)s.")
        return context.warn(line, best=words.play(context.best.play.reading))
    if not context.view.top and context.best.score - context.option.score < MIN_NOTABLE:
        return context.praise(
            _("The %(play)s is a sound lead too, and leaves you %(left)s."), left=left
        )
    return context.praise(_("The %(play)s breaks nothing up, and leaves you %(left)s."), left=left)
