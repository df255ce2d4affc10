"""The expert's leads and follows.

A play scores the points that it should win, plus the change in the worth of the hand, plus what it
does to the sides.
"""

from functools import cached_property
from math import prod

from games.cards.deck import Card
from games.friends.bots import sides
from games.friends.bots.expert.counting import CardCount, TrickChances
from games.friends.bots.expert.forecast import Forecast
from games.friends.bots.expert.hand_worth import HandWorth
from games.friends.bots.expert.options import Factor, Factors, ScoredOption, best_first
from games.friends.bots.expert.weights import WEIGHTS, Weights
from games.friends.bots.sides import Guess, Sides
from games.friends.view import FriendsView
from games.shengji import leading, scoring, units
from games.shengji.bots.candidate_plays import CandidatePlays
from games.shengji.tricks import Trick
from games.shengji.trumps import TRUMPS, points

Cards = tuple[Card, ...]

BURIED_POINTS_A_CARD = 1.2
"""A seat that cannot see the kitty assumes that each of its cards holds this many points."""
FAILED_THROW_POINTS = 3
"""A failed throw costs this much besides any fine, because it shows the cards."""


class PlayEvaluator:
    def __init__(self, view: FriendsView, weights: Weights = WEIGHTS) -> None:
        self.view, self.trump, self.weights = view, view.trump, weights
        self.count = CardCount(view)
        self.sides, self.forecast = Sides(view, self.count), Forecast(view)
        self.called = sides.open_cards(view).intersection(view.hand)
        """These are the cards in the hand whose calls are open."""
        self.eagerness = weights.eagerness ** (1 if self.prefers_joining else -1)
        self.guess = self.sides.guess(eagerness=self.eagerness)
        self.hand = HandWorth(self.count, self.guess.with_me, weights)
        size = view.rules.kitty_size
        self.buried = points(view.kitty) if view.kitty else BURIED_POINTS_A_CARD * size

    @cached_property
    def prefers_joining(self) -> bool:
        """Return whether the seat holds a called card, and would do better as a friend."""
        if not self.called or self.view.is_with_dealer(self.view.me):
            return False
        guess = self.sides.guess()
        return self.forecast.if_in(guess) > self.forecast.if_out(guess)

    def ranked(self) -> list[ScoredOption]:
        """Return the candidate plays, the best first."""
        plays = CandidatePlays(self.view, self.hand.above, self.count.rivals, self.called)
        return best_first(map(self.score, plays.all()))

    def score(self, play: Cards) -> ScoredOption:
        factors = self._factors(play)
        if risks := self.throw_risks(play):
            forced = min(risks, key=lambda unit: leading.forcing_order(unit, self.trump))
            stands, failed = prod(risks.values()), self._factors(forced)
            failed[Factor.FAILED_THROW] = -FAILED_THROW_POINTS - self.view.rules.throw_fine
            factors = {f: stands * factors[f] + (1 - stands) * failed[f] for f in Factor}
        return ScoredOption(play, factors)

    def throw_risks(self, play: Cards) -> dict[Cards, float]:
        """Return each part of a throw that unseen cards beat, with the chance that none does."""
        thrown = [] if self.view.trick or len(play) == 1 else units.split(play, self.trump)
        risky = filter(self.count.rivals, thrown) if len(thrown) > 1 else ()
        return {unit: self.count.unbeaten(unit) for unit in risky}

    def guess_after(self, play: Cards) -> Guess:
        return (
            self.guess if self.called.isdisjoint(play) else self.sides.guess(play, self.eagerness)
        )

    def chances(self, play: Cards) -> TrickChances:
        return self.count.chances(self.view.trick_after(play), self.guess_after(play))

    def _factors(self, play: Cards) -> Factors:
        view, weights, hand = self.view, self.weights, self.hand
        trick, guess = view.trick_after(play), self.guess_after(play)
        chances, factors = self.count.chances(trick, guess), hand.change(play)
        prize = trick.points - points(play) + weights.trick * hand.round * len(play)
        factors[Factor.TRICK] = prize * (chances.ours - 0.5) + self._gifts(trick, guess, chances)
        factors[Factor.POINTS] += points(play) * chances.ours
        if len(play) == len(view.hand):
            times = scoring.multiplier(trick.lead, self.trump, view.rules)
            factors[Factor.KITTY] = self.buried * times * chances.ours
        else:
            factors[Factor.KITTY] = self.buried * weights.guard * hand.last_trick_chance(play)
            if chances.mine:
                factors[Factor.LEAD] = weights.lead * chances.mine * hand.winners(play)
        if guess is not self.guess:
            factors[Factor.SIDES] = self.forecast.worth(guess) - self.forecast.worth(self.guess)
        if view.trick:
            return factors
        factors[Factor.CALLS] = (
            weights.seek * hand.round * chances.new_friend * (2 * guess.mine - 1)
        )
        # A set that is broken up has not been cashed.
        spent = factors[Factor.SETS] * all(play.count(c) == view.hand.count(c) for c in play)
        factors[Factor.LEAD] -= (
            weights.cashing * chances.mine * (spent + factors[Factor.HIGH_CARDS])
        )
        if self.trump.suits[play[0]] == TRUMPS:
            drawn = min(len(play), len(self.count.outstanding(TRUMPS)) / len(self.count.others))
            factors[Factor.DRAW] = weights.draw * hand.round * drawn
        return factors

    def _gifts(self, trick: Trick, guess: Guess, chances: TrickChances) -> float:
        """Return what this side gains from the points that the later seats add to the trick."""
        count, suit, ours = self.count, self.trump.suits[trick.lead[0]], chances.ours
        in_suit, cap, gain = points(count.outstanding(suit)), 10 * len(trick.lead), 0.0
        for seat in count.still_to_play(trick):
            held = in_suit * count.shares(suit)[seat] + count.void(seat, suit) * 1.5 * cap
            added, ally = cap * held / (cap + held), guess.with_me[seat]
            given = ally * ours**2 - (1 - ally) * (1 - ours) ** 2
            gain += added * (self.weights.gift * given + 0.15 * (ours - 0.5))
        return gain
