"""The leads and follows that the expert weighs."""

from collections.abc import Iterator, Sequence

from games.cards.deck import Card
from games.shengji import following, units
from games.shengji.tricks import Trick
from games.shengji.trumps import TRUMPS, points
from games.tractor.bots.holding import Holding
from games.tractor.bots.winners import winners


def candidates(holding: Holding) -> list[tuple[Card, ...]]:
    trick = holding.view.trick
    plays = _follows(holding, trick) if trick else _leads(holding)
    return list(dict.fromkeys(map(holding.trump.in_order, plays)))


def _leads(holding: Holding) -> Iterator[Sequence[Card]]:
    for suit in filter(None, holding.suits.values()):
        found = units.split(suit, holding.trump)
        yield from (unit for unit in found if len(unit) > 1)
        yield from _singles(holding, suit)
        safe = [unit for unit in found if not holding.count.rivals(unit)]
        if len(safe) > 1 and holding.view.rules.throws:
            yield [card for unit in safe for card in unit]


def _singles(holding: Holding, cards: Sequence[Card]) -> Iterator[tuple[Card]]:
    """Of cards that would do alike, only the lowest."""
    view, trump, kinds = holding.view, holding.trump, set()
    for card in reversed(cards):
        leads = bool(view.trick and view.trick.is_beaten_by((card,), trump))
        rank = min(holding.above[card], 9 if trump.suits[card] == TRUMPS else 5)
        kind = (trump.suits[card], rank, points([card]), card in holding.paired, leads)
        if kind not in kinds:
            kinds.add(kind)
            yield (card,)


def _follows(holding: Holding, trick: Trick) -> Iterator[Sequence[Card]]:
    hand, trump = holding.view.hand, holding.trump
    owed = following.duty(hand, trick.lead, trump)
    if owed.size == 1:
        yield from _singles(holding, owed.held or hand)
        return
    # Keeping points back, ignoring them and giving them; by the lowest cards, or the shortest suit.
    for price in (1, 0, -1):
        for length in (0, 1.5) if len(owed.held) < owed.size else (0,):
            cost = {card: _worth(holding, card, price, length) for card in hand}.__getitem__
            yield following.cheapest(hand, owed, cost)
            if not length:
                yield from winners(hand, trick, owed, cost)


def _worth(holding: Holding, card: Card, price: float, length: float) -> float:
    """Roughly, with that price on a point and on each card of its suit."""
    suit, above = holding.trump.suits[card], holding.above[card]
    worth = holding.trump.steps[card] / 100 + price * points([card]) + 3 * (card in holding.paired)
    if suit == TRUMPS:
        return worth + 6 + 10 * 0.8**above + 8 * length
    return worth + 6 * 0.4**above + length * len(holding.suits[suit])
