import asyncio

import pytest
from channels.db import database_sync_to_async as db
from django.db import OperationalError

from lobby.live import latency
from lobby.models import Move
from lobby.table.store import writes
from lobby.table.timers import Kind

pytestmark = pytest.mark.django_db(transaction=True)


async def test_a_move_that_the_database_fails_gives_its_player_their_time_again(
    table, connect, monkeypatch
):
    def full(row):
        raise OperationalError("database or disk is full")

    socket = await connect(0)
    await socket.until('id="status"')
    deadlines = db(lambda: table.scheduled(Kind.TIMEOUT, 0))
    [before] = await deadlines()
    move = {"prompt": await db(lambda: table.public.prompt_id)(), "action": "discard 1z"}
    latency.recent.clear()
    with monkeypatch.context() as patch:
        patch.setattr(writes, "insert", full)
        await socket.send_json_to(move)
        await socket.until("notice refused")
    async with asyncio.timeout(30):
        while (await deadlines())[0].at <= before.at:
            await asyncio.sleep(0.01)
    await socket.send_json_to(move)
    await socket.drained()
    assert len(latency.recent) == await Move.objects.filter(by="person").acount() == 1
