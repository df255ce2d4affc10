"""Filling a throwaway hall with signed-in players at dealt tables."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from importlib import import_module
from itertools import cycle, islice
from typing import Any

from django.conf import settings
from django.core.management.base import CommandError
from django.http import HttpRequest

from accounts.auth import sign_in
from accounts.models import Player
from cardhall.stress.harness.page_state import Page
from cardhall.stress.harness.players import Party
from games.core.game import AnyGame
from games.core.switches import Switches
from games.registry import GAMES
from lobby import rooms
from lobby.models import Room
from lobby.table import dealing, moves, seats, transactions
from lobby.table.social import spectators
from lobby.table.table import Table

EXPERT = "expert"
MIX = tuple(GAMES[name] for name in ("hongkong", "taojiang", "guandan", "tractor"))
"""A new game does not join these, so that the figures of two releases can be compared."""
CONNECT_TIMEOUT_SECONDS = 120


def games_of_mix(count: int) -> list[AnyGame]:
    return list(islice(cycle(MIX), count))


def human_tables(count: int, ports: Sequence[int], **options: Any) -> list[Party]:
    """Deal tables with a person in every seat, taking each game of the mix in turn."""
    return [
        _open_table(game, max(game.sizes(game.rules())), ports, **options)
        for game in games_of_mix(count)
    ]


def bot_tables(count: int, ports: Sequence[int], level: str = EXPERT) -> list[Party]:
    """Deal tables at which such bots play every seat, watched by one person with the coach on."""
    parties = [
        _open_table(game, 1, ports, levels=[level for _ in game.traits.seats])
        for game in games_of_mix(count)
    ]
    for party in parties:
        assert party.room.host_id
        transactions.change(party.room.pk, seats.set_autopilot, party.room.host_id, True)
    return parties


def largest_table(ports: Sequence[int], **options: Any) -> Party:
    """Deal a table of the most people that any refereed game seats."""
    refereed = (game for game in GAMES.values() if game.traits.refereed)
    game = max(refereed, key=lambda game: len(game.traits.seats))
    people = len(game.traits.seats)
    return _open_table(game, people, ports, game.resized(game.rules(), people), **options)


def add_watchers(party: Party, count: int, ports: Sequence[int]) -> None:
    """Give the table spectators, who follow its first seat with that player's consent."""
    for watcher, port in zip(new_players(count), cycle(ports)):
        transactions.change(party.room.pk, _follow_first_seat, watcher.pk)
        party.add_watcher(Page(party.room.code, session_key_of(watcher), [port]))


def party_of(room: Room, ports: Sequence[int]) -> Party:
    seated = [seat.player for seat in room.seats.all() if seat.player]
    return Party(room, [session_key_of(player) for player in seated], ports)


@asynccontextmanager
async def connected(parties: Sequence[Party], at_once: bool = False) -> AsyncIterator[None]:
    tasks: list[asyncio.Task[None]] = []
    try:
        for together in [parties] if at_once else [[party] for party in parties]:
            pages = [page for party in together for page in party.all_pages]
            tasks += [asyncio.create_task(page.stay_connected()) for page in pages]
            for party in together:
                if not await all_online(party):
                    raise CommandError(f"the players of room {party.room.pk} could not connect")
        yield
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)


async def all_online(party: Party) -> bool:
    return await party.until(
        lambda: all(page.socket for page in party.all_pages), CONNECT_TIMEOUT_SECONDS
    )


def new_session() -> str:
    """Create a guest, and return their session key."""
    return session_key_of(Player.objects.create_guest("Visitor"))


def new_players(count: int) -> list[Player]:
    return [Player.objects.create_guest(f"Player {number + 1}") for number in range(count)]


def _follow_first_seat(table: Table, watcher_id: int) -> None:
    spectators.watch_seat(table, watcher_id, 0)
    assert table.seats[0].player_id
    spectators.consent(table, table.seats[0].player_id, watcher_id, True)


def _open_table(
    game: AnyGame, people: int, ports: Sequence[int], rules: Switches | None = None, **options: Any
) -> Party:
    players = new_players(people)
    room = rooms.open_room(players[0], game, rules or game.rules(), **options)
    transactions.change(room.pk, deal, players)
    return Party(room, [session_key_of(player) for player in players], ports)


def deal(table: Table, players: Sequence[Player] = ()) -> None:
    """Seat these players too, and deal every piece."""
    for player in players:
        seats.sit(table, player.pk)
    dealing.deal(table)
    while table.waiting().timer:
        moves.fire_timers(table)


def session_key_of(player: Player) -> str:
    request = HttpRequest()
    request.session = import_module(settings.SESSION_ENGINE).SessionStore()
    sign_in(request, player)
    request.session.save()
    return str(request.session.session_key)
