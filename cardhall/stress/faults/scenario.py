"""Injecting faults in a seeded order while tables play."""

import asyncio
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from random import Random

import psutil
import psycopg
from django.db import Error, connections

from cardhall.stress.faults import audit
from cardhall.stress.faults.director import Director
from cardhall.stress.harness import events, seating
from cardhall.stress.harness.page_state import Page
from cardhall.stress.harness.players import Party
from cardhall.stress.harness.sandbox import Sandbox
from cardhall.stress.harness.ws_client import CountingSocket, open_socket
from games.core.inputs import Json
from lobby.models import Move
from lobby.table import host

EVENING_TABLES = 2
MOVE_INTERVAL_SECONDS = 0.1
RETRY_SECONDS = 3
"""A player who gets no answer for this long taps again."""
STUCK_AFTER_SECONDS = 90

_FULL_DISK_SQL = """
    create function full_disk() returns trigger language plpgsql
    as $$ begin raise 'No space left on device' using errcode = 'disk_full'; end $$;
    create constraint trigger full_disk after update on lobby_room
    initially deferred for each row execute function full_disk()
"""
"""This trigger fails every change of a room at its commit, after all its other work is done."""


def run(sandbox: Sandbox, tables: int, kills: int, rounds: int, seed: int, outage: float) -> Json:
    # The shortest turn clock gives an outage the best chance of timing someone out.
    clock = min(filter(None, host.TURN_SECONDS))
    parties = seating.human_tables(tables, sandbox.ports, turn_seconds=clock)
    parties.append(seating.largest_table(sandbox.ports, turn_seconds=clock))
    parties += events.parties_of(events.seated_evening(EVENING_TABLES), sandbox.ports)
    director = Director(sandbox.ports)
    injector = FaultInjector(sandbox, parties, director, Random(seed), outage)
    problems = asyncio.run(injector.inject(kills, rounds))
    for hall in sandbox.halls:
        hall.stop()
    connections.close_all()
    return {
        "faults": dict(injector.counts),
        "moves": Move.objects.filter(by=Move.By.PERSON).count(),
        "hands": audit.finished_hands(),
        "tournament_tables": sum(party.is_over for party in director.earlier + director.parties),
        "problems": problems + audit.problems(injector.parties + director.earlier),
    }


class FaultInjector:
    """The faults. Each one's method name is its key in the report."""

    def __init__(
        self, sandbox: Sandbox, lasting: list[Party], director: Director, rng: Random, outage: float
    ) -> None:
        self.sandbox, self.rng, self.outage = sandbox, rng, outage
        self.lasting, self.director = lasting, director
        self.counts: Counter[str] = Counter()
        self.unread_sockets: list[CountingSocket] = []

    @property
    def parties(self) -> list[Party]:
        return self.lasting + self.director.parties

    async def inject(self, kills: int, rounds: int) -> list[str]:
        """Inject the faults, and return the problems of the first after which a table is stuck."""
        others = [self.fill_the_disk, self.stop_reading, self.reconnect_everyone]
        if self.sandbox.postgres:
            others += [self.restart_redis, self.restart_postgres]
        faults = [self.kill_a_server] * kills + others * rounds
        self.rng.shuffle(faults)
        async with seating.connected(self.lasting), asyncio.TaskGroup() as group:
            players = [group.create_task(_play(party)) for party in self.lasting]
            players.append(group.create_task(self.director.run(_play)))
            stuck: list[str] = []
            for number, fault in enumerate(faults, start=1):
                name = fault.__name__
                print(f"{number}/{len(faults)} {name}", file=sys.stderr)
                await asyncio.sleep(self.rng.uniform(0, 0.5))
                await fault()
                self.counts[name] += 1
                parties = self.parties
                moved = await asyncio.gather(*map(_recovers, parties))
                stuck = [
                    f"room {party.room.pk} is stuck after {name}"
                    for party, has_moved in zip(parties, moved, strict=True)
                    if not has_moved
                ]
                if stuck:
                    break
            for player in players:
                player.cancel()
        for socket in self.unread_sockets:
            socket.transport.abort()
        return stuck

    async def kill_a_server(self) -> None:
        hall = self.rng.choice(self.sandbox.halls)
        hall.kill()
        await asyncio.to_thread(hall.start)

    async def restart_redis(self) -> None:
        assert self.sandbox.redis
        self.sandbox.redis.kill()
        await self._wait_out_outage()
        await asyncio.to_thread(self.sandbox.redis.start)

    async def restart_postgres(self) -> None:
        assert self.sandbox.postgres
        await asyncio.to_thread(self.sandbox.postgres.stop)
        await self._wait_out_outage()
        await asyncio.to_thread(self.sandbox.postgres.start)

    async def fill_the_disk(self) -> None:
        with self._failing_commits() if self.sandbox.postgres else self._failing_writes():
            await self._wait_out_outage()

    async def stop_reading(self) -> None:
        """Open a second tab for one player, which asks for whole pages and never reads them."""
        page = self.rng.choice(_pages(self.lasting))
        socket = await open_socket(self.rng.choice(self.sandbox.ports), page.path, page.session_key)
        socket.transport.pause_reading()
        self.unread_sockets.append(socket)
        for _ in range(50):
            await socket.send('{"do": "sync"}')
        await self._wait_out_outage()

    async def reconnect_everyone(self) -> None:
        for page in _pages(self.parties):
            if page.socket:
                page.socket.transport.abort()

    async def _wait_out_outage(self) -> None:
        await asyncio.sleep(self.rng.uniform(0.25, 1) * self.outage)

    @contextmanager
    def _failing_commits(self) -> Iterator[None]:
        assert self.sandbox.postgres
        with psycopg.connect(self.sandbox.postgres.url, autocommit=True) as database:
            database.execute(_FULL_DISK_SQL)
            yield
            database.execute("drop function full_disk cascade")

    @contextmanager
    def _failing_writes(self) -> Iterator[None]:
        """Make the operating system refuse every write of the server to a file."""
        assert self.sandbox.halls[0].process
        server = psutil.Process(self.sandbox.halls[0].process.pid)
        limits = server.rlimit(psutil.RLIMIT_FSIZE)
        server.rlimit(psutil.RLIMIT_FSIZE, (0, limits[1]))
        yield
        server.rlimit(psutil.RLIMIT_FSIZE, limits)


def _pages(parties: list[Party]) -> list[Page]:
    return [page for party in parties for page in party.pages]


async def _play(party: Party) -> None:
    while True:
        # The players read the database too, so their queries fail during its outage.
        with suppress(Error):
            await party.take_turn(RETRY_SECONDS, RETRY_SECONDS)
        await asyncio.sleep(MOVE_INTERVAL_SECONDS)


async def _recovers(party: Party) -> bool:
    """Tell whether every page reconnects and two more moves are made, as one may be in flight."""
    wanted = len(party.latencies) + 2
    for _ in range(10 * STUCK_AFTER_SECONDS):
        is_back = len(party.latencies) >= wanted and all(page.socket for page in party.pages)
        if is_back or party.is_over:
            return True
        await asyncio.sleep(0.1)
    return False
