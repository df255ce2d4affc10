"""`faultrun`: things go wrong, in a seeded order, while tables play."""

import asyncio
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from random import Random

import psutil
import psycopg
from django.db import Error, connections

from cardhall.stress import audit, seating
from cardhall.stress.page_state import Page
from cardhall.stress.players import Party
from cardhall.stress.sandbox import Stage
from cardhall.stress.ws_client import Wire, open_wire
from games.core.inputs import Json
from lobby.models import Move
from lobby.table import host

INTERVAL = 0.1
PATIENCE = 3
"""Seconds after which a player taps again."""
STUCK_AFTER = 90

_FULL_DISK = """
    create function full_disk() returns trigger language plpgsql
    as $$ begin raise 'No space left on device' using errcode = 'disk_full'; end $$;
    create constraint trigger full_disk after update on lobby_room
    initially deferred for each row execute function full_disk()
"""
"""Every change of a room then fails at its commit, when all else about it has been done."""


def run(stage: Stage, tables: int, kills: int, rounds: int, seed: int, outage: float) -> Json:
    # The shortest clock on offer, so that an outage has the best chance of timing someone out.
    clock = min(filter(None, host.TURN_SECONDS))
    parties = seating.among_people(tables, stage.ports, turn_seconds=clock)
    havoc = Havoc(stage, parties, Random(seed), outage)
    problems = asyncio.run(havoc.wreak(kills, rounds))
    for hall in stage.halls:
        hall.stop()
    connections.close_all()
    return {
        "faults": dict(havoc.done),
        "moves": Move.objects.filter(by=Move.By.PERSON).count(),
        "hands": audit.finished_hands(),
        "problems": problems + audit.problems(parties),
    }


class Havoc:
    def __init__(self, stage: Stage, parties: list[Party], rng: Random, outage: float) -> None:
        self.stage, self.parties, self.rng, self.outage = stage, parties, rng, outage
        self.pages: list[Page] = [page for party in parties for page in party.pages]
        self.done: Counter[str] = Counter()
        self.deaf: list[Wire] = []

    async def wreak(self, kills: int, rounds: int) -> list[str]:
        """Stops at the first fault that a table does not play on from, and says so."""
        others = [self.fill_the_disk, self.stop_reading, self.reconnect_everyone]
        if self.stage.postgres:
            others += [self.restart_redis, self.restart_postgres]
        faults = [self.kill_a_server] * kills + others * rounds
        self.rng.shuffle(faults)
        async with seating.connected(self.parties), asyncio.TaskGroup() as group:
            players = [group.create_task(_play(party)) for party in self.parties]
            stuck: list[str] = []
            for number, fault in enumerate(faults, start=1):
                name = fault.__name__
                print(f"{number}/{len(faults)} {name}", file=sys.stderr)
                await asyncio.sleep(self.rng.uniform(0, 0.5))
                await fault()
                self.done[name] += 1
                moved = await asyncio.gather(*map(_plays_on, self.parties))
                stuck = [
                    f"room {party.room.pk} is stuck after {name}"
                    for party, has_moved in zip(self.parties, moved, strict=True)
                    if not has_moved
                ]
                if stuck:
                    break
            for player in players:
                player.cancel()
        for wire in self.deaf:
            wire.transport.abort()
        return stuck

    async def kill_a_server(self) -> None:
        hall = self.rng.choice(self.stage.halls)
        hall.kill()
        await asyncio.to_thread(hall.start)

    async def restart_redis(self) -> None:
        assert self.stage.redis
        self.stage.redis.kill()
        await self._lasts()
        await asyncio.to_thread(self.stage.redis.start)

    async def restart_postgres(self) -> None:
        assert self.stage.postgres
        await asyncio.to_thread(self.stage.postgres.stop)
        await self._lasts()
        await asyncio.to_thread(self.stage.postgres.start)

    async def fill_the_disk(self) -> None:
        with self._failing_commits() if self.stage.postgres else self._failing_writes():
            await self._lasts()

    async def stop_reading(self) -> None:
        """A player's second tab asks for whole pages, and takes none of them."""
        page = self.rng.choice(self.pages)
        wire = await open_wire(self.rng.choice(self.stage.ports), page.path, page.session_key)
        wire.transport.pause_reading()
        self.deaf.append(wire)
        for _ in range(50):
            await wire.send('{"do": "sync"}')
        await self._lasts()

    async def reconnect_everyone(self) -> None:
        for page in self.pages:
            if page.wire:
                page.wire.transport.abort()

    async def _lasts(self) -> None:
        await asyncio.sleep(self.rng.uniform(0.25, 1) * self.outage)

    @contextmanager
    def _failing_commits(self) -> Iterator[None]:
        assert self.stage.postgres
        with psycopg.connect(self.stage.postgres.url, autocommit=True) as database:
            database.execute(_FULL_DISK)
            yield
            database.execute("drop function full_disk cascade")

    @contextmanager
    def _failing_writes(self) -> Iterator[None]:
        """The system refuses the server's every write to a file."""
        assert self.stage.halls[0].process
        server = psutil.Process(self.stage.halls[0].process.pid)
        limits = server.rlimit(psutil.RLIMIT_FSIZE)
        server.rlimit(psutil.RLIMIT_FSIZE, (0, limits[1]))
        yield
        server.rlimit(psutil.RLIMIT_FSIZE, limits)


async def _play(party: Party) -> None:
    while True:
        # The players' own look at the database fails when the hall's does.
        with suppress(Error):
            await party.take_turn(PATIENCE, PATIENCE)
        await asyncio.sleep(INTERVAL)


async def _plays_on(party: Party) -> bool:
    """Whether everyone comes back, and two more moves are made: one may have been on its way."""
    wanted = len(party.times) + 2
    for _ in range(10 * STUCK_AFTER):
        if len(party.times) >= wanted and all(page.wire for page in party.pages):
            return True
        await asyncio.sleep(0.1)
    return False
