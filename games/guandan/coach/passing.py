"""The reasons for and against a pass, which is explained by the best play that it gives up."""

from collections.abc import Iterator

from games.guandan.bots.expert.evaluation import Factor
from games.guandan.coach.context import LIKELY, OptionContext
from games.guandan.coach.facts import Estimate, Fact, Known
from games.guandan.coach.shape import is_clean


def partner_winning(context: OptionContext) -> Fact | None:
    view, partner = context.view, context.odds.partner
    if not view.top or view.top.seat != partner:
        return None
    return Fact(Known.PARTNER_HOLDS if view.held[partner] else Known.PARTNER_OUT, top=view.against)


def why_not(rival: OptionContext, factor: Factor) -> Fact | None:
    """Return the reason to pass, given the factor in which the rival play loses most."""
    partner, against, reading = rival.odds.partner, rival.view.against, rival.play.reading
    assert against
    if factor is Factor.FEED:
        may_go_out = rival.goes_out(partner, against)
        return rival.fact(Estimate.STAY_OUT_OF_WAY, partner) if may_go_out else None
    if factor is Factor.BLOCK:
        seat = max(rival.odds.opponents, key=lambda seat: rival.goes_out(seat, reading))
        return rival.fact(Estimate.WOULD_LET_OUT, seat) if rival.goes_out(seat, reading) else None
    if factor is Factor.ENDGAME:
        return None
    if fact := partner_winning(rival):
        return fact
    if factor is Factor.SHAPE and rival.breaks:
        return rival.fact(Known.ONLY_BY_BREAKING, group=rival.breaks)
    leader = rival.evaluator.next_leader
    if reading.is_bomb and not rival.is_nearly_out(leader):
        return rival.fact(Estimate.SAVE_BOMB, leader)
    return rival.fact(Estimate.NEEDED_LATER)


def further_reasons(context: OptionContext, first: Fact) -> Iterator[Fact]:
    """Yield what else speaks for a recommended pass, after the reason that decided it."""
    view, odds, count = context.view, context.odds, context.count
    assert view.against
    if fact := partner_winning(context):
        yield fact
        return
    if first.claim is Known.ONLY_BY_BREAKING and first.play:
        reading = first.play.reading
        if odds.stands(reading) < LIKELY and count.opposing_answers(reading):
            yield Fact(Estimate.MAY_NOT_WIN, first.play)
    if (
        odds.partner in context.evaluator.yet_to_play
        and odds.follows(odds.partner, view.against) > LIKELY
        and count.answers(odds.partner, view.against)
    ):
        yield context.fact(Estimate.PARTNER_MAY_BEAT)


def what_passing_loses(best: OptionContext) -> Fact:
    factors = best.option.factors
    if Factor.OUT in factors:
        return best.fact(Known.MISSES_OUT)
    largest = max(factors, key=factors.__getitem__)
    if largest is Factor.SHAPE and is_clean(best):
        return best.fact(Estimate.MISSES_SHEDDING)
    if Factor.OVERTAKE in factors or largest in (Factor.SHAPE, Factor.FEED):
        return best.fact(Estimate.PLAY_DOES_MORE)
    return best.fact(Estimate.LEAVES_LEAD, best.evaluator.next_leader)
