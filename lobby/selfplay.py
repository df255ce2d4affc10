"""Having bots play a room's next hand, for demo data."""

import secrets
from collections.abc import Callable
from random import Random

from games.ai.jobs import bot_action
from games.core.moves import Action, Actor
from games.core.selfplay import next_move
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
        for actor, action in played:
            moves.move(table, actor, action, Move.By.TABLE if actor is None else Move.By.BOT)

    transactions.change(room.pk, store)


def _play(room: Room, seed: int) -> list[tuple[Actor, Action]]:
    game = GAMES[room.game]
    rules, level = game.rules.from_json(room.rules), game.traits.levels[0]
    deal = game.deal(rules, range(room.seats.count()), room.standing, Random(seed))
    (state, _), played = game.start(deal), []
    while not game.result(state):
        played.append(next_move(game, state, lambda _, view: bot_action(game.id, view, level)))
        game.apply(state, *played[-1])
    return played
