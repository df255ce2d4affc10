"""Having bots play a room's hand, for demo data and load tests."""

import secrets
from collections.abc import Callable, Iterable
from copy import deepcopy
from random import Random
from typing import Any

from games.ai.jobs import bot_action
from games.core.game import AnyGame
from games.core.moves import Action, Actor
from games.core.selfplay import Chooser, next_move
from games.registry import GAMES
from lobby.models import Move, Room
from lobby.table import dealing, moves, transactions
from lobby.table.table import Table


def play_hand(room: Room, check: Callable[[Table], None] = lambda table: None) -> None:
    """Deal and store one whole hand. `check` may raise to keep it from being stored."""
    seed = secrets.randbits(128)
    room.refresh_from_db()
    # The bots think outside the transaction, whose lock would hold up a running hall.
    played = _play(room, seed)

    def store(table: Table) -> None:
        check(table)
        dealing.deal(table, Random(seed))
        make_moves(table, played)

    transactions.change(room.pk, store)


def play_out(table: Table, by: Move.By = Move.By.BOT) -> None:
    """Have the game's simplest player finish the hand in play."""
    make_moves(table, baseline_moves(table), by)


def baseline_moves(table: Table) -> list[tuple[Actor, Action]]:
    """Return the moves with which the game's simplest player would finish the hand in play."""
    game = table.game
    return _moves_to_the_end(game, deepcopy(table.state), lambda _, view: game.baseline(view))


def make_moves(
    table: Table, played: Iterable[tuple[Actor, Action]], by: Move.By = Move.By.BOT
) -> None:
    for actor, action in played:
        moves.move(table, actor, action, Move.By.TABLE if actor is None else by)


def _play(room: Room, seed: int) -> list[tuple[Actor, Action]]:
    game = GAMES[room.game]
    rules, level = game.rules.from_json(room.rules), game.traits.levels[0]
    state, _ = game.start(game.deal(rules, range(room.seats.count()), room.standing, Random(seed)))
    return _moves_to_the_end(game, state, lambda _, view: bot_action(game.id, view, level))


def _moves_to_the_end(game: AnyGame, state: Any, choose: Chooser) -> list[tuple[Actor, Action]]:
    played = []
    while not game.result(state):
        played.append(next_move(game, state, choose))
        game.apply(state, *played[-1])
    return played
