"""The remarks on what a play does at the table. Each factor gives one remark or none."""

from collections.abc import Callable

from games.guandan.bots.expert.evaluation import Factor
from games.guandan.coach.context import LIKELY, MIN_NOTABLE, OptionContext, Remark
from games.guandan.coach.facts import Estimate, Fact, Known
from games.guandan.splits import count_bombs

MIN_PLAYS_TOO_FAR = 3
FAIR, VERY_LIKELY = 0.55, 0.85
"""Players keep their high cards, so the odds flatter a play, and these limits are set high."""


def prospect(context: OptionContext) -> Known | Estimate:
    """Return how the play should fare against the opponents. Counting outranks the odds."""
    odds, reading = context.odds, context.play.reading
    answers, chance = context.count.opposing_answers(reading), odds.stands(reading)
    if not answers:
        return Known.UNBEATABLE
    if not reading.is_bomb and all(answer.is_bomb for answer in answers):
        return Known.ONLY_BOMBS
    if chance < FAIR or context.count.is_surely_beatable(reading):
        return Estimate.COSTS_THEM
    if chance < VERY_LIKELY:
        return Estimate.FAIR_CHANCE
    if reading.is_bomb:
        return Estimate.NO_BIGGER_BOMB
    if all(odds.has_declined(seat, reading) for seat in odds.opponents):
        return Estimate.PASSED_BEFORE
    return Estimate.NO_HIGHER


def _stands(context: OptionContext) -> Remark | None:
    reading, is_following = context.play.reading, bool(context.view.top)
    is_likely = context.odds.stands(reading) >= LIKELY
    if Factor.OVERTAKE in context.option.factors and context.value(Factor.STANDS) < MIN_NOTABLE:
        return None
    if not (is_likely or is_following):
        return None
    if context.is_best:
        claim = prospect(context)
        is_shed = is_following and context.value(Factor.SHAPE) > 0
        return context.praise(claim) if claim is not Estimate.COSTS_THEM or is_shed else None
    if not is_likely:
        return _less_likely_than_best(context)
    if reading.is_bomb or not context.is_worth_praise(Factor.STANDS):
        return None
    claim = prospect(context)
    return None if claim is Estimate.COSTS_THEM else context.praise(claim)


def _less_likely_than_best(context: OptionContext) -> Remark | None:
    best, count = context.best, context.count
    if not best.play or context.odds.stands(best.play.reading) < LIKELY:
        return None
    if count.is_surely_beatable(best.play.reading):
        return None
    if count.is_surely_beatable(context.play.reading):
        return context.warn(Known.BEATABLE)
    if not is_likelier(context.for_option(best), context):
        return None
    return Remark(context.fact(Estimate.LESS_LIKELY_TO_STAND, other=best), is_against=True)


def is_likelier(context: OptionContext, rival: OptionContext) -> bool:
    """Return whether the play is likelier to stand than the rival, by the odds and by the rules."""
    mine, other, stands = context.play.reading, rival.play.reading, context.odds.stands
    if other.beats(mine, context.view.level) or not context.count.opposing_answers(other):
        return False
    # The odds of an ordinary play leave out bombs, so only the rules can rank it below a bomb.
    return stands(mine) > stands(other) or (mine.is_bomb and not other.is_bomb)


def retake(context: OptionContext) -> Fact | None:
    reading = context.play.reading
    higher = context.evaluator.higher(reading, [play.reading for play in context.option.rest])
    top = max(higher, key=context.odds.stands, default=None)
    group = next((play for play in context.option.rest if play.reading == top), None)
    return context.fact(Estimate.RETAKE, group=group) if group else None


def _retake(context: OptionContext) -> Remark | None:
    reading, stands = context.play.reading, context.odds.stands
    if reading.is_bomb or not context.value(Factor.RETAKE) or stands(reading) >= LIKELY:
        return None
    fact = retake(context)
    return Remark(fact) if fact and fact.group and stands(fact.group.reading) >= LIKELY else None


def suits_partner(context: OptionContext) -> Fact | None:
    view, odds, reading = context.view, context.odds, context.play.reading
    if view.partner_hand is not None:
        follows = odds.follows(odds.partner, reading)
        return context.fact(Known.PARTNER_HAS_HIGHER) if follows else None
    has_led = (odds.partner, reading.kind) in odds.led and view.held[odds.partner] >= reading.size
    return context.fact(Estimate.SUITS_PARTNER) if has_led else None


def _past_leads(context: OptionContext) -> Remark | None:
    if context.value(Factor.PAST_LEADS) < 0:
        return context.warn(Estimate.SUITS_THEM)
    fact = suits_partner(context) if context.value(Factor.PAST_LEADS) > 0 else None
    return Remark(fact) if fact else None


def _bomb_timing(context: OptionContext) -> Remark | None:
    if Factor.BOMB_TIMING not in context.option.factors:
        return None
    next_leader, rest = context.evaluator.next_leader, context.option.rest
    if context.option.score < 0:
        if not context.is_nearly_out(next_leader):
            return context.warn(Estimate.EARLY_BOMB, next_leader)
        is_far = len(rest) - count_bombs(rest) >= MIN_PLAYS_TOO_FAR
        return context.warn(Estimate.TOO_FAR) if is_far else None
    if context.is_nearly_out(next_leader) and context.value(Factor.BLOCK) <= MIN_NOTABLE:
        return context.praise(Estimate.TIME_FOR_BOMB, next_leader)
    return context.praise(Estimate.SPARE_BOMB) if count_bombs(rest) else None


def _overtake(context: OptionContext) -> Remark | None:
    against = context.view.against
    if Factor.OVERTAKE not in context.option.factors or not against:
        return None
    if context.option.score < 0:
        return context.warn(Known.OVERTAKES)
    behind = context.evaluator.yet_to_play
    may_be_beaten = any(context.count.answers(seat, against) for seat in behind)
    if may_be_beaten and context.evaluator.stands_if_passing(against) < 0.5:
        return context.praise(Estimate.PARTNER_BEATEN_ANYWAY)
    return context.praise(Estimate.WORTH_OVERTAKING)


def blocks(context: OptionContext) -> Fact | None:
    """Return how the play gets in the way of an opponent whom a pass might let out."""
    against, evaluator = context.view.against, context.evaluator
    if not against:
        return None
    for seat in context.odds.opponents:
        before = context.goes_out(seat, against) if seat in evaluator.yet_to_play else 0
        if before > context.goes_out(seat, context.play.reading):
            return context.fact(Estimate.RAISES, seat)
    leader = evaluator.next_leader
    is_threat = leader in context.odds.opponents and context.odds.leads_out(leader)
    if is_threat and context.count.may_go_out(leader, None):
        return context.fact(Estimate.LEADS_OUT, leader)
    return None


def _block(context: OptionContext) -> Remark | None:
    odds, reading, value = context.odds, context.play.reading, context.value(Factor.BLOCK)
    likeliest = max(odds.opponents, key=lambda seat: context.goes_out(seat, reading))
    is_worse = min(value, context.advantage(Factor.BLOCK, context.best)) < -MIN_NOTABLE
    if is_worse and context.goes_out(likeliest, reading):
        return context.warn(Estimate.LETS_OUT, likeliest)
    if value > MIN_NOTABLE and (fact := blocks(context)):
        return Remark(fact)
    shortest = min(odds.opponents, key=context.view.held.__getitem__)
    has_trap = any(other.factors.get(Factor.BLOCK, 0) < -MIN_NOTABLE for other in context.ranked)
    is_safe = has_trap and not reading.is_bomb and not context.count.may_go_out(shortest, reading)
    return context.praise(Known.CANNOT_GO_OUT, shortest) if context.is_best and is_safe else None


def _feed(context: OptionContext) -> Remark | None:
    seat, against, value = context.odds.partner, context.view.against, context.value(Factor.FEED)
    if value < -MIN_NOTABLE and against and context.goes_out(seat, against):
        return context.warn(Estimate.SHUTS_PARTNER_OUT, seat)
    if value > MIN_NOTABLE and context.goes_out(seat, context.play.reading):
        return context.praise(Estimate.FEEDS, seat)
    return None


def _endgame(context: OptionContext) -> Remark | None:
    rest, advantage = context.option.rest, context.advantage(Factor.ENDGAME, context.best)
    if advantage < -MIN_NOTABLE and len(rest) <= 4:
        return context.warn(Estimate.WORSE_ENDGAME)
    if advantage < 0 or context.value(Factor.ENDGAME) < MIN_NOTABLE or len(rest) > 3:
        return None
    left = tuple(sorted(play.reading for play in rest))
    chance = context.evaluator.endgame.after(context.play.reading, left)
    return context.praise(Estimate.GOOD_ENDGAME) if chance >= 0.5 else None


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
