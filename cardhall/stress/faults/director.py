"""Running one small tournament after another during a fault run, round by round."""

import asyncio
from collections.abc import Callable, Coroutine, Sequence
from contextlib import suppress
from typing import Any, TypeVar

from channels.db import database_sync_to_async as in_database
from django.db import Error

from cardhall.stress.harness import events, seating
from cardhall.stress.harness.players import Party
from lobby.events.tournament import rounds
from lobby.models import Event, Pairing, Tournament

T = TypeVar("T")

TABLES = 2
POLL_SECONDS = 0.3


class Director:
    def __init__(self, ports: Sequence[int]) -> None:
        self.ports = ports
        self.event: Event | None = None
        self.parties = self._next_round()
        """These are the tables of the present round."""
        self.earlier: list[Party] = []

    async def run(self, play: Callable[[Party], Coroutine[Any, Any, None]]) -> None:
        while True:
            async with seating.connected(self.parties), asyncio.TaskGroup() as group:
                players = [group.create_task(play(party)) for party in self.parties]
                while not all(party.is_over for party in self.parties):
                    await asyncio.gather(*map(_follow, self.parties), asyncio.sleep(POLL_SECONDS))
                for player in players:
                    player.cancel()
            following = await _retried(self._next_round)
            self.earlier, self.parties = self.earlier + self.parties, following

    def _next_round(self) -> list[Party]:
        """Seat the next round, unless an attempt that then failed has done so."""
        if self.event:
            tournament = Tournament.objects.get(event=self.event)
            if tournament.break_ends_at:
                rounds.end_break(self.event.pk, tournament.round_number)
            rounds.advance(self.event.pk)
        if not (self.event and Event.objects.open().filter(pk=self.event.pk).exists()):
            system = Tournament.System.ROUND_ROBIN
            event = events.signed_up_tournament(TABLES, system=system, round_hands=1)
            rounds.start(event.pk)
            self.event = event
        return events.parties_of(self.event, self.ports)


async def _follow(party: Party) -> None:
    for page in party.pages:
        if page.socket and not page.state.hand_number:
            await page.send(do="ready 0")
    finished = Pairing.objects.filter(room=party.room, is_finished=True)
    party.is_over = await _retried(finished.exists)


async def _retried(function: Callable[[], T]) -> T:
    while True:
        with suppress(Error):
            return await in_database(function)()
        await asyncio.sleep(POLL_SECONDS)
