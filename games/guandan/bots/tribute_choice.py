"""Which card to pay as tribute, or to return: the one that the hand misses least."""

from collections.abc import Sequence
from typing import NamedTuple

from games.cards.deck import Card, without
from games.guandan import split_costs
from games.guandan.ranks import in_order
from games.guandan.splits import Split, split
from games.guandan.view import GuandanView

BREADTH = 2


class Gift(NamedTuple):
    card: Card
    rest: Split
    burden: float


def ranked(view: GuandanView, hand: Sequence[Card], allowed: Sequence[Card]) -> list[Gift]:
    gifts = []
    for card in allowed:
        kept = in_order(without(hand, [card]), view.level)
        rest = split(kept, view.level, view.rules, split_costs.burden, BREADTH)
        burden = sum(split_costs.burden(play.reading, view.level) for play in rest)
        gifts.append(Gift(card, rest, round(burden, 6)))
    return sorted(gifts, key=lambda gift: gift.burden)
