"""Positions at the free table, with no database."""

from functools import partial
from random import Random

from games.tractor_free.game import FreeTractor
from tests.support.playouts import play_moves

GAME = FreeTractor()
play = partial(play_moves, GAME)


def drawing(seats=(0, 1, 3), **switches):
    return GAME.start(GAME.deal(GAME.rules.from_json(switches), seats, None, Random(0)))[0]


def dealt(*args, **switches):
    state = drawing(*args, **switches)
    while GAME.waiting(state).timer:
        play(state, "timer")
    return state


def playing(burier=1):
    state = dealt()
    play(state, f"0 name {burier}")
    play(state, f"{burier} {GAME.waiting(state).prompts[burier].default}")
    state.hands = {0: ["2S", "3S"], 1: ["4S", "5S"], 3: ["6S", "7S"]}
    return state
