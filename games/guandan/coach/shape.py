"""What a play does to the hand. Every option gets this sentence, which names its cards."""

from games.core.text import Text
from games.core.text import gettext_noop as _
from games.guandan import words
from games.guandan.bots.expert.evaluation import Factor
from games.guandan.coach.context import NOTABLE, Case, Remark
from games.guandan.splits import count_bombs


def shape(case: Case) -> Remark:
    now, rest = case.expert.plan, case.option.rest
    if not rest:
        return case.praise(_("The %(play)s is all that you have left. Play it, and you are out."))
    keeps_bombs = count_bombs(rest) + case.play.reading.is_bomb == count_bombs(now)
    left = words.plays(len(rest)) if keeps_bombs else words.outlook(rest)
    if case.breaks or len(rest) >= len(now) or not keeps_bombs:
        return _regrouping(case, left)
    if case.play.reading.is_bomb:
        if not (case.is_best or case.view.top or count_bombs(now) == len(now)):
            return case.warn(
                _(
                    "Leading the %(play)s wastes it. A bomb is for winning the lead, and you "
                    "have that."
                )
            )
        return case.praise(_("Spending the %(play)s leaves you %(left)s."), left=left)
    return (_contrast(case) or _as_best(case, left)) if case.is_best else _as_other(case, left)


def _regrouping(case: Case, left: Text) -> Remark:
    now, after, lost = len(case.expert.plan), len(case.option.rest), case.breaks
    if not lost:
        line = _("After the %(play)s your other cards have to regroup, into %(left)s.")
        return Remark(case.say(line, left=left), is_against=not case.is_best)
    names = {"lost": words.play(lost.reading), "left": left}
    if after < now and not lost.reading.is_bomb:
        line = _("The %(play)s takes from your %(lost)s, but the rest still make %(left)s.")
        return case.praise(line, None, **names)
    if case.is_best:
        line = _("The %(play)s costs you your %(lost)s and leaves %(left)s, but it is worth it.")
        return case.praise(line, None, **names)
    if after > now:
        line = _("The %(play)s breaks up your %(lost)s: from %(now)s plays you go up to %(left)s.")
    else:
        line = _("The %(play)s breaks up your %(lost)s, and you would still need %(left)s.")
    return case.warn(line, None, now=now, **names)


def _contrast(case: Case) -> Remark | None:
    """With the lowest play of its kind, which a beginner would reach for."""
    level, rest = case.view.level, case.option.rest
    rivals = [case.of(other) for other in case.ranked if other.play]
    for rival in sorted(rivals, key=lambda rival: rival.play.reading.strength(level)):
        is_lower = case.play.reading.beats(rival.play.reading, level)
        kept = rival.breaks if is_lower and len(rival.option.rest) > len(rest) else None
        if kept and kept.reading in (play.reading for play in rest):
            return case.praise(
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


def _as_best(case: Case, left: Text) -> Remark:
    burden = case.expert.burden(case.play.reading)
    if burden > 2 * NOTABLE and case.view.top:
        line = _(
            "The %(play)s is spare, so this is a free chance to shed it. That leaves %(left)s."
        )
    elif burden > 3 * NOTABLE:
        line = _(
            "The %(play)s would rarely get a chance on someone else's lead, so shed it now. "
            "That leaves %(left)s."
        )
    else:
        line = _("The %(play)s breaks nothing up, and leaves you %(left)s.")
    return case.praise(line, left=left)


def _as_other(case: Case, left: Text) -> Remark:
    is_lighter = case.edge(Factor.SHAPE, case.best) < -NOTABLE / 2
    if is_lighter and case.expert.burden(case.play.reading) < 0:
        return case.warn(
            _("The %(play)s is one of your strongest plays. Keep it to win the lead later.")
        )
    if is_lighter and case.best.play and case.best.rest:
        line = _("The %(play)s will be easier to get rid of later than the %(best)s.")
        return case.warn(line, best=words.play(case.best.play.reading))
    if not case.view.top and case.best.score - case.option.score < NOTABLE:
        return case.praise(
            _("The %(play)s is a sound lead too, and leaves you %(left)s."), left=left
        )
    return case.praise(_("The %(play)s breaks nothing up, and leaves you %(left)s."), left=left)
