"""Play a hand with no clock, for `arena`, `seed` and the tests."""

from collections.abc import Callable
from typing import Any

from games import registry
from games.protocol import AnyGame
from games.values import TABLE, Action, Actor, Coaching, Decision, Seat, Verdict, View

Chooser = Callable[[Seat, View], Action | None]


def bot_action(game_id: str, view: View, level: str) -> Action | None:
    """A bot's move. Worker processes run this, so it takes only what pickles."""
    advice = registry.GAMES[game_id].advise(view, level)
    return advice[0].action if advice else None


def coaching(game_id: str, view: View) -> Coaching:
    """The coach's words, likewise for a worker."""
    return registry.GAMES[game_id].coach(view)


def verdict(game_id: str, decision: Decision) -> Verdict | None:
    return registry.GAMES[game_id].assess(decision.view, decision.action)


def commentary(game_id: str, decision: Decision, level: str) -> Coaching:
    """Why a bot did that. Bots are deterministic, so it has only to think again."""
    advice = registry.GAMES[game_id].advise(decision.view, level)
    return Coaching((), played=next((a for a in advice if a.action == decision.action), None))


def next_move(game: AnyGame, state: Any, choose: Chooser) -> tuple[Actor, Action]:
    """The move of the first seat that has one, or else the timer's."""
    waiting = game.waiting(state)
    for seat, prompt in waiting.prompts.items():
        if prompt.is_idle:
            continue
        if action := choose(seat, game.view(state, seat)) or prompt.default:
            return seat, action
    assert waiting.timer, "a hand in play waits for a seat or a timer"
    return TABLE, waiting.timer.action
