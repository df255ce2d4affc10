"""The deciding reason: the factor in which one option gains most over another, as a fact."""

from collections.abc import Callable

from games.guandan.bots.expert.evaluation import Factor, ScoredPlay
from games.guandan.coach.context import OptionContext
from games.guandan.coach.facts import Estimate, Fact, Known
from games.guandan.coach.passing import why_not
from games.guandan.coach.shape import is_clean, is_harder, kept_group, shedding
from games.guandan.coach.tactics import blocks, is_likelier, prospect, retake, suits_partner
from games.guandan.readings import Kind
from games.guandan.splits import count_bombs

MIN_ADVANTAGE = 0.02
"""A factor that gains less than this, in leads, decides nothing."""


def deciding_factor(context: OptionContext, other: ScoredPlay) -> Factor:
    return max(Factor, key=lambda factor: context.advantage(factor, other))


def deciding_reason(context: OptionContext, other: ScoredPlay) -> Fact:
    """Return what puts this option ahead of the other."""
    factor, rival = deciding_factor(context, other), context.for_option(other)
    if context.option.play and not context.option.rest:
        return context.fact(Known.GOES_OUT)
    if context.advantage(factor, other) < MIN_ADVANTAGE:
        return context.fact(Estimate.CLOSE, other=other)
    if not context.option.play:
        fact = why_not(rival, factor)
    else:
        reasons = _OVER_PLAY if other.play else _OVER_PASS
        fact = reasons[factor](context, rival) if factor in reasons else None
    return fact or context.fact(_IN_GENERAL.get(factor, Estimate.PREFERRED), other=other)


def _shape(context: OptionContext, rival: OptionContext) -> Fact | None:
    mine, other, level = context.option, rival.option, context.view.level
    is_shorter = len(mine.rest) < len(other.rest)
    if kept := kept_group(context, rival):
        claim = Known.KEEPS_WHOLE if is_shorter else Known.AVOIDS_BREAK
        return context.fact(claim, group=kept, other=other)
    spent = next((play for play in mine.rest if play.reading == rival.play.reading), None)
    is_spared = spent and spent.reading not in (play.reading for play in other.rest)
    if is_spared and rival.play.reading.beats(context.play.reading, level):
        return context.fact(Known.KEEPS, group=spent, other=other)
    if is_shorter and count_bombs(mine.rest) >= count_bombs(other.rest):
        return context.fact(Known.FEWER_PLAYS, other=other)
    if is_clean(context) and is_clean(rival) and is_harder(context, context.play, rival.play):
        return context.fact(Estimate.HARDER_LATER, other=other)
    return None


def _stands(context: OptionContext, rival: OptionContext) -> Fact | None:
    claim = Estimate.LIKELIER_TO_STAND if context.view.top else _lead_term(context, rival)
    if claim is Estimate.LIKELIER_TO_STAND and not is_likelier(context, rival):
        return None
    return context.fact(claim, other=rival.option) if claim else None


def _lead_term(context: OptionContext, rival: OptionContext) -> Known | Estimate | None:
    """Return the claim for the largest of the terms that a lead's `STANDS` adds up."""
    weights, odds = context.evaluator.weights, context.odds
    mine, other = context.play.reading, rival.play.reading
    lower = weights.lead_rank * (odds.rank_among_unseen(other) - odds.rank_among_unseen(mine))
    longer = weights.lead_cards * (mine.size - other.size) + weights.lead_single * (
        (mine.kind is Kind.SINGLE) - (other.kind is Kind.SINGLE)
    )
    safer = context.advantage(Factor.STANDS, rival.option) - lower - longer
    if longer >= max(lower, safer):
        return Known.MORE_CARDS
    if lower >= safer:
        return None if mine.is_bomb else Estimate.WEAKER_FIRST
    if is_likelier(context, rival):
        return Estimate.LIKELIER_TO_STAND
    may_follow = any(each.matches(other) for each in context.count.opposing_answers(other))
    return Estimate.HARDER_TO_FOLLOW if may_follow and not mine.matches(other) else None


def _past_leads(context: OptionContext, rival: OptionContext) -> Fact | None:
    if (fact := suits_partner(context)) and not suits_partner(rival):
        return fact
    return context.fact(Estimate.RIVAL_SUITS_THEM, other=rival.option)


def _bomb_timing(context: OptionContext, rival: OptionContext) -> Fact | None:
    leader = context.evaluator.next_leader
    if not context.play.reading.is_bomb:
        is_early = not context.is_nearly_out(leader)
        return rival.fact(Estimate.SAVE_BOMB, leader) if is_early else None
    if rival.option.play and rival.play.reading.is_bomb:
        return _shape(context, rival)
    if context.is_nearly_out(leader):
        return context.fact(Estimate.TIME_FOR_BOMB, leader)
    return context.fact(Estimate.SPARE_BOMB) if count_bombs(context.option.rest) else None


def _block(context: OptionContext, rival: OptionContext) -> Fact | None:
    def gain(seat: int) -> float:
        risk = context.goes_out(seat, context.play.reading)
        return context.goes_out(seat, rival.play.reading) - risk

    seat = max(context.odds.opponents, key=gain)
    if gain(seat) > 0 and not rival.play.reading.beats(context.play.reading, context.view.level):
        return context.fact(Estimate.RIVAL_LETS_OUT, seat, other=rival.option)
    # Otherwise the gain is in keeping the lead from an opponent who could go out with it.
    return _stands(context, rival) if context.view.top else None


def _feed(context: OptionContext, rival: OptionContext) -> Fact | None:
    partner, reading = context.odds.partner, context.play.reading
    if not context.goes_out(partner, reading):
        return None
    if not rival.option.play:
        return context.fact(Estimate.FEEDS, partner)
    is_higher = reading.beats(rival.play.reading, context.view.level)
    return None if is_higher else context.fact(Estimate.FEEDS_BETTER, partner, other=rival.option)


def _shape_over_pass(context: OptionContext, rival: OptionContext) -> Fact | None:
    is_shed = is_clean(context) and not context.play.reading.is_bomb
    return context.fact(shedding(context)) if is_shed else None


def _stands_over_pass(context: OptionContext, rival: OptionContext) -> Fact:
    is_cover = Factor.OVERTAKE in context.option.factors
    return context.fact(Estimate.COVERS_PARTNER if is_cover else prospect(context))


Reason = Callable[[OptionContext, OptionContext], Fact | None]

_OVER_PLAY: dict[Factor, Reason] = {
    Factor.SHAPE: _shape,
    Factor.STANDS: _stands,
    Factor.RETAKE: lambda context, rival: retake(context),
    Factor.PAST_LEADS: _past_leads,
    Factor.BOMB_TIMING: _bomb_timing,
    Factor.BLOCK: _block,
    Factor.FEED: _feed,
}
_OVER_PASS: dict[Factor, Reason] = {
    Factor.SHAPE: _shape_over_pass,
    Factor.STANDS: _stands_over_pass,
    Factor.BOMB_TIMING: _bomb_timing,
    Factor.BLOCK: lambda context, rival: blocks(context),
    Factor.FEED: _feed,
}
_IN_GENERAL = {Factor.SHAPE: Estimate.EASIER_HAND, Factor.ENDGAME: Estimate.BETTER_ENDGAME}
