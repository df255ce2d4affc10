"""A live room is the one owner of its snapshots, its timers and its subscription."""

import asyncio
import gc
from unittest.mock import AsyncMock

import pytest
from autobahn.exception import Disconnected
from channels.db import database_sync_to_async as db
from channels.layers import get_channel_layer

from lobby import signals
from lobby.live import broadcast
from lobby.live.consumers import TableConsumer
from lobby.live.rooms import LiveRoom, live_rooms
from lobby.live.scheduler import Scheduler
from lobby.rendering import cache as render_cache
from lobby.table import host, presence

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture(autouse=True)
def _several_processes(monkeypatch):
    monkeypatch.setattr(broadcast, "has_other_processes", lambda: True)
    # The heartbeat would make up for a lost announcement, and so hide its loss.
    monkeypatch.setattr(presence, "RENEW_SECONDS", 3600)


def record(monkeypatch, owner, method):
    calls, real = [], getattr(owner, method)

    def recorded(self, first, *others, **named):
        calls.append(first)
        real(self, first, *others, **named)

    monkeypatch.setattr(owner, method, recorded)
    return calls


async def test_a_change_reaches_the_room_once_however_many_sockets_it_has(connect, monkeypatch):
    sockets = [await connect(seat) for seat in (0, 0, 1, 1)]
    for socket in sockets:
        await socket.until('id="now"')
    await sockets[-1].drained()
    snapshots = record(monkeypatch, LiveRoom, "on_snapshot")
    rearmed = record(monkeypatch, Scheduler, "on_snapshot")
    await sockets[0].send_json_to({"do": "pause on"})
    for socket in sockets:
        await socket.until("Paused")
    await sockets[0].drained()
    assert sum(snapshot.public.paused for snapshot in snapshots) == 1
    assert sum(snapshot.public.paused for snapshot in rearmed) == 1


async def test_a_change_at_another_process_arrives_by_its_announcement(connect, table, monkeypatch):
    socket = await connect(1)
    await socket.until('id="now"')
    monkeypatch.setattr(signals.room_changed, "send_robust", lambda *args, **kwargs: None)
    await db(table.do)(0, host.pause, True)
    version = await db(lambda: table.snapshot.version)()
    message = {"type": "room.changed", "version": version, "origin": "another"}
    await get_channel_layer().group_send(broadcast.room_group(table.room.pk), message)
    await socket.until("Paused")


async def test_nothing_of_a_room_outlives_its_last_socket(connect, table):
    gc.collect()
    tasks, renders = asyncio.all_tasks(), len(render_cache._by_snapshot_id)
    sockets = [await connect(0), await connect(1)]
    for socket in sockets:
        await socket.until('id="coach"')
    for socket in sockets:
        await socket.disconnect(timeout=30)
    assert table.room.pk not in live_rooms

    def ours():
        started = asyncio.all_tasks() - tasks
        return [task for task in started if "lobby" in task.get_coro().cr_code.co_filename]

    # The table thread holds its last job's snapshot for a moment after it has answered.
    for _ in range(100):
        gc.collect()
        if not ours() and len(render_cache._by_snapshot_id) <= renders:
            break
        await asyncio.sleep(0.1)
    assert ours() == []
    assert len(render_cache._by_snapshot_id) <= renders


async def test_a_send_to_a_page_that_has_just_gone_is_no_error():
    consumer = TableConsumer()
    consumer.base_send = AsyncMock(side_effect=Disconnected())
    await consumer.send("<p></p>")
    consumer.base_send.assert_awaited_once()
