"""The facts about dangerous seats and dangerous discards."""

from dataclasses import replace

from games.hongkong.bots.expert.evaluation import EvaluatedOption, Evaluation
from games.hongkong.bots.expert.prices import chip_scale
from games.hongkong.bots.expert.threats import Threat
from games.hongkong.coach.choices import is_kong
from games.hongkong.coach.facts import Aim, Estimate, Fact, Known
from games.hongkong.liability import fed_sets
from games.hongkong.view import HongKongView
from games.mahjong.tiles import INDEX

MIN_THREAT_CHANCE = 0.3
"""The coach mentions a seat once it is this likely to be ready."""
DANGEROUS_CHANCE, SAFE_CHANCE = 0.04, 0.015
COSTLY_CHIPS = 1.0
"""A tile that gives away this many chips on average is dangerous, even if it seldom deals in."""


def main_threat(evaluation: Evaluation) -> Threat | None:
    watched = [threat for threat in evaluation.threats if threat.ready() >= MIN_THREAT_CHANCE]
    return max(watched, key=lambda threat: threat.ready() * threat.chips, default=None)


def warning(evaluation: Evaluation, threat: Threat) -> Fact:
    return Fact(
        Estimate.WATCH,
        seat=threat.side.seat,
        chance=min(0.99, threat.ready()),
        chips=round(threat.chips),
        quoted=(_describe_hand(evaluation.view, threat),),
    )


def describe_danger(
    evaluation: Evaluation, option: EvaluatedOption, *, always: bool = False
) -> Fact | None:
    """Return the danger of the option's tile, or None while no seat looks near to ready."""
    if not (tile := option.discard):
        return None
    danger, watched = evaluation.danger(tile), main_threat(evaluation)
    cost = evaluation.deal_in_cost(tile, robbed=is_kong(option))
    fact = Fact(Estimate.DEAL_IN_CHANCE, option.action, tile, chance=danger)
    if danger >= DANGEROUS_CHANCE or cost >= COSTLY_CHIPS * chip_scale(evaluation.view.rules):
        threat = max(evaluation.threats, key=lambda threat: threat.costs(tile))
        return replace(
            fact,
            claim=Estimate.DANGEROUS,
            seat=threat.side.seat,
            chips=round(cost / danger),
            quoted=(_describe_hand(evaluation.view, threat),),
        )
    if not watched:
        return fact if always else None
    if danger < SAFE_CHANCE and tile in watched.side.discards:
        return replace(fact, claim=Estimate.DISCARDED_BEFORE, seat=watched.side.seat)
    if danger < SAFE_CHANCE and tile[1] == "z" and evaluation.unseen[INDEX[tile]] < 2:
        return replace(fact, claim=Estimate.NO_PAIR_LEFT)
    return fact


def _describe_hand(view: HongKongView, threat: Threat) -> Fact:
    """Return what is visible of a seat's hand, which is worded to follow the seat's name."""
    side, guess = threat.side, threat.likeliest
    if side.melds:
        claim = Known.ONE_SET if len(side.melds) == 1 else Known.SETS
        shows = Fact(claim, seat=side.seat, count=len(side.melds))
    else:
        # A discard that was claimed has left the seat's river.
        feeders = [fed.feeder for each in view.sides for fed in fed_sets(each.seat, each.melds)]
        made = len(side.discards) + feeders.count(side.seat)
        shows = Fact(Known.CONCEALED, seat=side.seat, count=made)
    if not guess.pattern:
        return shows
    aim = Aim((guess.pattern,), guess.suit)
    return Fact(Estimate.SEEMS_TO_WANT, seat=side.seat, aim=aim, quoted=(shows,))
