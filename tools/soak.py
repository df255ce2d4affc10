"""Open and close rooms for 45 minutes, or for the given seconds, and print the server's memory."""

import asyncio
import json
import signal
import sys
from argparse import ArgumentParser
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


def run(
    throwaway: sandbox.Sandbox, seconds: float, game: str | None = None, empty_caches: bool = False
) -> Json:
    [hall] = throwaway.halls
    rows = asyncio.run(_soak(hall, seconds, [game] if game else list(GAMES), empty_caches))
    return {"rows": rows, "errors": hall.log.read_text().count(" ERROR ")}


async def _soak(hall: Daphne, seconds: float, games: list[str], empty_caches: bool) -> list[Json]:
    opened, rng, rows = [0], Random(0), []
    is_over = asyncio.Event()

    async def keep_visiting() -> None:
        while not is_over.is_set():
            await _visit(hall.port, rng.choice(games), rng)
            opened[0] += 1

    async with asyncio.TaskGroup() as visitors:
        for _ in range(VISITORS):
            visitors.create_task(keep_visiting())
        for sample in range(1, SAMPLES + 1):
            await asyncio.sleep(seconds / SAMPLES)
            at = round(seconds * sample / SAMPLES)
            usage = await _memory_report(hall, empty_caches)
            rows.append({"seconds": at, "opened": opened[0], **usage})
            print(json.dumps(rows[-1]), file=sys.stderr)
        is_over.set()
    await asyncio.sleep(MEAN_VISIT_SECONDS)
    usage = await _memory_report(hall, empty_caches=True)
    return [*rows, {"seconds": "after", "opened": opened[0], **usage}]


async def _visit(port: int, game: str, rng: Random) -> None:
    """Play as a new guest among bots in two tabs, and then leave the table or just disconnect."""
    from channels.db import database_sync_to_async as in_database

    from cardhall.stress.harness.seating import new_session

    key = await in_database(new_session)()
    path = await http_client.fetch(port, "/", key, {"game": game})
    await http_client.fetch(port, path, key)
    sockets = [await open_socket(port, f"/ws{path}?parts", key) for _ in range(2)]
    for message in MESSAGES:
        await sockets[0].send(json.dumps(message))
    await asyncio.sleep(rng.uniform(0, 2 * MEAN_VISIT_SECONDS))
    if rng.random() < 0.5:
        await http_client.fetch(port, f"{path}leave/", key, {})
    for socket in sockets:
        socket.transport.abort()


async def _memory_report(hall: Daphne, empty_caches: bool) -> Json:
    assert hall.process
    before = len(_reports(hall))
    hall.process.send_signal(signal.SIGUSR2 if empty_caches else signal.SIGUSR1)
    async with asyncio.timeout(30):
        while len(reports := _reports(hall)) == before:
            await asyncio.sleep(0.1)
    report: Json = json.loads(reports[-1])
    return report


def _reports(hall: Daphne) -> list[str]:
    return [line for line in hall.log.read_text().splitlines() if line.startswith("{")]


def main() -> None:
    parser = ArgumentParser(prog="python -m tools.soak", description=__doc__)
    parser.add_argument("seconds", type=float, nargs="?", default=2700)
    parser.add_argument("--game", choices=list(GAMES), help="The default is every game.")
    parser.add_argument(
        "--empty-caches",
        action="store_true",
        help="Empty the capped caches at each sample, so that any growth which remains is a leak.",
    )
    options = vars(parser.parse_args())
    server = ["-m", "tools.soak_server", "serve", "--port"]
    report = sandbox.run_scenario("tools.soak.run", None, 1, server=server, **options)
    rows = report["rows"]
    columns = [name for name in rows[0] if name != "emptied"]
    for cells in [columns, *([row[name] for name in columns] for row in rows)]:
        print(*(f"{cell:>9}" for cell in cells))
    print("The largest caches at the end:", *rows[-1]["emptied"], sep="\n  ")
    print(report["errors"], "errors")


if __name__ == "__main__":
    main()
