"""A trial, in which neighbours are always on different processes."""

import asyncio
import os
import subprocess
from itertools import pairwise
from urllib.request import ProxyHandler, build_opener

from channels.db import database_sync_to_async as db
from django.conf import settings

from cardhall.stress import audit, seating
from cardhall.stress.services import Daphne
from cardhall.stress.ws_client import open_wire
from lobby.models import Line, Room
from lobby.table import dealing, presence, settlement, transactions
from lobby.table.social import chat

PATIENCE = 120


def evening(stage):
    parties = {p.room.game: p for p in seating.among_people(4, stage.ports, turn_seconds=0)}
    asyncio.run(_evening(stage, parties["hongkong"], parties["tractor"]))
    assert [hall.log.read_text().count("Traceback") for hall in stage.halls] == [0, 0]
    played = parties["hongkong"].room.hands.finished().count()
    return {"problems": audit.problems([parties["hongkong"]]), "hands": played}


async def _evening(stage, mahjong, tractor):
    async with asyncio.timeout(5 * PATIENCE), seating.connected([mahjong, tractor]):
        assert await db(presence.census)() == {"tables": 2, "players": 8}
        for port in stage.ports:
            lobby = build_opener(ProxyHandler({})).open(f"http://127.0.0.1:{port}/rooms/")
            assert mahjong.room.code in lobby.read().decode()
        await _talk(stage, mahjong)
        await asyncio.to_thread(_a_process_with_another_key_is_refused)
        await _deal(tractor)
        while not any(page.sight.is_settled for page in mahjong.pages):
            await mahjong.until(lambda: _has_news(mahjong), PATIENCE)
            if not any(page.sight.is_settled for page in mahjong.pages):
                await mahjong.take_turn(0, PATIENCE)
            await asyncio.sleep(0)
        assert await mahjong.until(lambda: all(p.sight.is_settled for p in mahjong.pages), PATIENCE)


def _has_news(party):
    return any(page.sight.is_asked or page.sight.is_settled for page in party.pages)


async def _until(wire, text):
    while text not in (message := await wire.recv()):
        pass
    return message


async def _talk(stage, party):
    async def tab(seat, port):
        wire = await open_wire(port, party.pages[seat].path, party.pages[seat].session_key)
        await _until(wire, 'id="status"')
        return wire

    here, there = stage.ports
    one, also_one, other = await tab(0, here), await tab(0, there), await tab(1, there)
    await one.send('{"say": "across the hall"}')
    await _until(other, "across the hall")

    await other.send('{"voice": "join", "data": ""}')
    await other.send('{"selection": ""}')
    await _until(other, 'id="preview"')
    await one.send('{"voice": "join", "data": ""}')
    assert "hello" in await _until(other, 'id="signal"')

    for wire in (one, also_one) * chat.BURST:
        await wire.send('{"say": "again"}')
    for wire in (one, also_one):
        await wire.send('{"selection": ""}')
        await _until(wire, 'id="preview"')
    said = await db(list)(Line.objects.order_by("pk").values_list("said_at", flat=True))
    assert chat.BURST <= len(said) <= chat.BURST + (said[-1] - said[0]) / chat.GAP
    for wire in (one, also_one, other):
        wire.transport.abort()


def _a_process_with_another_key_is_refused():

    stranger = Daphne()
    env = os.environ | {"CARDHALL_SECRET_KEY": "another"}
    done = subprocess.run(stranger.command(), env=env, capture_output=True, timeout=PATIENCE)
    stranger.__exit__()
    assert (done.returncode, b"CARDHALL_SECRET_KEY" in done.stderr) == (1, True)


async def _deal(party):
    """Both processes keep the time, and yet each card comes once and none comes early."""

    def deal_again(table):
        settlement.abandon(table)
        table.room.rules = table.room.rules | {"deal_ms": 400}
        dealing.deal(table)

    await db(transactions.change)(party.room.pk, deal_again)
    assert await party.until(
        lambda: all(p.sight.hand_number == 2 and len(p.sight.faces) >= 25 for p in party.pages),
        PATIENCE,
    )
    hand = (await Room.objects.select_related("hand").aget(pk=party.room.pk)).hand
    cards = await db(list)(hand.moves.filter(action__startswith="deal "))
    assert len(cards) == len({card.action for card in cards}) == 100
    gaps = [(b.made_at - a.made_at).total_seconds() for a, b in pairwise(cards)]
    assert min(gaps) >= 0.4 * settings.PACE - 0.002
