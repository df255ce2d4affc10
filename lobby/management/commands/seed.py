from argparse import ArgumentParser
from collections.abc import Iterator
from functools import partial
from random import Random
from typing import Any

from django.core.management.base import CommandError

from accounts.models import Entry, Player
from games.core.game import AnyGame
from games.management.base import HallCommand, progress, whole_number
from games.registry import GAMES
from lobby import rooms, selfplay
from lobby.events.evening import seeding as evening
from lobby.events.tournament import seeding as tournament
from lobby.management.database import migrate
from lobby.models import Event, Room
from lobby.table import seats, transactions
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
        parser.add_argument(
            "--events", action="store_true", help="also add a finished evening and tournament"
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
            room = tables[number % len(tables)]
            selfplay.play_hand(room, check=partial(_require_unchanged, room))
        self.stdout.write(
            f"{len(players)} demo players, {len(tables)} rooms and {wanted.stop} hands "
            f"({len(wanted)} new)."
        )
        for event in _demo_events(players) if options.get("events") else ():
            self.stdout.write(f"Demo {event.kind}: {event.get_absolute_url()}")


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


def _require_unchanged(room: Room, table: Table) -> None:
    if table.room.hand_id != room.hand_id or table.in_play or any(not s.away for s in table.people):
        raise CommandError("someone has sat down in a demo room; run seed again")


def _demo_events(players: list[Player]) -> Iterator[Event]:
    """Yield the finished demo evening and tournament, making each unless it exists."""
    finished = Event.objects.filter(host=players[0], closed_at__isnull=False)
    yield finished.filter(kind=Event.Kind.EVENING).first() or evening.seed(players)
    yield finished.filter(kind=Event.Kind.TOURNAMENT).first() or tournament.seed(
        players[0], Random()
    )
