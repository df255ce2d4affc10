from argparse import ArgumentParser
from typing import Any

from django.core.management.base import CommandError

from accounts.models import Entry, Player
from games.management.base import HallCommand, progress, whole_number
from games.protocol import AnyGame
from games.registry import GAMES
from games.selfplay import bot_action, next_move
from lobby import rooms
from lobby.management.database import migrate
from lobby.models import Move, Room
from lobby.table import gate, hands, play, seats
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
            gate.change(tables[number % len(tables)].pk, _play_a_hand)
        self.stdout.write(
            f"{len(players)} demo players, {len(tables)} rooms and {wanted.stop} hands "
            f"({len(wanted)} new)."
        )


def _demo_player(number: int) -> Player:
    existing = Player.objects.filter(username=f"{DEMO}{number}").first()
    return existing or Player.objects.create_guest(f"Demo {number}", username=f"{DEMO}{number}")


def _demo_room(game: AnyGame, number: int, players: list[Player]) -> Room:
    """One with nobody real in it, so that no one's hand is played for them."""
    for room in Room.objects.open().filter(game=game.id, seats__player=players[0]):
        strangers = room.seats.exclude(player=None).exclude(player__in=players)
        if not strangers.exists() and (room.hand is None or room.hand.ended_at):
            return room
    room = rooms.open_room(players[0], game, game.rules(), name=f"Demo room {number + 1}")
    gate.change(room.pk, _seat, players)
    return room


def _seat(table: Table, players: list[Player]) -> None:
    for player in players:
        seats.sit(table, player.pk)
    # Away from the start, so that a visitor hosts and plays without waiting for them.
    for seat in table.people:
        seats.mark_away(table, seat)


def _play_a_hand(table: Table) -> None:
    game = table.game
    if table.in_play or any(not seat.away for seat in table.people):
        raise CommandError("someone has sat down in a demo room; run seed again")
    hands.deal(table)
    while table.in_play:
        actor, action = next_move(
            game, table.state, lambda _, view: bot_action(game.id, view, game.traits.levels[0])
        )
        play.move(table, actor, action, Move.By.TABLE if actor is None else Move.By.BOT)
