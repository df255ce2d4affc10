"""Open and close rooms for 45 minutes, or for the given seconds, and print the server's memory."""

import asyncio
import json
import signal
import sys
from random import Random

from cardhall.stress.harness import http_client, sandbox
from cardhall.stress.harness.services import Daphne
from cardhall.stress.harness.ws_client import open_socket
from games.core.inputs import Json
from games.registry import GAMES

VISITORS = 8
MEAN_VISIT_SECONDS = 3
SAMPLES = 15
MESSAGES = ({"do": "autopilot on"}, {"say": "hello"}, {"voice": "join", "data": ""})


def run(throwaway: sandbox.Sandbox, seconds: float) -> Json:
    [hall] = throwaway.halls
    rows = asyncio.run(_soak(hall, seconds))
    return {"rows": rows, "errors": hall.log.read_text().count(" ERROR ")}


async def _soak(hall: Daphne, seconds: float) -> list[Json]:
    opened, rng, rows = [0], Random(0), []
    is_over = asyncio.Event()

    async def keep_visiting() -> None:
        while not is_over.is_set():
            await _visit(hall.port, rng)
            opened[0] += 1

    async with asyncio.TaskGroup() as visitors:
        for _ in range(VISITORS):
            visitors.create_task(keep_visiting())
        for sample in range(1, SAMPLES + 1):
            await asyncio.sleep(seconds / SAMPLES)
            at = round(seconds * sample / SAMPLES)
            rows.append({"seconds": at, "opened": opened[0], **await _memory_report(hall)})
            print(json.dumps(rows[-1]), file=sys.stderr)
        is_over.set()
    await asyncio.sleep(MEAN_VISIT_SECONDS)
    return [*rows, {"seconds": "after", "opened": opened[0], **await _memory_report(hall)}]


async def _visit(port: int, rng: Random) -> None:
    """Play as a new guest among bots in two tabs, and then leave the table or just disconnect."""
    from channels.db import database_sync_to_async as in_database

    from cardhall.stress.harness.seating import new_session

    key = await in_database(new_session)()
    path = await http_client.fetch(port, "/", key, {"game": rng.choice(list(GAMES))})
    await http_client.fetch(port, path, key)
    sockets = [await open_socket(port, f"/ws{path}?parts", key) for _ in range(2)]
    for message in MESSAGES:
        await sockets[0].send(json.dumps(message))
    await asyncio.sleep(rng.uniform(0, 2 * MEAN_VISIT_SECONDS))
    if rng.random() < 0.5:
        await http_client.fetch(port, f"{path}leave/", key, {})
    for socket in sockets:
        socket.transport.abort()


async def _memory_report(hall: Daphne) -> Json:
    assert hall.process
    before = len(_reports(hall))
    hall.process.send_signal(signal.SIGUSR1)
    async with asyncio.timeout(30):
        while len(reports := _reports(hall)) == before:
            await asyncio.sleep(0.1)
    report: Json = json.loads(reports[-1])
    return report


def _reports(hall: Daphne) -> list[str]:
    return [line for line in hall.log.read_text().splitlines() if line.startswith("{")]


def main() -> None:
    seconds = float(sys.argv[1]) if sys.argv[1:] else 2700
    server = ["-m", "tools.soak_server", "serve", "--port"]
    report = sandbox.run_scenario("tools.soak.run", None, 1, server=server, seconds=seconds)
    for row in [list(report["rows"][0]), *(row.values() for row in report["rows"])]:
        print(*(f"{cell:>9}" for cell in row))
    print(report["errors"], "errors")


if __name__ == "__main__":
    main()
