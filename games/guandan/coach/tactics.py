"""The remarks on what a play does at the table. Each factor gives one remark or none."""

from collections.abc import Callable

from games.core.text import gettext_noop as _
from games.guandan import words
from games.guandan.bots.expert.evaluation import Factor
from games.guandan.coach.context import LIKELY, MIN_NOTABLE, UNLIKELY, OptionContext, Remark
from games.guandan.plays import plays
from games.guandan.splits import count_bombs


def _stands(context: OptionContext) -> Remark | None:
    reading, chance = context.play.reading, context.odds.stands(context.play.reading)
    if Factor.OVERTAKE in context.option.factors and context.value(Factor.STANDS) < MIN_NOTABLE:
        return None
    if chance >= LIKELY:
        return (
            None
            if reading.is_bomb and not context.is_best
            else context.praise(_why_it_stands(context))
        )
    if not context.is_best:
        best = context.best.play
        if context.view.top and best and context.odds.stands(best.reading) >= LIKELY:
            return context.warn(_("It is too easily beaten to win you the lead."))
    elif context.view.top and chance >= UNLIKELY:
        return context.praise(_("It has a fair chance to stand, and then the lead is yours."))
    elif context.view.top and context.value(Factor.SHAPE) > 0:
        return context.praise(
            _("It may well be beaten, but that will cost them a higher %(kind)s.")
        )
    return None


def _why_it_stands(context: OptionContext) -> str:
    view, odds, reading = context.view, context.odds, context.play.reading
    most = max(view.held[seat] for seat in odds.opponents)
    possible = plays(list(view.unseen.elements()), view.level, view.rules, reading)
    answers = [answer.reading for answer in possible if len(answer.cards) <= most]
    if not answers:
        return _("Count the cards: neither opponent can beat it, so you lead next.")
    if reading.is_bomb:
        return _("A bigger bomb is unlikely, so you should lead next.")
    if all(answer.is_bomb for answer in answers):
        return _("Count the cards: only a bomb can beat it now.")
    if all(odds.has_declined(seat, reading) for seat in odds.opponents):
        return _(
            "Your opponents have passed on a %(kind)s no higher than this, so it should stand."
        )
    return _("They are unlikely to hold a higher %(kind)s, so you may well lead next.")


def _retake(context: OptionContext) -> Remark | None:
    reading, stands = context.play.reading, context.odds.stands
    if reading.is_bomb or not context.value(Factor.RETAKE) or stands(reading) >= LIKELY:
        return None
    top = max(
        context.evaluator.higher(reading, [play.reading for play in context.option.rest]),
        key=stands,
    )
    line = _("If it is beaten, your %(top)s can win the trick back.")
    return context.praise(line, top=words.play(top)) if stands(top) >= LIKELY else None


def _past_leads(context: OptionContext) -> Remark | None:
    if context.value(Factor.PAST_LEADS) < 0 and not context.is_best:
        return context.warn(_("An opponent has led a %(kind)s before, so it may suit them."))
    if context.value(Factor.PAST_LEADS) <= 0:
        return None
    if context.view.partner_hand is not None:
        return context.praise(_("Your partner has a higher %(kind)s to follow it with."))
    return context.praise(_("Your partner has led a %(kind)s before, and may have more."))


def _bomb_timing(context: OptionContext) -> Remark | None:
    if Factor.BOMB_TIMING not in context.option.factors:
        return None
    next_leader = context.evaluator.next_leader
    if context.option.score < 0 and context.is_nearly_out(next_leader):
        return context.warn(_("Even with the lead, you would still be too far from going out."))
    if context.option.score < 0:
        return context.warn(_("It is early for a bomb: %(who)s still has %(cards)s."), next_leader)
    if context.is_nearly_out(next_leader) and context.value(Factor.BLOCK) <= MIN_NOTABLE:
        return context.praise(
            _("%(who)s is down to %(cards)s and must not keep the lead."), next_leader
        )
    if count_bombs(context.option.rest):
        return context.praise(_("You can afford it, because you have another bomb in reserve."))
    return None


def _overtake(context: OptionContext) -> Remark | None:
    against = context.view.against
    if Factor.OVERTAKE not in context.option.factors or not against:
        return None
    if context.option.score < 0:
        return context.warn(_("It takes the trick away from your own partner."))
    if context.evaluator.stands_if_passing(against) < LIKELY:
        line = _(
            "Your partner's %(top)s would probably be beaten anyway, so you take nothing away."
        )
        return context.praise(line, top=words.play(against))
    return context.praise(_("It overtakes your partner, but here your own hand gains more."))


def _block(context: OptionContext) -> Remark | None:
    odds, against, reading = context.odds, context.view.against, context.play.reading
    likeliest = max(odds.opponents, key=lambda seat: odds.goes_out(seat, reading))
    is_worse = (
        min(context.value(Factor.BLOCK), context.advantage(Factor.BLOCK, context.best))
        < -MIN_NOTABLE
    )
    if is_worse and odds.goes_out(likeliest, reading):
        return context.warn(_("%(who)s has just %(cards)s, and could go out on it."), likeliest)
    if against and context.value(Factor.BLOCK) > MIN_NOTABLE:
        for seat in context.evaluator.yet_to_play:
            if seat != odds.partner and odds.goes_out(seat, against):
                line = _("%(who)s has just %(cards)s, so raise the play to shut them out.")
                return context.praise(line, seat)
        line = _("%(who)s has just %(cards)s, and could go out at once if left the lead.")
        return context.praise(line, context.evaluator.next_leader)
    shortest = min(odds.opponents, key=context.view.held.__getitem__)
    has_trap = any(other.factors.get(Factor.BLOCK, 0) < -MIN_NOTABLE for other in context.ranked)
    if (
        context.is_best
        and has_trap
        and not odds.goes_out(shortest, reading)
        and not reading.is_bomb
    ):
        return context.praise(
            _("%(who)s has just %(cards)s, and cannot follow this to go out."), shortest
        )
    return None


def _feed(context: OptionContext) -> Remark | None:
    seat = context.odds.partner
    if context.value(Factor.FEED) < -MIN_NOTABLE:
        return context.warn(_("%(who)s has just %(cards)s, and this could shut them out."), seat)
    if context.value(Factor.FEED) > MIN_NOTABLE:
        return context.praise(_("%(who)s has just %(cards)s, and may go out on it."), seat)
    return None


def _endgame(context: OptionContext) -> Remark | None:
    rest, advantage = context.option.rest, context.advantage(Factor.ENDGAME, context.best)
    if advantage < -MIN_NOTABLE and len(rest) <= 4:
        return context.warn(_("It makes the rest of your hand harder to get out in time."))
    if advantage < 0 or context.value(Factor.ENDGAME) < MIN_NOTABLE or len(rest) > 3:
        return None
    if (
        context.evaluator.endgame.after(
            context.play.reading, tuple(sorted(p.reading for p in rest))
        )
        < 0.5
    ):
        return None
    line = _("With just the %(rest)s to follow, you have a good chance of going out.")
    return context.praise(line, rest=words.listed([words.play(play.reading) for play in rest]))


TACTICS: dict[Factor, Callable[[OptionContext], Remark | None]] = {
    Factor.STANDS: _stands,
    Factor.RETAKE: _retake,
    Factor.PAST_LEADS: _past_leads,
    Factor.BOMB_TIMING: _bomb_timing,
    Factor.OVERTAKE: _overtake,
    Factor.BLOCK: _block,
    Factor.FEED: _feed,
    Factor.ENDGAME: _endgame,
}
