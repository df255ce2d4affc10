"""`loadtest`: the hall under a steady load, and then the bare consumer under the same."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Sequence
from contextlib import ExitStack
from functools import partial
from itertools import cycle

import psutil

from cardhall.stress import seating
from cardhall.stress.players import Party
from cardhall.stress.reviews import Reviewer
from cardhall.stress.sandbox import Stage
from cardhall.stress.services import BARE, Daphne
from cardhall.stress.ws_client import Wire, open_wire
from games.core.inputs import Json
from lobby.live.latency import percentile_ms

PATIENCE = 20
"""Seconds after which a move counts as an error."""

Turn = Callable[[float], Awaitable[None]]
"""Makes one table's move, if it can begin within the seconds that it is given."""


def run(
    stage: Stage,
    tables: int,
    seconds: float,
    interval: float,
    expert_tables: int,
    review: bool = False,
    by_room: bool = False,
) -> Json:
    # With no clock, since the first table waits while all the others connect.
    parties = seating.among_people(tables, stage.ports, turn_seconds=0, claim_seconds=0)
    for party in parties:
        party.mirror.is_hasty = True
    experts = seating.among_experts(expert_tables, stage.ports)
    if by_room:
        for party, port in zip(parties + experts, cycle(stage.ports)):
            party.meet_at(port)
    reviewer = Reviewer(stage.ports[0]) if review else None
    report = asyncio.run(_hall(stage.halls, parties, experts, reviewer, seconds, interval))
    if reviewer:
        report["reviews"] = reviewer.finished
    for hall in stage.halls:
        hall.stop()
    with ExitStack() as stack:
        servers = [stack.enter_context(Daphne(BARE)) for _ in stage.halls]
        bare = asyncio.run(_bare(servers, tables, seconds, interval, by_room))
    ours, theirs = report["cpu_ms_per_move"], bare["cpu_ms_per_move"]
    return report | {
        "bare": bare,
        "cpu_ratio": round(ours / theirs, 2) if ours and theirs else None,
    }


async def _hall(
    halls: list[Daphne],
    parties: list[Party],
    experts: list[Party],
    reviewer: Reviewer | None,
    seconds: float,
    interval: float,
) -> Json:
    async with seating.connected(parties + experts):
        pages = [page for party in parties for page in party.pages]
        turns = [partial(party.take_turn, patience=PATIENCE) for party in parties + experts]
        wires = [page.wire for page in pages if page.wire]
        async with asyncio.TaskGroup() as group:
            asking = reviewer and group.create_task(reviewer.keep_asking())
            cost = await _keep_pace(halls, wires, turns, seconds, interval)
            if asking:
                asking.cancel()
        errors = sum(party.unanswered for party in parties)
        errors += sum(page.drops for party in parties + experts for page in party.pages)
        errors += sum(hall.log.read_text().count(" ERROR ") for hall in halls)
        return _figures([t for party in parties for t in party.times], errors, *cost)


async def _bare(
    servers: list[Daphne], tables: int, seconds: float, interval: float, by_room: bool
) -> Json:
    times: list[float] = []
    late: list[TimeoutError] = []

    async def turn(group: list[Wire], wait: float) -> None:
        sent_at = time.perf_counter()
        await group[0].send('{"prompt": "1.1", "action": "discard 5m"}')
        try:
            async with asyncio.timeout(PATIENCE):
                for wire in group:
                    await wire.recv()
        except TimeoutError as error:
            late.append(error)
        else:
            times.append(time.perf_counter() - sent_at)

    def port(table: int, seat: int) -> int:
        return servers[(table if by_room else seat) % len(servers)].port

    groups = [
        [await open_wire(port(table, seat), f"/{table}") for seat in range(4)]
        for table in range(tables)
    ]
    wires = [wire for group in groups for wire in group]
    turns = [partial(turn, group) for group in groups]
    cost = await _keep_pace(servers, wires, turns, seconds, interval)
    await asyncio.gather(*(wire.close() for wire in wires))
    return _figures(times, len(late), *cost)


async def _keep_pace(
    servers: list[Daphne], wires: list[Wire], turns: Sequence[Turn], seconds: float, interval: float
) -> tuple[float, int, int]:
    """Returns the servers' CPU seconds, the bytes that they sent, and their resident bytes."""
    processes = [psutil.Process(server.process.pid) for server in servers if server.process]

    def spent() -> tuple[float, int]:
        cpu = sum(sum(process.cpu_times()[:2]) for process in processes)
        return cpu, sum(wire.received for wire in wires)

    async def play(turn: Turn, due: float) -> None:
        while max(due, time.perf_counter()) < end:
            await asyncio.sleep(due - time.perf_counter())
            await turn(end - time.perf_counter())
            due = max(due + interval, time.perf_counter())

    (cpu, sent), start = spent(), time.perf_counter()
    end = start + seconds
    # Spread over the interval, as tables that know nothing of each other would be. None begins
    # at its very start, where rounding could give it one turn more.
    gap = interval / len(turns)
    await asyncio.gather(*(play(t, start + gap * (n + 0.5)) for n, t in enumerate(turns)))
    await asyncio.sleep(end - time.perf_counter())
    rss = sum(process.memory_info().rss for process in processes)
    return spent()[0] - cpu, spent()[1] - sent, rss


def _figures(times: list[float], errors: int, cpu: float, sent: int, rss: int) -> Json:
    return {
        "moves": len(times),
        "errors": errors,
        "p50_ms": percentile_ms(times, 50),
        "p99_ms": percentile_ms(times, 99),
        "cpu_ms_per_move": round(1000 * cpu / len(times), 2) if times else None,
        "bytes_per_move": round(sent / len(times)) if times else None,
        "rss_mb": round(rss / 2**20, 1),
    }
