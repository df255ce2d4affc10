"""A full evening with every person's page open, at which the tables' hands end one by one."""

import asyncio
import json
import statistics
import time
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import cycle
from random import Random

from django.db import connection
from django.test.utils import CaptureQueriesContext
from websockets.asyncio.client import ClientConnection

from accounts.models import Player
from cardhall.stress.harness.sandbox import Sandbox
from cardhall.stress.harness.seating import session_key_of
from cardhall.stress.harness.ws_client import open_socket
from games.core.inputs import Json
from lobby import selfplay
from lobby.events import kinds, opening
from lobby.events.evening import lifecycle, members, scores, tables
from lobby.models import Event
from lobby.table import dealing, transactions
from lobby.table.table import Table

ONE_BY_ONE = 30
TIMEOUT_SECONDS = 60


@dataclass(frozen=True)
class LastMove:
    """The move that will end a table's hand, and who must send it."""

    room_code: str
    session_key: str
    message: str


def run(sandbox: Sandbox) -> Json:
    people = [Player.objects.create_guest(f"Player {n}") for n in range(members.MAX_PEOPLE)]
    event = lifecycle.open_evening(people[0], "Benchmark")
    for person in people:
        members.join(event.pk, person.pk)
    keys = {person.pk: session_key_of(person) for person in people}
    # In a game for levels a person's move ends the hand, where in mahjong a timer does.
    game = next(game for game in scores.scored_games() if game.traits.plays_for_levels)
    size, last_moves = max(game.sizes(game.rules())), []
    for start in range(0, len(people), size):
        room = tables.open_table(event.pk, people[start].pk, game)
        for person in people[start + 1 : start + size]:
            tables.seat_me(event.pk, person.pk, room)
        player_id, message = transactions.change(room.pk, _play_all_but_the_last_move)
        last_moves.append(LastMove(room.code, keys[player_id], message))
    report = asyncio.run(_measure(event, sandbox.ports, list(keys.values()), last_moves))
    with CaptureQueriesContext(connection) as queries:
        kinds.read(event.pk)
    return report | {"queries": len(queries)}


def _play_all_but_the_last_move(table: Table) -> tuple[int, str]:
    dealing.deal(table, Random(table.room.table_number))
    *earlier, (seat, action) = selfplay.baseline_moves(table)
    selfplay.make_moves(table, earlier)
    assert seat is not None
    player_id = table.seats[seat].player_id
    assert player_id
    return player_id, json.dumps({"prompt": table.prompt_id(table.waiting()), "action": action})


async def _measure(
    event: Event, ports: Sequence[int], keys: Sequence[str], last_moves: Sequence[LastMove]
) -> Json:
    path = f"/ws/e/{event.code}/?language=en&key={opening.key_of(event)}"
    pages = [await open_socket(port, path, key) for key, port in zip(keys, cycle(ports))]
    await asyncio.gather(*(page.recv() for page in pages))
    batches = [[move] for move in last_moves[:ONE_BY_ONE]] + [list(last_moves[ONE_BY_ONE:])]
    times = []
    for batch, port in zip(batches, cycle(ports)):
        seats = [await open_socket(port, f"/ws/t/{m.room_code}/", m.session_key) for m in batch]
        await asyncio.gather(*(seat.recv() for seat in seats))
        await asyncio.sleep(0.5)
        began = time.perf_counter()
        for seat, move in zip(seats, batch, strict=True):
            await seat.send(move.message)
        await asyncio.gather(*(_until_over(page, len(batch)) for page in pages))
        times.append(round(1000 * (time.perf_counter() - began)))
        await asyncio.gather(*(seat.close() for seat in seats))
    *single, rush = times
    return {
        "pages": len(pages),
        "hands": len(single),
        "median_ms": round(statistics.median(single)),
        "worst_ms": max(single),
        "rush": len(batches[-1]),
        "rush_ms": rush,
    }


async def _until_over(page: ClientConnection, hands: int) -> None:
    """Wait until that many more tables are shown as finished, with the standings that follow."""
    finished, has_standings = 0, False
    async with asyncio.timeout(TIMEOUT_SECONDS):
        while finished < hands or not has_standings:
            text = str(await page.recv())
            finished += text.count("Hand 1 over")
            has_standings = 'id="rank-' in text or 'id="podium"' in text
