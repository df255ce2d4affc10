"""Playing a hand with no clock and no table, for searches, `arena`, `seed` and the tests."""

from collections.abc import Callable
from typing import Any

from games.core.game import AnyGame
from games.core.moves import TABLE, Action, Actor, Seat
from games.core.results import Result
from games.core.views import View

Chooser = Callable[[Seat, View], Action | None]


def next_move(game: AnyGame, state: Any, choose: Chooser) -> tuple[Actor, Action]:
    """Return the move of the first seat that has one, or else the timer's action."""
    waiting = game.waiting(state)
    for seat, prompt in waiting.prompts.items():
        if prompt.is_idle:
            continue
        if action := choose(seat, game.view(state, seat)) or prompt.default:
            return seat, action
    assert waiting.timer, "a hand in play waits for a seat or a timer"
    return TABLE, waiting.timer.action


def play_out(game: AnyGame, state: Any, choose: Chooser) -> Result:
    """Play the state to the end of its hand, changing it, and return the result."""
    while not (result := game.result(state)):
        game.apply(state, *next_move(game, state, choose))
    return result
