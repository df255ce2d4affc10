"""The bounds that the rules put on an estimate of who takes a trick."""

from collections.abc import Sequence

from games.cards.deck import Card
from games.shengji.trumps import TRUMPS
from tools.coach_check.shengji.position import Position

TOLERANCE = 0.03
"""The coach words a chance that is this near to 0 or 1 as nil or as certain."""


def chance_range(s: Position, cards: Sequence[Card]) -> tuple[int, int]:
    """Return the least and the greatest chance that the side can have after that play."""
    trick = s.trick_with(cards)
    suit, best = s.trump.suits[trick.lead[0]], trick.best
    is_in_suit, rivals = s.trump.suits[best[0]] == suit, []
    for seat in s.later:
        suits = s.possible_suits(seat)
        pool = [card for card in s.unseen if s.trump.suits[card] in suits]
        ruffs = is_in_suit and suit != TRUMPS and TRUMPS in suits
        if ruffs or s.is_beatable(best, [pool]):
            rivals.append(seat)
    winners = [trick.winner, *rivals]
    return int(all(map(s.is_partner, winners))), int(not all(map(s.is_opponent, winners)))


def is_possible(s: Position, chance: float, cards: Sequence[Card]) -> bool:
    least, most = chance_range(s, cards)
    return least - TOLERANCE <= chance <= most + TOLERANCE


def may_take(s: Position) -> bool:
    return chance_range(s, s.cards)[1] == 1


def may_lose(s: Position, cards: Sequence[Card]) -> bool:
    return chance_range(s, cards)[0] == 0
