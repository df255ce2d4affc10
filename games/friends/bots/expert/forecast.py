"""Forecasting a hand's result from the points taken and the likely sides.

Each attacker is given a share of the points that are left, and the attackers' total is taken to be
normally distributed around the sum. The shares and the spread were measured in hands among bots.
"""

from collections.abc import Sequence
from math import sqrt
from statistics import NormalDist

from games.friends.bots.expert.weights import hand_size, total_points
from games.friends.bots.sides import Guess
from games.friends.rules import Rules
from games.friends.view import FriendsView
from games.shengji import scoring

OPENING_SHARE, LATER_SHARE = 0.71, 0.88
"""An attacker takes this part of an even share, from the first trick and after the opening."""
OPENING = 1 / 6
"""For this part of the hand, the dealer is cashing winners."""
SPREAD = 3.3
"""The total's standard deviation is this times the square root of the points that are left."""
SCORE_POINTS = 16
"""For each deck, this many points are worth about one unit of the hall's score."""
BANDS = 6
"""Totals beyond this many bands are too rare to matter."""


def dealers_edge(rules: Rules) -> float:
    """Return how far an average hand's attackers fall short of winning, in points."""
    attackers = rules.player_count - rules.player_count // 2
    expected = OPENING_SHARE * total_points(rules) * attackers / rules.player_count
    return scoring.points_to_win(rules.deck_count) - expected


class Forecast:
    def __init__(self, view: FriendsView) -> None:
        self.view, rules = view, view.rules
        left = total_points(rules) - sum(view.taken)
        progress = min(1, (1 - len(view.hand) / hand_size(rules)) / OPENING)
        share = OPENING_SHARE + (LATER_SHARE - OPENING_SHARE) * progress
        self.each = share * left / rules.player_count
        """An attacker should take this many more points."""
        self.spread = SPREAD * sqrt(left + 1)

    def worth(self, guess: Guess) -> float:
        """Return this seat's expected result under that guess, in points."""
        return guess.mine * self.if_in(guess) + (1 - guess.mine) * self.if_out(guess)

    def if_in(self, guess: Guess) -> float:
        view, rules = self.view, self.view.rules
        level = view.levels[view.me]
        # Only the dealers can win the match, or leave a stop.
        prize = 2 if level == rules.last_level else 1 if level in rules.stops else 0
        return self._dealers_result(guess.if_in, prize)

    def if_out(self, guess: Guess) -> float:
        return -self._dealers_result(guess.if_out, 0)

    def _dealers_result(self, with_dealers: Sequence[float], prize: float) -> float:
        view, rules, decks = self.view, self.view.rules, self.view.rules.deck_count
        both = zip(with_dealers, view.taken, strict=True)
        mean = view.fines + sum((1 - chance) * (taken + self.each) for chance, taken in both)
        short = min(1, max(0, rules.call_count + 1 - sum(with_dealers))) * rules.short_team_bonus
        total, band = NormalDist(mean, self.spread), scoring.points_per_level(decks)
        result = below = 0.0
        for number in range(BANDS):
            top = total.cdf((number + 1) * band - 2.5) if number < BANDS - 1 else 1
            typical = number * band + band // 2
            gain = scoring.gain(typical, decks)
            wins = typical < scoring.points_to_win(decks)
            result += (top - below) * (gain + short + prize if wins else -max(1, gain))
            below = top
        return result * SCORE_POINTS * decks
