"""Solving a small ending by trying every move in the engine itself."""

from copy import deepcopy
from typing import Any

from games.core.game import AnyGame
from games.core.moves import TABLE, Action, Seat
from tools.coach_check.scenes import Scene

MAX_PIECES = 7
"""The engine is too slow to try every move of an ending with more."""
MATCH_WORTH = 100
"""Winning the match outweighs any score of a hand."""


def value(scene: Scene, action: Action) -> int:
    """Return the seat's score after that move, if both teams then play their best."""
    game, seat = scene.game, scene.view.seat
    team = {seat, game.traits.opposite(seat)}
    return _value(game, _after(game, scene.state, seat, action), seat, team, {})


def _value(game: AnyGame, state: Any, seat: Seat, team: set[Seat], known: dict[str, int]) -> int:
    if result := game.result(state):
        share = next(share for share in result.shares if share.seat == seat)
        return (
            share.change
            + {True: MATCH_WORTH, False: -MATCH_WORTH, None: 0}[result.won_match(share)]
        )
    waiting = game.waiting(state)
    if not (asked := [each for each, prompt in waiting.prompts.items() if prompt.default]):
        assert waiting.timer
        return _value(game, _after(game, state, TABLE, waiting.timer.action), seat, team, known)
    mover, view = asked[0], game.view(state, asked[0])
    moves = list(game.legal_actions(view))
    # What the mover may play tells which play it must beat, so this is the whole position.
    hands = [game.view(state, each).hand for each in game.traits.seats]
    if (position := repr((mover, hands, moves))) not in known:
        values = (_value(game, _after(game, state, mover, m), seat, team, known) for m in moves)
        known[position] = max(values) if mover in team else min(values)
    return known[position]


def _after(game: AnyGame, state: Any, actor: Seat | None, action: Action) -> Any:
    state = deepcopy(state)
    game.apply(state, actor, action)
    return state
