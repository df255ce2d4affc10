"""Dealing the unseen cards to the three other seats, each deal as often as it is likely.

A deal's weight is a product over seats and slots, so dynamic programming gives exact and
independent samples, and none is rejected.
"""

import math
from typing import Annotated

import numpy as np
from numpy.typing import NDArray

from games.guandan.bots.master.counts import MAX_COPIES, SLOT_COUNT, cards_of, copies, total
from games.guandan.bots.master.inference import HOLDING_COUNT, score_holdings
from games.guandan.bots.master.network import Network, Question
from games.guandan.bots.master.position import Position, seat_after
from games.guandan.bots.master.splitting import SUIT_COUNT
from games.search.jit import jitable
from games.search.records import Record

OTHER_COUNT = 3
MAX_HELD = 27


class Dealer(Record):
    """The other seats are numbered from 0, in turn order after the viewer."""

    hidden: Annotated[NDArray[np.int64], SUIT_COUNT]
    known: Annotated[NDArray[np.int64], OTHER_COUNT, SUIT_COUNT]
    barred: Annotated[NDArray[np.int64], OTHER_COUNT]
    """A seat gets no hidden card in these slots."""
    trust: float
    """The inference counts in full at 1, and not at all at 0."""
    wanted: Annotated[NDArray[np.int64], OTHER_COUNT]
    weights: Annotated[NDArray[np.float64], OTHER_COUNT, SLOT_COUNT, MAX_COPIES + 1]
    """This is the weight of giving a seat that many hidden cards of a slot."""
    ways: Annotated[NDArray[np.float64], SLOT_COUNT + 1, MAX_HELD + 1, MAX_HELD + 1]
    """This is the weight of all deals of the slots below one, by what the first two seats get."""
    drawn: Annotated[NDArray[np.int64], OTHER_COUNT]
    undealt: Annotated[NDArray[np.int64], SUIT_COUNT]
    by_suit: Annotated[NDArray[np.int64], SUIT_COUNT]


@jitable
def _all_suits(by_suit: NDArray[np.int64]) -> int:
    cards: int = by_suit[0] + by_suit[1] + by_suit[2] + by_suit[3]
    return cards


@jitable
def weigh_deals(dealer: Dealer, network: Network, position: Position, question: Question) -> None:
    """Get ready to deal, as seen by the seat whose turn it is."""
    for other in range(OTHER_COUNT):
        seat, known = seat_after(position.turn, other + 1), _all_suits(dealer.known[other])
        dealer.wanted[other] = position.held[seat] - total(known)
        for slot in range(SLOT_COUNT):
            score_holdings(network, position, seat, slot, question)
            orders = 1.0
            for count in range(MAX_COPIES + 1):
                holding = min(HOLDING_COUNT - 1, copies(known, slot) + count)
                likelihood = math.exp(
                    dealer.trust * (question.scores[holding] - question.scores[0])
                )
                is_barred = count > 0 and copies(dealer.barred[other], slot) > 0
                dealer.weights[other, slot, count] = 0.0 if is_barred else likelihood / orders
                orders *= count + 1
    _count_ways(dealer)


@jitable
def _count_ways(dealer: Dealer) -> None:
    hidden, wanted, dealt = _all_suits(dealer.hidden), dealer.wanted, 0
    dealer.ways[0, 0, 0] = 1.0
    for slot in range(SLOT_COUNT):
        dealt += copies(hidden, slot)
        for first in range(min(dealt, wanted[0]) + 1):
            for second in range(
                max(0, dealt - first - wanted[2]), min(dealt - first, wanted[1]) + 1
            ):
                ways = _scan_shares(dealer, slot, first, second, dealt - first - second, math.inf)[
                    0
                ]
                dealer.ways[slot + 1, first, second] = ways


@jitable
def _scan_shares(
    dealer: Dealer, slot: int, first: int, second: int, third: int, limit: float
) -> tuple[float, int, int]:
    """Add up the ways to share a slot, when the seats get so many cards from it and those below.

    Stop once the sum passes the limit. Return the sum, and the first two seats' last shares.
    """
    count, weights = copies(_all_suits(dealer.hidden), slot), dealer.weights
    ways, last_a, last_b = 0.0, 0, 0
    for a in range(min(count, first) + 1):
        for b in range(max(0, count - a - third), min(count - a, second) + 1):
            weight = weights[0, slot, a] * weights[1, slot, b] * weights[2, slot, count - a - b]
            added = weight * dealer.ways[slot, first - a, second - b]
            if added:
                ways, last_a, last_b = ways + added, a, b
                if ways > limit:
                    return ways, a, b
    return ways, last_a, last_b


@jitable
def draw_ranks(dealer: Dealer) -> None:
    """Choose each seat's hidden cards, but not yet their suits."""
    hidden, drawn = _all_suits(dealer.hidden), dealer.drawn
    first, second, third = dealer.wanted[0], dealer.wanted[1], dealer.wanted[2]
    drawn[0] = drawn[1] = 0
    for slot in range(SLOT_COUNT - 1, -1, -1):
        limit = np.random.random() * dealer.ways[slot + 1, first, second]
        _, a, b = _scan_shares(dealer, slot, first, second, third, limit)
        drawn[0] += cards_of(slot, a)
        drawn[1] += cards_of(slot, b)
        first, second, third = first - a, second - b, third - (copies(hidden, slot) - a - b)
    drawn[2] = hidden - drawn[0] - drawn[1]
    for suit in range(SUIT_COUNT):
        dealer.undealt[suit] = dealer.hidden[suit]


@jitable
def draw_suits(dealer: Dealer, other: int) -> None:
    """Put one seat's whole hand in `by_suit`. Each seat has one such turn after `draw_ranks`."""
    undealt = dealer.undealt
    for suit in range(SUIT_COUNT):
        dealer.by_suit[suit] = dealer.known[other, suit]
    for slot in range(SLOT_COUNT):
        for _ in range(copies(dealer.drawn[other], slot)):
            suit, pick = 0, int(np.random.random() * copies(_all_suits(undealt), slot))
            while pick >= copies(undealt[suit], slot):
                suit, pick = suit + 1, pick - copies(undealt[suit], slot)
            undealt[suit] -= cards_of(slot, 1)
            dealer.by_suit[suit] += cards_of(slot, 1)
