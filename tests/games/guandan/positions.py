"""Positions and moves in notation, with no database."""

from functools import partial

from games.cards.deck import parse
from games.guandan.game import Guandan
from games.guandan.levels import Standing
from games.guandan.rules import Rules
from games.guandan.state import Phase, State
from tests.support.playouts import play_moves

GAME = Guandan()
FILLER = ["3S 4S 6D 8D 9S JS QD", "3C 4C 6H 8H 9C JC QH"] * 2
play = partial(play_moves, GAME)


def rules(**switches):
    return Rules.from_json(switches)


def position(hands, turn=0, level="2", out=(), **switches):
    """In play, with that seat to lead. Seats left out hold seven odd cards."""
    held = [parse("" if seat in out else hands.get(seat, FILLER[seat])) for seat in range(4)]
    standing = Standing((level, level), owner=0)
    return State(rules(**switches), standing, (), held, turn, Phase.PLAY, out=list(out))


def dealt(hands, order, level="2"):
    """As the deal ends, in a hand with tribute."""
    state = position(hands, order[0], level, tribute=True)
    state.previous, state.phase = order, Phase.DEALING
    return state


def asked(state):
    return list(GAME.waiting(state).prompts)
