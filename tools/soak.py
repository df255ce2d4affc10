"""Rooms open and close for ten minutes, or for so many seconds. What does the server keep?"""

import asyncio
import json
import signal
import sys
from random import Random

from cardhall.stress import http_client, sandbox
from cardhall.stress.services import Daphne
from cardhall.stress.ws_client import open_wire
from games.core.inputs import Json
from games.registry import GAMES

VISITORS = 8
STAY = 3
SAMPLES = 10
MESSAGES = ({"do": "autopilot on"}, {"say": "hello"}, {"voice": "join", "data": ""})


def run(place: sandbox.Stage, seconds: float) -> Json:
    [hall] = place.halls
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
            rows.append({"seconds": at, "opened": opened[0], **await _held(hall)})
        is_over.set()
    await asyncio.sleep(STAY)
    return [*rows, {"seconds": "after", "opened": opened[0], **await _held(hall)}]


async def _visit(port: int, rng: Random) -> None:
    """A new guest plays among bots in two tabs, and then leaves the table or just goes."""
    from channels.db import database_sync_to_async as in_database

    from cardhall.stress.seating import new_session

    key = await in_database(new_session)()
    path = await http_client.fetch(port, "/", key, {"game": rng.choice(list(GAMES))})
    await http_client.fetch(port, path, key)
    wires = [await open_wire(port, f"/ws{path}?parts", key) for _ in range(2)]
    for message in MESSAGES:
        await wires[0].send(json.dumps(message))
    await asyncio.sleep(rng.uniform(0, 2 * STAY))
    if rng.random() < 0.5:
        await http_client.fetch(port, f"{path}leave/", key, {})
    for wire in wires:
        wire.transport.abort()


async def _held(hall: Daphne) -> Json:
    assert hall.process
    before = len(_reports(hall))
    hall.process.send_signal(signal.SIGUSR1)
    async with asyncio.timeout(30):
        while len(reports := _reports(hall)) == before:
            await asyncio.sleep(0.1)
    held: Json = json.loads(reports[-1])
    return held


def _reports(hall: Daphne) -> list[str]:
    return [line for line in hall.log.read_text().splitlines() if line.startswith("{")]


def main() -> None:
    seconds = float(sys.argv[1]) if sys.argv[1:] else 600
    server = ["-m", "tools.watched", "serve", "--port"]
    report = sandbox.perform("tools.soak.run", None, 1, server=server, seconds=seconds)
    for row in [list(report["rows"][0]), *(row.values() for row in report["rows"])]:
        print(*(f"{cell:>9}" for cell in row))
    print(report["errors"], "errors")


if __name__ == "__main__":
    main()
