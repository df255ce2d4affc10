"""Measure the queries and CPU time of the hall's list pages as the number of stored hands grows."""

import os
import statistics
import sys
import tempfile
import time
from collections.abc import Iterator

import django

SIZES = [int(size) for size in sys.argv[1:]] or [10_000, 100_000]
PLAYERS = 1000
HANDS_PER_ROOM = 10
MOVES_PER_HAND = 1
OPEN_ROOMS = 20
ADMIN = ("lobby/room", "lobby/hand", "lobby/move", "accounts/player", "accounts/entry")
PAGES = (
    *("/", "/practice/", "/practice/hongkong/", "/practice/guandan/", "/me/", "/leaderboard/"),
    *("/admin/", *(f"/admin/{name}/" for name in ADMIN)),
)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(CARDHALL_DATA=folder, DATABASE_URL="", REDIS_URL="")
        _compare()


def _compare() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "cardhall.settings"
    django.setup()
    from lobby.management.database import migrate

    migrate()
    rows = zip(PAGES, *(list(_measure(size)) for size in SIZES), strict=True)
    print("page".ljust(26), *(f"{size:,} hands".rjust(24) for size in SIZES))
    for page, *figures in rows:
        print(page.ljust(26), *(figure.rjust(24) for figure in figures))


def _measure(size: int) -> Iterator[str]:
    from django.db import connection, reset_queries
    from django.test import Client
    from django.test.utils import CaptureQueriesContext

    from accounts.models import Player

    _fill(size)
    client = Client(headers={"host": "localhost"})
    client.force_login(
        Player.objects.get(is_staff=True), "django.contrib.auth.backends.ModelBackend"
    )
    for page in PAGES:
        reset_queries()
        with CaptureQueriesContext(connection) as queries:
            assert client.get(page).status_code == 200, page
        count, times = len(queries), []
        for _ in range(5):
            start = time.process_time()
            client.get(page)
            times.append(1000 * (time.process_time() - start))
        yield f"{count} queries, {statistics.median(times):.1f} ms"


def _fill(size: int) -> None:
    from django.utils import timezone

    from accounts.models import Entry, Player
    from games.registry import GAMES
    from lobby.models import Hand, Move, Room

    if not Player.objects.exists():
        Player.objects.create_superuser("boss")
        Player.objects.bulk_create(Player(nickname=f"P{n}") for n in range(1, PLAYERS))
    players, games, now = list(Player.objects.order_by("pk")), list(GAMES), timezone.now()
    numbers = range(Hand.objects.count(), size)
    rooms = Room.objects.bulk_create(
        Room(
            code=f"{n:06}",
            game=games[n // HANDS_PER_ROOM % len(games)],
            closed_at=None if n < OPEN_ROOMS * HANDS_PER_ROOM else now,
        )
        for n in numbers[::HANDS_PER_ROOM]
    )
    blank = {"revision": 1, "deal": {}, "owners": [], "shown_to": {}, "ended_at": now}
    hands = Hand.objects.bulk_create(
        Hand(room=room, number=n, game=room.game, **blank)
        for room in rooms
        for n in range(HANDS_PER_ROOM)
    )
    Move.objects.bulk_create(
        Move(hand=hand, number=n, by=Move.By.BOT, action="pass", events=[])
        for hand in hands
        for n in range(MOVES_PER_HAND)
    )
    Entry.objects.bulk_create(
        Entry(
            key=f"hand/{hand.key}/{seat}",
            kind=Entry.Kind.HAND,
            # The modulus is prime, so that each player meets every game.
            player=players[(4 * (hand.pk - 1) + seat) % (PLAYERS - 3)],
            game=hand.game,
            amount=amount,
            hand_key=hand.key,
            seat=seat,
            won=amount > 0,
        )
        for hand in hands
        for seat, amount in enumerate((3, -1, -1, -1))
    )


if __name__ == "__main__":
    main()
