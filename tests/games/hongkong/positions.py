"""Positions and moves in notation."""

from games.hongkong import engine
from games.hongkong.prompts import waiting
from games.hongkong.rules import Rules
from games.hongkong.state import State
from games.mahjong.shapes import Meld
from games.mahjong.tiles import parse

meld = Meld.parse


def position(hands, wall="9s8s7s6s", melds=None, dealer=0, **rules):
    """Return a state in which seat 0 has just drawn its last tile. Hands may be partial."""
    held = [parse(hands.get(seat, "")) for seat in range(4)]
    state = State(Rules.from_json(rules), dealer, "1z", parse(wall), held, turn=0)
    for seat, declared in (melds or {}).items():
        state.melds[seat] = [meld(text) for text in declared.split()]
    return state


def old_style(hands, **options):
    return position(hands, preset="old_style", **options)


def play(state, *moves):
    for move in moves:
        if move == "timer":
            engine.apply(state, None, waiting(state).timer.action)
        else:
            engine.apply(state, int(move[0]), move[2:])


def offered(state, seat):
    prompt = waiting(state).prompts.get(seat)
    return [action for action in prompt.actions if "discard" not in action] if prompt else []
