import secrets
from argparse import ArgumentParser
from random import Random
from typing import Any

from django.core.management.base import CommandError

from accounts.models import Entry, Player
from games.ai.jobs import bot_action
from games.core.game import AnyGame
from games.core.moves import Action, Actor
from games.core.selfplay import next_move
from games.management.base import HallCommand, progress, whole_number
from games.registry import GAMES
from lobby import rooms
from lobby.management.database import migrate
from lobby.models import Move, Room
from lobby.table import dealing, moves, seats, transactions
from lobby.table.table import Table

# The colon is not allowed in a user name, so no real player can have one of these.
DEMO = "demo:"
PLAYERS = 6
ROOMS_PER_GAME = 2


class Command(HallCommand):
    help = "Add demo players, and rooms with hands that bots really played. Safe to repeat."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--hands",
            type=whole_number(0),
            default=20,
            metavar="N",
            help="how many demo hands there should be in all (default: 20)",
        )

    def handle(self, *args: Any, **options: Any) -> None:
        migrate()
        players = [_demo_player(number) for number in range(1, PLAYERS + 1)]
        tables = [
            _demo_room(game, number, players[number::ROOMS_PER_GAME])
            for game in GAMES.values()
            if game.traits.levels
            for number in range(ROOMS_PER_GAME)
        ]
        rows = Entry.objects.filter(kind=Entry.Kind.HAND, player__in=players)
        played = rows.order_by().values("hand_key").distinct().count()
        wanted = range(played, max(played, options["hands"]))
        for number in progress(wanted, len(wanted), "Playing"):
            room, seed = tables[number % len(tables)], secrets.randbits(128)
            room.refresh_from_db()
            # The bots think outside the transaction, whose lock would hold up a running hall.
            transactions.change(room.pk, _store, room.hand_id, seed, _play(room, seed))
        self.stdout.write(
            f"{len(players)} demo players, {len(tables)} rooms and {wanted.stop} hands "
            f"({len(wanted)} new)."
        )


def _demo_player(number: int) -> Player:
    existing = Player.objects.filter(username=f"{DEMO}{number}").first()
    return existing or Player.objects.create_guest(f"Demo {number}", username=f"{DEMO}{number}")


def _demo_room(game: AnyGame, number: int, players: list[Player]) -> Room:
    """Return a room with no real player in it, so that nobody's hand is played for them."""
    for room in Room.objects.open().filter(game=game.id, seats__player=players[0]):
        strangers = room.seats.exclude(player=None).exclude(player__in=players)
        if not strangers.exists() and (room.hand is None or room.hand.ended_at):
            return room
    room = rooms.open_room(players[0], game, game.rules(), name=f"Demo room {number + 1}")
    transactions.change(room.pk, _seat, players)
    return room


def _seat(table: Table, players: list[Player]) -> None:
    for player in players:
        seats.sit(table, player.pk)
    # The demo players are away from the start, so that a visitor hosts and need not wait.
    for seat in table.people:
        seats.mark_away(table, seat)


def _play(room: Room, seed: int) -> list[tuple[Actor, Action]]:
    game = GAMES[room.game]
    rules, level = game.rules.from_json(room.rules), game.traits.levels[0]
    deal = game.deal(rules, range(room.seats.count()), room.standing, Random(seed))
    (state, _), moves = game.start(deal), []
    while not game.result(state):
        moves.append(next_move(game, state, lambda _, view: bot_action(game.id, view, level)))
        game.apply(state, *moves[-1])
    return moves


def _store(table: Table, after: int | None, seed: int, played: list[tuple[Actor, Action]]) -> None:
    if table.room.hand_id != after or table.in_play or any(not s.away for s in table.people):
        raise CommandError("someone has sat down in a demo room; run seed again")
    dealing.deal(table, Random(seed))
    for actor, action in played:
        moves.move(table, actor, action, Move.By.TABLE if actor is None else Move.By.BOT)
