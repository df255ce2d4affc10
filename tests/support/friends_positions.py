"""Positions of Finding Friends in notation. Seat 0 deals and leads, and hearts are trump."""

from games.cards.kitty import Kitty
from games.friends.calls import Call
from games.friends.standing import Standing
from games.friends.state import State
from games.registry import GAMES
from games.shengji.lessons import table_fields
from games.shengji.state import Phase
from games.shengji.trumps import Trump

GAME = GAMES["friends"]


def position(hands, calls="", kitty="3C 4C", levels=None, **switches):
    """Return a hand after the burial. `calls` is written as "AS 1, AD 2"."""
    rules = GAME.rules.from_json({"players": len(hands), **switches})
    made = tuple(Call(call[:-2].strip(), int(call[-1])) for call in calls.split(",") if call)
    standing = Standing(tuple(levels or "2" * len(hands)), dealer=0)
    state = State(standing=standing, calls=made, **table_fields(rules, tuple(hands)))
    state.trump, state.turned_up = Trump(standing.level, "H"), ("9H",)
    state.kitty = Kitty(kitty.split(), owner=0)
    state.enter(Phase.CALLING if len(made) < rules.call_count else Phase.PLAY, 0)
    return state


def play(state, *plays):
    """Make each play for whoever's turn it is, and clear each finished trick."""
    for cards in plays:
        GAME.apply(state, state.turn, f"play {cards}")
        while timer := GAME.waiting(state).timer:
            GAME.apply(state, None, timer.action)
    return state
