"""The expert's burial, scored by the hand that it keeps, the points at stake and the calls."""

from collections.abc import Iterator
from functools import cached_property

from games.cards.deck import Card, without
from games.friends.bots import calling
from games.friends.bots.calling import Caller, Flaw
from games.friends.bots.expert.counting import CardCount
from games.friends.bots.expert.hand_worth import HandWorth
from games.friends.bots.expert.options import Factor, ScoredOption, best_first
from games.friends.bots.expert.weights import WEIGHTS, Weights
from games.friends.calls import Call
from games.friends.view import FriendsView
from games.shengji.bots import burying
from games.shengji.trumps import TRUMPS, points

POINT_COSTS = (1, 0.1, -0.5)
"""Candidates are made with each of these costs, to avoid, ignore or seek buried points."""
VOID_FACTOR = 2.5
"""A void from the first trick is worth this many times one that arises in play."""
KITTY_MULTIPLIER = 2.3
"""This is the mean multiplier of a kitty that the attackers win."""


class BurialEvaluator:
    def __init__(self, view: FriendsView, weights: Weights = WEIGHTS) -> None:
        self.view, self.trump = view, view.trump
        self.hand = HandWorth(CardCount(view), [0.4] * len(view.held), weights)

    @cached_property
    def planned_calls(self) -> list[Call]:
        """Return the calls that suit the hand as it is, before any card is buried."""
        return [rated.call for rated in Caller(self.view, self.view.hand, ()).plan()]

    def ranked(self) -> list[ScoredOption]:
        """Return the candidate burials, the best first."""
        return best_first(map(self.score, dict.fromkeys(map(self.trump.in_order, self._burials()))))

    def score(self, burial: tuple[Card, ...]) -> ScoredOption:
        factors = self.hand.change(burial)
        factors[Factor.VOID] *= VOID_FACTOR
        lost = 0.55 * (1 - self.hand.last_trick_chance(burial)) + 0.05
        # A buried point is safe unless the last trick is lost, and then it is multiplied.
        factors[Factor.KITTY] = points(burial) * (1 - KITTY_MULTIPLIER * lost)
        factors[Factor.KITTY] += factors[Factor.POINTS]
        factors[Factor.POINTS] = 0
        caller, planned = (
            Caller(self.view, without(self.view.hand, burial), burial),
            self.planned_calls,
        )
        rated = (caller.rate(call, planned[:number]) for number, call in enumerate(planned))
        factors[Factor.CALLS] = -sum(each.costs[Flaw.NO_ENTRY] for each in rated)
        return ScoredOption(burial, factors)

    def _burials(self) -> Iterator[list[Card]]:
        """Yield burials that each empty up to two suits, with and without regard to the calls."""
        view, size = self.view, self.view.rules.kitty_size
        for spared in (calling.cards_to_keep(view), []):
            pool = without(view.hand, spared)
            plain = [
                suit for suit in self.trump.grouped(pool) if self.trump.suits[suit[0]] != TRUMPS
            ]
            losers = [[card for card in suit if self.hand.above[card]] for suit in plain]
            singles = [[card for card in suit if suit.count(card) == 1] for suit in losers]
            for point_cost in POINT_COSTS:
                worths = {card: self._worth(card) + point_cost * points([card]) for card in pool}
                for suits in (losers, singles):
                    for gone in burying.emptyings(suits, 2, size):
                        yield burying.filled(gone, pool, size, worths.__getitem__)

    def _worth(self, card: Card) -> float:
        step, width = self.trump.steps[card], self.view.hand.count(card)
        if self.trump.suits[card] == TRUMPS:
            return 30 + step
        return (step / 3 if self.hand.above[card] else 16) + 5 * (width - 1)
