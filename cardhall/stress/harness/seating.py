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
from cardhall.stress.harness.players import Party
from games.core.game import AnyGame
from games.registry import GAMES
from lobby import rooms
from lobby.table import dealing, moves, seats, transactions
from lobby.table.table import Table

EXPERT = "expert"
MIX = tuple(GAMES[name] for name in ("hongkong", "taojiang", "guandan", "tractor"))
"""A new game does not join these, so that the figures of two releases can be compared."""
CONNECT_TIMEOUT_SECONDS = 120


def human_tables(count: int, ports: Sequence[int], **options: Any) -> list[Party]:
    """Deal tables with a person in every seat, taking each game of the mix in turn."""
    return [
        _open_table(game, max(game.sizes(game.rules())), ports, **options)
        for game in islice(cycle(MIX), count)
    ]


def bot_tables(count: int, ports: Sequence[int], level: str = EXPERT) -> list[Party]:
    """Deal tables at which such bots play every seat, watched by one person with the coach on."""
    parties = [
        _open_table(game, 1, ports, levels=[level for _ in game.traits.seats])
        for game in islice(cycle(MIX), count)
    ]
    for party in parties:
        assert party.room.host_id
        transactions.change(party.room.pk, seats.set_autopilot, party.room.host_id, True)
    return parties


@asynccontextmanager
async def connected(parties: Sequence[Party]) -> AsyncIterator[None]:
    tasks: list[asyncio.Task[None]] = []
    try:
        for party in parties:
            tasks += [asyncio.create_task(page.stay_connected()) for page in party.pages]
            if not await all_online(party):
                raise CommandError(f"the players of room {party.room.pk} could not connect")
        yield
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)


async def all_online(party: Party) -> bool:
    return await party.until(
        lambda: all(page.socket for page in party.pages), CONNECT_TIMEOUT_SECONDS
    )


def new_session() -> str:
    """Create a guest, and return their session key."""
    return session_key_of(Player.objects.create_guest("Visitor"))


def _open_table(game: AnyGame, people: int, ports: Sequence[int], **options: Any) -> Party:
    players = [Player.objects.create_guest(f"Player {seat + 1}") for seat in range(people)]
    room = rooms.open_room(players[0], game, game.rules(), **options)
    transactions.change(room.pk, _deal, players)
    return Party(room, [session_key_of(player) for player in players], ports)


def _deal(table: Table, players: list[Player]) -> None:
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
