"""The reasons for and against a pass, which is explained by the best play that it gives up."""

from collections.abc import Iterator

from games.core.text import Text
from games.core.text import gettext_noop as _
from games.guandan import words
from games.guandan.bots.expert.evaluation import Factor
from games.guandan.coach.context import LIKELY, MIN_NOTABLE, OptionContext


def passing(context: OptionContext) -> Iterator[Text]:
    view, odds = context.view, context.odds
    assert view.top and view.against
    top = words.play(view.against)
    if view.top.seat == odds.partner and context.is_best:
        if view.held[odds.partner]:
            line = _("Your partner's %(top)s holds the trick. Save your cards for the opponents.")
        else:
            line = _("Your partner went out on the %(top)s. If it stands, the lead passes to you.")
        yield Text(line, top=top)
    elif not view.options:
        yield Text(_("Nothing in your hand beats the %(top)s, so pass and wait."), top=top)
    elif not context.is_best:
        yield _what_passing_loses(context.for_option(context.best))
    else:
        yield from _why_not(context.for_option(context.ranked[1]))
        if (
            odds.partner in context.evaluator.yet_to_play
            and odds.follows(odds.partner, view.against) > LIKELY
        ):
            yield Text(_("Your partner still has a turn, and may beat it more cheaply."))


def _why_not(rival: OptionContext) -> Iterator[Text]:
    next_leader = rival.evaluator.next_leader
    if rival.value(Factor.FEED) < -MIN_NOTABLE:
        line = _("%(who)s has just %(cards)s, and may go out if you stay out of the way.")
        yield rival.say(line, rival.odds.partner)
    elif lost := rival.breaks:
        line = _("The %(play)s would beat it, but only by breaking up your %(lost)s.")
        yield rival.say(line, lost=words.play(lost.reading))
        if rival.odds.stands(rival.play.reading) < LIKELY:
            yield Text(_("Even then it might not win you the lead."))
    elif rival.play.reading.is_bomb and not rival.is_nearly_out(next_leader):
        yield rival.say(
            _("Save your %(play)s for later: %(who)s still has %(cards)s."), next_leader
        )
    else:
        yield rival.say(
            _("The %(play)s would beat it, but you will need that to win the lead later.")
        )


def _what_passing_loses(best: OptionContext) -> Text:
    factors = best.option.factors
    if Factor.OUT in factors:
        return best.say(_("Passing misses the chance to go out with the %(play)s."))
    if factors[Factor.SHAPE] >= max(factors.values()):
        return best.say(_("Passing wastes a chance to shed the %(play)s."))
    if Factor.OVERTAKE in factors:
        return best.say(_("Passing saves your cards, but the %(play)s does more for your side."))
    line = _("Passing saves your %(play)s, but may leave the lead to %(who)s, who has %(cards)s.")
    return best.say(line, best.evaluator.next_leader)
