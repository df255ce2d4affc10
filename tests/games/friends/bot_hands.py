"""Positions in notation, and whole hands among bots, for the tests of the bots and the coach."""

from functools import partial
from random import Random

from games.cards.deck import RANKS, parse_faces
from games.core.moves import TABLE
from games.friends.calls import Call
from games.friends.rules import Rules
from games.registry import GAMES
from games.shengji.state import Phase, timer
from games.shengji.trumps import Trump
from tests.support.playouts import play_moves

GAME = GAMES["friends"]
LEVELS = GAME.traits.quick_levels
play = partial(play_moves, GAME)


def position(*hands, calls="", turn=0, phase=Phase.PLAY, kitty="", level="7", **switches):
    """Return a position with hearts trump, in which seat 0 deals and has called as in "AS 2"."""
    rules = Rules(players=len(hands), **switches)
    standing = {"levels": [level] * len(hands), "dealer": 0}
    state, _ = GAME.start(GAME.deal(rules, rules.seating.seats, standing, Random(0)))
    state.hands, state.trump = dict(enumerate(map(parse_faces, hands))), Trump(level, "H")
    state.kitty.owner, state.kitty.cards, state.stock.cards = 0, parse_faces(kitty), []
    words = calls.split()
    state.calls = tuple(map(Call, words[::2], map(int, words[1::2])))
    state.phase, state.turn = phase, turn
    return state


def choice(state, level):
    return GAME.bot(level).choose(GAME.view(state, state.turn))


def decisions(rules, seed, choose=None):
    """Yield the state, the view and the move of each decision of a hand at a random level.

    The seats take the levels in turn. To save time, they declare only once the deal is over.
    """
    rng, seats = Random(seed), rules.seating.seats
    standing = {"levels": [rng.choice(RANKS)] * len(seats), "dealer": rng.choice([None, 0])}
    state, _ = GAME.start(GAME.deal(rules, seats, standing | {"first": 0}, rng))
    while state.phase is not Phase.OVER:
        waiting = [s for s in seats if s not in state.passed and state.phase is Phase.LAST_CALL]
        if (seat := next(iter(waiting), state.turn)) is None:
            GAME.apply(state, TABLE, timer(state).action)
            continue
        view = GAME.view(state, seat)
        move = (choose and choose(view)) or GAME.bot(LEVELS[(seat + seed) % 3]).choose(view)
        yield state, view, move
        GAME.apply(state, seat, move)
