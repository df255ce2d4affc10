"""What a play does at the table: a sentence for each factor, where it has something to say."""

from collections.abc import Callable

from games.core.text import gettext_noop as _
from games.guandan import words
from games.guandan.bots.expert.evaluation import Factor
from games.guandan.coach.context import LIKELY, NOTABLE, UNLIKELY, Case, Remark
from games.guandan.plays import plays
from games.guandan.splits import count_bombs


def _stands(case: Case) -> Remark | None:
    reading, chance = case.play.reading, case.odds.stands(case.play.reading)
    if Factor.YIELD in case.option.factors and case.value(Factor.STANDS) < NOTABLE:
        return None
    if chance >= LIKELY:
        return None if reading.is_bomb and not case.is_best else case.praise(_why_it_stands(case))
    if not case.is_best:
        best = case.best.play
        if case.view.top and best and case.odds.stands(best.reading) >= LIKELY:
            return case.warn(_("It is too easily beaten to win you the lead."))
    elif case.view.top and chance >= UNLIKELY:
        return case.praise(_("It has a fair chance to stand, and then the lead is yours."))
    elif case.view.top and case.value(Factor.SHAPE) > 0:
        return case.praise(_("It may well be beaten, but that will cost them a higher %(kind)s."))
    return None


def _why_it_stands(case: Case) -> str:
    view, odds, reading = case.view, case.odds, case.play.reading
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


def _retake(case: Case) -> Remark | None:
    reading, stands = case.play.reading, case.odds.stands
    if reading.is_bomb or not case.value(Factor.RETAKE) or stands(reading) >= LIKELY:
        return None
    top = max(case.expert.higher(reading, [play.reading for play in case.option.rest]), key=stands)
    line = _("If it is beaten, your %(top)s can win the trick back.")
    return case.praise(line, top=words.play(top)) if stands(top) >= LIKELY else None


def _habit(case: Case) -> Remark | None:
    if case.value(Factor.HABIT) < 0 and not case.is_best:
        return case.warn(_("An opponent has led a %(kind)s before, so it may suit them."))
    if case.value(Factor.HABIT) <= 0:
        return None
    if case.view.partner_hand is not None:
        return case.praise(_("Your partner has a higher %(kind)s to follow it with."))
    return case.praise(_("Your partner has led a %(kind)s before, and may have more."))


def _timing(case: Case) -> Remark | None:
    if Factor.TIMING not in case.option.factors:
        return None
    heir = case.expert.heir
    if case.option.score < 0 and case.is_nearly_out(heir):
        return case.warn(_("Even with the lead, you would still be too far from going out."))
    if case.option.score < 0:
        return case.warn(_("It is early for a bomb: %(who)s still has %(cards)s."), heir)
    if case.is_nearly_out(heir) and case.value(Factor.BLOCK) <= NOTABLE:
        return case.praise(_("%(who)s is down to %(cards)s and must not keep the lead."), heir)
    if count_bombs(case.option.rest):
        return case.praise(_("You can afford it, because you have another bomb in reserve."))
    return None


def _yield(case: Case) -> Remark | None:
    against = case.view.against
    if Factor.YIELD not in case.option.factors or not against:
        return None
    if case.option.score < 0:
        return case.warn(_("It takes the trick away from your own partner."))
    if case.expert.stands_if_passing(against) < LIKELY:
        line = _(
            "Your partner's %(top)s would probably be beaten anyway, so you take nothing away."
        )
        return case.praise(line, top=words.play(against))
    return case.praise(_("It overtakes your partner, but here your own hand gains more."))


def _block(case: Case) -> Remark | None:
    odds, against, reading = case.odds, case.view.against, case.play.reading
    likeliest = max(odds.opponents, key=lambda seat: odds.goes_out(seat, reading))
    is_worse = min(case.value(Factor.BLOCK), case.edge(Factor.BLOCK, case.best)) < -NOTABLE
    if is_worse and odds.goes_out(likeliest, reading):
        return case.warn(_("%(who)s has just %(cards)s, and could go out on it."), likeliest)
    if against and case.value(Factor.BLOCK) > NOTABLE:
        for seat in case.expert.to_come:
            if seat != odds.partner and odds.goes_out(seat, against):
                line = _("%(who)s has just %(cards)s, so raise the play to shut them out.")
                return case.praise(line, seat)
        line = _("%(who)s has just %(cards)s, and could go out at once if left the lead.")
        return case.praise(line, case.expert.heir)
    shortest = min(odds.opponents, key=case.view.held.__getitem__)
    has_trap = any(other.factors.get(Factor.BLOCK, 0) < -NOTABLE for other in case.ranked)
    if case.is_best and has_trap and not odds.goes_out(shortest, reading) and not reading.is_bomb:
        return case.praise(
            _("%(who)s has just %(cards)s, and cannot follow this to go out."), shortest
        )
    return None


def _feed(case: Case) -> Remark | None:
    seat = case.odds.partner
    if case.value(Factor.FEED) < -NOTABLE:
        return case.warn(_("%(who)s has just %(cards)s, and this could shut them out."), seat)
    if case.value(Factor.FEED) > NOTABLE:
        return case.praise(_("%(who)s has just %(cards)s, and may go out on it."), seat)
    return None


def _race(case: Case) -> Remark | None:
    rest, edge = case.option.rest, case.edge(Factor.RACE, case.best)
    if edge < -NOTABLE and len(rest) <= 4:
        return case.warn(_("It makes the rest of your hand harder to get out in time."))
    if edge < 0 or case.value(Factor.RACE) < NOTABLE or len(rest) > 3:
        return None
    if case.expert.race.after(case.play.reading, tuple(sorted(p.reading for p in rest))) < 0.5:
        return None
    line = _("With just the %(rest)s to follow, you have a good chance of going out.")
    return case.praise(line, rest=words.listed([words.play(play.reading) for play in rest]))


TACTICS: dict[Factor, Callable[[Case], Remark | None]] = {
    Factor.STANDS: _stands,
    Factor.RETAKE: _retake,
    Factor.HABIT: _habit,
    Factor.TIMING: _timing,
    Factor.YIELD: _yield,
    Factor.BLOCK: _block,
    Factor.FEED: _feed,
    Factor.RACE: _race,
}
