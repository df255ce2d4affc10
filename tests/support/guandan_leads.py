"""A Guandan decision with many options, and the game with other playouts for its master."""

from random import Random

from games.registry import GAMES
from games.search.master import Master

GAME = GAMES["guandan"]


def opening_lead():
    state, _ = GAME.start(GAME.deal(GAME.rules(), range(4), None, Random(1)))
    while not (asked := [n for n, each in GAME.waiting(state).prompts.items() if each.default]):
        GAME.apply(state, None, GAME.waiting(state).timer.action)
    return GAME.view(state, asked[0])


def use_playouts(monkeypatch, name):
    """Give Guandan's master that function of `fake_playouts`, in this process."""
    master = Master(GAME.bot("expert"), f"tests.support.fake_playouts:{name}")
    monkeypatch.setattr(type(GAME), "master", master)
    monkeypatch.setitem(GAME.bots, "master", master)
