"""A sandbox scenario in which neighbouring seats are always on different processes."""

import asyncio
import os
import subprocess
from itertools import pairwise
from urllib.request import ProxyHandler, build_opener

from channels.db import database_sync_to_async as db
from django.conf import settings

from cardhall.stress.faults import audit
from cardhall.stress.harness import seating
from cardhall.stress.harness.services import Daphne
from cardhall.stress.harness.ws_client import open_socket
from lobby.models import Line, Room
from lobby.table import dealing, presence, settlement, transactions
from lobby.table.social import chat

TIMEOUT_SECONDS = 120


def run(sandbox):
    parties = {p.room.game: p for p in seating.human_tables(4, sandbox.ports, turn_seconds=0)}
    asyncio.run(_play(sandbox, parties["hongkong"], parties["tractor"]))
    assert [hall.log.read_text().count("Traceback") for hall in sandbox.halls] == [0, 0]
    played = parties["hongkong"].room.hands.finished().count()
    return {"problems": audit.problems([parties["hongkong"]]), "hands": played}


async def _play(sandbox, mahjong, tractor):
    async with asyncio.timeout(5 * TIMEOUT_SECONDS), seating.connected([mahjong, tractor]):
        assert await db(presence.count_online)() == {"tables": 2, "players": 8}
        for port in sandbox.ports:
            lobby = build_opener(ProxyHandler({})).open(f"http://127.0.0.1:{port}/rooms/")
            assert mahjong.room.code in lobby.read().decode()
        await _check_chat_and_voice(sandbox, mahjong)
        await asyncio.to_thread(_a_process_with_another_key_is_refused)
        await _check_timed_deal(tractor)
        while not any(page.state.is_settled for page in mahjong.pages):
            await mahjong.until(lambda: _awaits_input(mahjong), TIMEOUT_SECONDS)
            if not any(page.state.is_settled for page in mahjong.pages):
                await mahjong.take_turn(0, TIMEOUT_SECONDS)
            await asyncio.sleep(0)
        assert await mahjong.until(
            lambda: all(p.state.is_settled for p in mahjong.pages), TIMEOUT_SECONDS
        )


def _awaits_input(party):
    return any(page.state.is_asked or page.state.is_settled for page in party.pages)


async def _receive_until(socket, text):
    while text not in (message := await socket.recv()):
        pass
    return message


async def _check_chat_and_voice(sandbox, party):
    async def tab(seat, port):
        socket = await open_socket(port, party.pages[seat].path, party.pages[seat].session_key)
        await _receive_until(socket, 'id="status"')
        return socket

    here, there = sandbox.ports
    one, also_one, other = await tab(0, here), await tab(0, there), await tab(1, there)
    await one.send('{"say": "across the hall"}')
    await _receive_until(other, "across the hall")

    await other.send('{"voice": "join", "data": ""}')
    await other.send('{"selection": ""}')
    await _receive_until(other, 'id="preview"')
    await one.send('{"voice": "join", "data": ""}')
    assert "hello" in await _receive_until(other, 'id="signal"')

    for socket in (one, also_one) * chat.BURST:
        await socket.send('{"say": "again"}')
    for socket in (one, also_one):
        await socket.send('{"selection": ""}')
        await _receive_until(socket, 'id="preview"')
    sent_at = await db(list)(Line.objects.order_by("pk").values_list("said_at", flat=True))
    refilled = (sent_at[-1] - sent_at[0]) / chat.MIN_LINE_INTERVAL
    assert chat.BURST <= len(sent_at) <= chat.BURST + refilled
    for socket in (one, also_one, other):
        socket.transport.abort()


def _a_process_with_another_key_is_refused():

    stranger = Daphne()
    env = os.environ | {"CARDHALL_SECRET_KEY": "another"}
    done = subprocess.run(stranger.command(), env=env, capture_output=True, timeout=TIMEOUT_SECONDS)
    stranger.__exit__()
    assert (done.returncode, b"CARDHALL_SECRET_KEY" in done.stderr) == (1, True)


async def _check_timed_deal(party):
    """Check that each card is dealt once and never early, though both processes run the timers."""

    def deal_again(table):
        settlement.abandon(table)
        table.room.rules = table.room.rules | {"deal_ms": 400}
        dealing.deal(table)

    await db(transactions.change)(party.room.pk, deal_again)
    assert await party.until(
        lambda: all(p.state.hand_number == 2 and len(p.state.faces) >= 25 for p in party.pages),
        TIMEOUT_SECONDS,
    )
    hand = (await Room.objects.select_related("hand").aget(pk=party.room.pk)).hand
    cards = await db(list)(hand.moves.filter(action__startswith="deal "))
    assert len(cards) == len({card.action for card in cards}) == 100
    gaps = [(b.made_at - a.made_at).total_seconds() for a, b in pairwise(cards)]
    assert min(gaps) >= 0.4 * settings.PACE - 0.002
