"""Facts about what a play does in this trick, from the expert's card counting."""

from itertools import chain, combinations
from math import prod

from games.cards.deck import Card
from games.core.moves import Seat
from games.shengji.coach.calibration import calibrated
from games.shengji.coach.facts import Estimate, Fact, Known
from games.shengji.trumps import TRUMPS, points
from games.tractor.bots.expert.counting import CardCount
from games.tractor.bots.expert.playing import PlayEvaluator
from games.tractor.coach.facts import TractorEstimate, TractorKnown
from games.tractor.rules import SEATING
from games.tractor.view import TractorView

MIN_RUFF_CHANCE = 0.3
"""A smaller chance of a ruff is not worth a sentence."""


def expected_result(evaluator: PlayEvaluator, play: tuple[Card, ...]) -> Fact:
    """Return who takes the trick after this play, or the chance of it."""
    view, trick = evaluator.view, evaluator.view.trick_after(play)
    if not view.trick:
        return _lead(evaluator, play)
    if not evaluator.count.still_to_play(trick):
        return outcome(view, play)
    if trick.winner == view.me:
        claim = TractorEstimate.GOES_AHEAD
    else:
        claim = TractorEstimate.ADDS_POINTS if points(play) else TractorEstimate.RISKS_NOTHING
    return Fact(claim, play, points=points(play), chance=calibrated(evaluator.chances(play).ours))


def outcome(view: TractorView, play: tuple[Card, ...]) -> Fact:
    """Return who takes a trick that this play completes."""
    trick = view.trick_after(play)
    if trick.winner in SEATING.opponents(view.me):
        claim = TractorKnown.LOSES_POINTS if points(play) else TractorKnown.LOSES_NOTHING
        return Fact(claim, play, points=points(play))
    is_mine = trick.winner == view.me
    return Fact(Known.TAKES if is_mine else TractorKnown.PARTNER_TAKES, play, points=trick.points)


def _lead(evaluator: PlayEvaluator, play: tuple[Card, ...]) -> Fact:
    shape, chance = evaluator.shape(play), calibrated(evaluator.chances(play).ours)
    if risks := evaluator.throw_risks(play):
        return Fact(Estimate.THROW_STANDS, chance=prod(risks.values()))
    if len(shape) > 1:
        return Fact(Known.SAFE_THROW, play)
    if not (rivals := evaluator.count.rivals(shape[0])):
        return Fact(Known.TOP_LEAD, play)
    if len(play) == 1:
        return Fact(TractorEstimate.LEADS_SINGLE, play, count=len(rivals), chance=chance)
    return Fact(TractorEstimate.LEADS, play, chance=chance)


def ruff(evaluator: PlayEvaluator, play: tuple[Card, ...], *, by_partner: bool) -> list[Fact]:
    """Return the partner, or else the opponent, who may well ruff after this play."""
    view, count, trick = evaluator.view, evaluator.count, evaluator.view.trick_after(play)
    suit, chances = view.trump.suits[trick.lead[0]], evaluator.chances(play)
    chance = chances.partner_ruffs if by_partner else chances.they_ruff
    if chance < MIN_RUFF_CHANCE or evaluator.throw_risks(play):
        return []
    seats = [seat for seat in count.still_to_play(trick) if (seat == count.partner) == by_partner]
    seat = max(seats, key=lambda seat: count.void(seat, suit) * count.has(seat, TRUMPS, 1))
    if (seat, suit) in count.voids:
        return [Fact(TractorKnown.SHOWN_OUT_MAY_RUFF, seats=(seat,), suit=suit)]
    if _is_counted_out(count, seat, suit):
        return [Fact(TractorKnown.COUNTED_OUT_MAY_RUFF, seats=(seat,), suit=suit)]
    unseen = len(count.outstanding(suit))
    return [Fact(TractorEstimate.MAY_BE_OUT, seats=(seat,), suit=suit, count=unseen)]


def _is_counted_out(count: CardCount, seat: Seat, suit: str) -> bool:
    """Return whether every unseen card of the suit must lie elsewhere than in that hand."""
    out = count.outstanding(suit)
    if all(sum(s != seat for s in count.shown.get(c, ())) >= out.count(c) for c in out):
        return True
    # Hands that need every card of the suits that they can still hold leave none of them over.
    others = [other for other in count.others if other != seat]
    for group in chain(combinations(others, 1), combinations(others, 2)):
        suits = {s for s in count.trump.suits_in_play for o in group if (o, s) not in count.voids}
        available = sum(len(count.outstanding(each)) for each in suits)
        if suit in suits and available == sum(count.view.held[other] for other in group):
            return True
    return False
