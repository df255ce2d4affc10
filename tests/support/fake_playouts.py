"""Playouts whose scores are known, for testing the search without compiling a game's own."""

import numpy as np

from games.search.playouts import Playouts


class Noisy(Playouts):
    """Each move scores its worth, plus a sample's luck that all share, plus noise of its own."""

    negligible = 0.01

    def __init__(self, worth, noise=1.0, candidates=None, budget=4000, handicaps=None):
        self.worth, self.noise, self.budget, self.handicaps = worth, noise, budget, handicaps or {}
        self.candidates = candidates or list(worth)

    def play(self, actions, seed, samples):
        luck = np.random.default_rng(seed).normal(0, 50, samples)
        return np.array([luck + self._own(action, seed, samples) for action in actions])

    def handicap(self, action):
        return self.handicaps.get(action, 0)

    def _own(self, action, seed, samples):
        rng = np.random.default_rng([seed, *action.encode()])
        return rng.normal(self.worth.get(action, 0), self.noise, samples)


def _guandan_moves(view):
    from games.registry import GAMES

    return [option.action for option in GAMES["guandan"].advise(view, "expert")]


def favouring_the_runner_up(view):
    first, second, *_ = _guandan_moves(view)
    return Noisy({first: 0, second: 0.5}, noise=0.2)


def favouring_the_expert(view):
    first, second, *_ = _guandan_moves(view)
    return Noisy({first: 0.5, second: 0.5}, noise=0.2, budget=2000)


def none(view):
    return None
