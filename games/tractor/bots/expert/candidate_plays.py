"""The leads and follows that the expert scores."""

from collections.abc import Iterator, Sequence

from games.cards.deck import Card
from games.shengji import following, units
from games.shengji.tricks import Trick
from games.shengji.trumps import TRUMPS, points
from games.shengji.winning_follows import winning_follows
from games.tractor.bots.expert.hand_analysis import HandAnalysis


def candidate_plays(analysis: HandAnalysis) -> list[tuple[Card, ...]]:
    trick = analysis.view.trick
    plays = _follows(analysis, trick) if trick else _leads(analysis)
    return list(dict.fromkeys(map(analysis.trump.in_order, plays)))


def _leads(analysis: HandAnalysis) -> Iterator[Sequence[Card]]:
    for suit in filter(None, analysis.suits.values()):
        found = units.split(suit, analysis.trump)
        yield from (unit for unit in found if len(unit) > 1)
        yield from _singles(analysis, suit)
        safe = [unit for unit in found if not analysis.count.rivals(unit)]
        if len(safe) > 1 and analysis.view.rules.throws:
            yield [card for unit in safe for card in unit]


def _singles(analysis: HandAnalysis, cards: Sequence[Card]) -> Iterator[tuple[Card]]:
    """Yield the lowest card of each group of cards that would have the same effect."""
    view, trump, kinds = analysis.view, analysis.trump, set()
    for card in reversed(cards):
        leads = bool(view.trick and view.trick.is_beaten_by((card,), trump))
        rank = min(analysis.above[card], 9 if trump.suits[card] == TRUMPS else 5)
        kind = (trump.suits[card], rank, points([card]), card in analysis.paired, leads)
        if kind not in kinds:
            kinds.add(kind)
            yield (card,)


def _follows(analysis: HandAnalysis, trick: Trick) -> Iterator[Sequence[Card]]:
    hand, trump = analysis.view.hand, analysis.trump
    owed = following.duty(hand, trick.lead, trump)
    if owed.size == 1:
        yield from _singles(analysis, owed.held or hand)
        return
    # A follow may keep, ignore or give points, and may discard low cards or a short suit.
    for point_cost in (1, 0, -1):
        for length in (0, 1.5) if len(owed.held) < owed.size else (0,):
            cost = {card: _worth(analysis, card, point_cost, length) for card in hand}.__getitem__
            yield following.cheapest(hand, owed, cost)
            if not length:
                yield from winning_follows(hand, trick, owed, cost)


def _worth(analysis: HandAnalysis, card: Card, point_cost: float, length: float) -> float:
    """Return the rough worth of keeping a card, given costs for a point and for suit length."""
    suit, above = analysis.trump.suits[card], analysis.above[card]
    worth = (
        analysis.trump.steps[card] / 100
        + point_cost * points([card])
        + 3 * (card in analysis.paired)
    )
    if suit == TRUMPS:
        return worth + 6 + 10 * 0.8**above + 8 * length
    return worth + 6 * 0.4**above + length * len(analysis.suits[suit])
