"""Measuring the hall under a steady load, and then the bare consumer under the same load."""

import asyncio
import gc
import time
from collections.abc import Awaitable, Callable, Coroutine, Sequence
from contextlib import ExitStack
from functools import partial
from itertools import cycle
from typing import Any

import psutil

from cardhall.gc_tuning import UNREACHABLE_THRESHOLD
from cardhall.stress.harness import seating
from cardhall.stress.harness.players import Party
from cardhall.stress.harness.sandbox import Sandbox
from cardhall.stress.harness.services import BARE_CONSUMER_ARGUMENTS, Daphne
from cardhall.stress.harness.ws_client import CountingSocket, open_socket
from cardhall.stress.load.reviewer import Reviewer
from cardhall.stress.load.visitors import Visitors
from games.core.inputs import Json
from games.core.traits import MASTER
from games.search.warm_up import warm_up
from lobby import searches
from lobby.live.latency import percentile_ms

MOVE_TIMEOUT_SECONDS = 20
"""A move that takes longer than this counts as an error."""

Turn = Callable[[float], Awaitable[None]]
"""A turn makes one table's move, if the move can begin within the given seconds."""


def run(
    sandbox: Sandbox,
    tables: int,
    seconds: float,
    interval: float,
    expert_tables: int,
    review: bool = False,
    by_room: bool = False,
    master_tables: int = 0,
    watchers: int = 0,
    visitors: int = 0,
    list_open: bool = False,
    skip_bare: bool = False,
) -> Json:
    # The tables have no clock, because the first one waits while all the others connect.
    parties = seating.human_tables(tables, sandbox.ports, turn_seconds=0, claim_seconds=0)
    for party in parties:
        party.replica.plays_at_random = True
    seating.add_watchers(parties[0], watchers, sandbox.ports)
    experts = seating.bot_tables(expert_tables, sandbox.ports)
    experts += seating.bot_tables(master_tables, sandbox.ports, MASTER)
    if by_room:
        for party, port in zip(parties + experts, cycle(sandbox.ports)):
            party.pin_to_port(port)
    reviewer = Reviewer(sandbox.ports[0]) if review else None
    idlers = Visitors(visitors, sandbox.ports, list_open) if visitors else None
    others = [reviewer.request_reviews] if reviewer else []
    others += [idlers.keep_polling] if idlers else []
    searching = seating.games_of_mix(master_tables) + (list(seating.MIX) if review else [])
    for game in filter(searches.is_offered, set(searching)):
        # The playouts are compiled once after an installation, which is no part of a steady load.
        warm_up(game)
    report = asyncio.run(_measure_hall(sandbox.halls, parties, experts, others, seconds, interval))
    if idlers:
        report["polls"] = idlers.polls
    if reviewer:
        report["reviews"] = reviewer.finished
    if skip_bare:
        return report
    for hall in sandbox.halls:
        hall.stop()
    with ExitStack() as stack:
        servers = [stack.enter_context(Daphne(BARE_CONSUMER_ARGUMENTS)) for _ in sandbox.halls]
        bare = asyncio.run(_measure_bare(servers, tables, seconds, interval, by_room))
    ours, theirs = report["cpu_ms_per_move"], bare["cpu_ms_per_move"]
    return report | {
        "bare": bare,
        "cpu_ratio": round(ours / theirs, 2) if ours and theirs else None,
    }


async def _measure_hall(
    halls: list[Daphne],
    parties: list[Party],
    experts: list[Party],
    others: Sequence[Callable[[], Coroutine[Any, Any, None]]],
    seconds: float,
    interval: float,
) -> Json:
    async with seating.connected(parties + experts):
        pages = [page for party in parties for page in party.pages]
        turns = [
            partial(party.take_turn, time_limit=MOVE_TIMEOUT_SECONDS) for party in parties + experts
        ]
        sockets = [page.socket for page in pages if page.socket]
        async with asyncio.TaskGroup() as group:
            background = [group.create_task(other()) for other in others]
            cost = await _play_at_interval(halls, sockets, turns, seconds, interval)
            for task in background:
                task.cancel()
        errors = sum(party.unanswered for party in parties)
        errors += sum(page.drops for party in parties + experts for page in party.all_pages)
        errors += sum(hall.log.read_text().count(" ERROR ") for hall in halls)
        return _report([t for party in parties for t in party.latencies], errors, *cost)


async def _measure_bare(
    servers: list[Daphne], tables: int, seconds: float, interval: float, by_room: bool
) -> Json:
    latencies: list[float] = []
    late: list[TimeoutError] = []

    async def turn(group: list[CountingSocket], wait: float) -> None:
        sent_at = time.perf_counter()
        await group[0].send('{"prompt": "1.1", "action": "discard 5m"}')
        try:
            async with asyncio.timeout(MOVE_TIMEOUT_SECONDS):
                for socket in group:
                    await socket.recv()
        except TimeoutError as error:
            late.append(error)
        else:
            latencies.append(time.perf_counter() - sent_at)

    def port(table: int, seat: int) -> int:
        return servers[(table if by_room else seat) % len(servers)].port

    groups = [
        [await open_socket(port(table, seat), f"/{table}") for seat in range(4)]
        for table in range(tables)
    ]
    sockets = [socket for group in groups for socket in group]
    turns = [partial(turn, group) for group in groups]
    cost = await _play_at_interval(servers, sockets, turns, seconds, interval)
    await asyncio.gather(*(socket.close() for socket in sockets))
    return _report(latencies, len(late), *cost)


async def _play_at_interval(
    servers: list[Daphne],
    sockets: list[CountingSocket],
    turns: Sequence[Turn],
    seconds: float,
    interval: float,
) -> tuple[float, int, int]:
    """Play a turn at each table in every interval.

    Return the servers' CPU seconds, the bytes that they sent, and their resident bytes.
    """
    processes = [psutil.Process(server.process.pid) for server in servers if server.process]

    def spent() -> tuple[float, int]:
        cpu = sum(sum(process.cpu_times()[:2]) for process in processes)
        return cpu, sum(socket.received for socket in sockets)

    async def play(turn: Turn, due: float) -> None:
        while max(due, time.perf_counter()) < end:
            await asyncio.sleep(due - time.perf_counter())
            await turn(end - time.perf_counter())
            due = max(due + interval, time.perf_counter())

    # A full collection stops all the players for 0.2 s, which would count as the server's latency.
    gc.set_threshold(*gc.get_threshold()[:2], UNREACHABLE_THRESHOLD)
    (cpu, sent), start = spent(), time.perf_counter()
    end = start + seconds
    # The tables are spread over the interval, as independent tables would be. None begins at its
    # very start, where rounding could give that table one turn more.
    gap = interval / len(turns)
    await asyncio.gather(*(play(t, start + gap * (n + 0.5)) for n, t in enumerate(turns)))
    await asyncio.sleep(end - time.perf_counter())
    rss = sum(process.memory_info().rss for process in processes)
    return spent()[0] - cpu, spent()[1] - sent, rss


def _report(latencies: list[float], errors: int, cpu: float, sent: int, rss: int) -> Json:
    return {
        "moves": len(latencies),
        "errors": errors,
        "p50_ms": percentile_ms(latencies, 50),
        "p99_ms": percentile_ms(latencies, 99),
        "cpu_ms_per_move": round(1000 * cpu / len(latencies), 2) if latencies else None,
        "bytes_per_move": round(sent / len(latencies)) if latencies else None,
        "rss_mb": round(rss / 2**20, 1),
    }
