import asyncio
import json
import re
import time
from unittest.mock import patch

import pytest
from channels.db import database_sync_to_async as db
from channels.layers import get_channel_layer
from django.db import OperationalError

from accounts import auth
from accounts.models import Player
from games.ai import jobs
from lobby import signals, workers
from lobby.live import broadcast, clients
from lobby.live.rooms import live_rooms
from lobby.live.scheduler import Scheduler
from lobby.models import Lease, Move
from lobby.table import presence, seats, transactions
from lobby.table.store import cache
from lobby.table.store.changes import ChangeTracker
from lobby.table.timers import Kind
from tests.lobby.live.conftest import ids
from tests.support.party import faces, guest

pytestmark = pytest.mark.django_db(transaction=True)


async def test_a_socket_gets_everything_then_only_what_changed(connect):
    mover, other = await connect(0), await connect(1)
    assert {"hand", "discards", "seats", "prompt", "settlement"} <= ids(await other.until("now"))
    await mover.send_json_to({"prompt": "1.0", "action": "discard 9m", "HEADERS": {}})
    assert not {"rules", "settlement", "controls"} & ids(await other.until('id="discards"'))
    await other.send_json_to({"do": "sync"})
    assert "rules" in ids(await other.until('id="now"'))


async def test_timers_and_bots_play_a_hand_to_its_end(connect, caplog):
    for socket in (await connect(0), await connect(1)):
        await socket.send_json_to({"do": "autopilot on"})
    await socket.until('id="continue"')
    assert not caplog.records


@pytest.mark.parametrize(
    "origin", ["", "null", "http://evil.example", "http://localhost:9000", "http://["]
)
async def test_a_socket_from_another_origin_is_refused(connect, origin):
    assert not (await connect(0, origin)).accepted


async def test_an_unknown_path_is_refused(connect):
    assert not (await connect(0, path="/ws/other/")).accepted


async def test_a_stranger_gets_nothing_and_a_watcher_no_hand(connect):
    assert (await (await connect(None)).receive_output())["code"] == clients.CLOSE_AND_RELOAD
    watcher = await connect(await db(guest)())
    assert faces(await watcher.until("now")) == []
    await watcher.send_json_to({"selection": "9m"})
    assert "tile" not in await watcher.until('id="preview"')
    await watcher.send_json_to({"prompt": "1.0", "action": "discard 9m"})
    await watcher.until("You have no seat")


async def test_malformed_messages_are_refused_and_the_table_plays_on(connect):
    socket = await connect(0, query="?language=zh-hans")
    await socket.until('id="coach"')
    move = {"prompt": "1.0", "action": "discard 9m"}
    objects = [
        [],
        {},
        {"action": "discard 9m"},
        move | {"seat": "0"},
        move | {"action": ["discard", "9m"]},
        move | {"prompt": 1.0},
        move | {"action": "discard \ud800"},
        {"do": "sit -1"},
        {"do": "sit " + "9" * 99},
        {"do": "turn_time 7"},
        {"do": "close"},
        {"order": None},
    ]
    for text in ["", "{", "null", "[" * 30_000, *map(json.dumps, objects)]:
        await socket.send_input({"type": "websocket.receive", "text": text})
        assert "牌桌无法识别这条消息" in await socket.receive_from(timeout=30), text
    await socket.send_to(bytes_data=b"\0")
    await socket.until("无法识别")
    await socket.send_json_to({"order": "中" * 11_000})
    await socket.until("太长")
    await socket.send_json_to(move)
    await socket.until('id="discards"')


async def test_a_flood_is_refused_past_the_burst(connect, monkeypatch):
    now = [0.0]
    monkeypatch.setattr("lobby.live.messages.monotonic", lambda: now[0])
    socket = await connect(0)
    await socket.until('id="coach"')
    for _ in range(80):
        await socket.send_json_to({"selection": "9m"})
    replies = [await socket.receive_from(timeout=30) for _ in range(61)]
    assert ["Too many taps" in reply for reply in replies] == [False] * 60 + [True]
    assert await socket.receive_nothing()
    now[0] += 0.05
    await socket.send_json_to({"prompt": "1.0", "action": "discard 9m"})
    await socket.until('id="discards"')


async def test_a_failed_write_is_told_and_can_be_tried_again(connect):
    socket = await connect(0)
    await socket.until("now")
    with patch.object(ChangeTracker, "save", side_effect=OperationalError):
        await socket.send_json_to({"prompt": "1.0", "action": "discard 9m"})
        await socket.until("Nothing changed")
    await socket.send_json_to({"prompt": "1.0", "action": "discard 9m"})
    await socket.until('id="discards"')


async def test_a_lost_announcement_is_made_up_by_the_heartbeat(connect, table, monkeypatch):
    monkeypatch.setattr(presence, "RENEW_SECONDS", 0.05)
    monkeypatch.setattr(signals.room_changed, "send_robust", lambda *args, **kwargs: None)
    socket = await connect(1)
    await socket.until("now")
    leased = (await Lease.objects.aget()).renewed_at
    await db(table.act)(0, "discard 9m")
    await socket.until('id="discards"')
    async with asyncio.timeout(30):
        while (await Lease.objects.aget()).renewed_at == leased:
            await asyncio.sleep(0.01)


async def test_the_eleventh_socket_is_told_why_and_closing_one_frees_its_place(connect):
    first, *others = [await connect(0) for _ in range(10)]
    for socket in others:
        await socket.until("now")
    extra = await connect(0)
    await extra.until("You have 10 tables open")
    assert await extra.closing_code() == clients.CLOSE_REFUSED
    await first.disconnect(timeout=30)
    await (await connect(0)).until("now")


async def test_a_socket_closes_when_its_sign_in_ends_and_no_other_does(connect, table, monkeypatch):
    monkeypatch.setattr(presence, "RENEW_SECONDS", 0.05)
    signed_out, replaced, barred, stays = [await connect(seat) for seat in (0, 0, 1, 0)]
    await db(signed_out.client.post)("/sign-out/")
    token = await db(lambda: auth.issue_link(guest()))()
    await db(replaced.client.post)(f"/move/{token}/")
    await Player.objects.filter(pk=table.players[1].pk).aupdate(is_active=False)
    for socket in (signed_out, replaced, barred):
        assert await socket.closing_code() == clients.CLOSE_AND_RELOAD
    await stays.send_json_to({"prompt": "1.0", "action": "discard 9m"})
    await stays.until('Nine of Characters"><!--item--></p></div>')
    await Player.objects.aupdate(password="changed")
    assert await stays.closing_code() == clients.CLOSE_AND_RELOAD


async def test_a_table_plays_on_while_the_layer_is_down(connect, monkeypatch):
    monkeypatch.setattr(presence, "RENEW_SECONDS", 3600)
    monkeypatch.setattr(broadcast, "has_other_processes", lambda: True)
    mover, other = await connect(0), await connect(1)
    await other.until("now")
    with patch.object(get_channel_layer(), "group_send", side_effect=ConnectionError):
        await mover.send_json_to({"prompt": "1.0", "action": "discard 9m"})
        await other.until('id="discard"')


async def test_a_process_that_was_stopped_gives_the_whole_turn_back(connect, table, monkeypatch):
    await (await connect(0)).until("now")
    socket = await connect(1)
    await socket.until("now")
    [before] = await db(table.scheduled)(Kind.TIMEOUT)
    monkeypatch.setattr(time, "time", lambda real=time.time: real() + 2)
    await socket.until("data-countdown")
    [after] = await db(table.scheduled)(Kind.TIMEOUT)
    assert after.at >= before.at + 2


async def test_a_new_nickname_reaches_the_table(connect):
    renamer, other = await connect(0), await connect(1)
    await other.until("now")
    await db(renamer.client.post)("/me/", {"nickname": "阿兰"})
    await other.until("阿兰")


async def test_closing_the_room_sends_its_pages_away(connect, table):
    socket = await connect(0)
    await socket.until("now")
    await db(transactions.change)(table.room.pk, seats.close)
    assert await socket.closing_code() == clients.CLOSE_AND_RELOAD


async def test_a_bot_that_raises_is_logged_and_plays_the_default(connect, caplog, monkeypatch):
    monkeypatch.setattr(jobs, "bot_action", divmod)
    socket = await connect(0)
    await socket.until("now")
    await socket.send_json_to({"do": "autopilot on"})
    await socket.until('id="discards"')
    assert (await Move.objects.afirst()).action == "discard 9m"
    assert "bot failed" in caplog.text


async def test_a_room_leaves_memory_with_its_last_socket_and_comes_back_whole(connect, table):
    first, last = await connect(0), await connect(1)
    await first.send_json_to({"prompt": "1.0", "action": "discard 9m"})
    await last.until("discards <img")
    await first.disconnect(timeout=30)
    assert cache.snapshot(table.room.pk)
    await last.disconnect(timeout=30)
    assert not cache.snapshot(table.room.pk)
    assert "discards <img" in await (await connect(1)).until('id="now"')


async def test_a_late_announcement_does_not_bring_a_room_back_into_memory(connect, table):
    socket = await connect(0)
    await socket.until("now")
    room = live_rooms[table.room.pk]
    await db(transactions.change)(table.room.pk, seats.close)
    assert await socket.closing_code() == clients.CLOSE_AND_RELOAD
    room.on_announcement(room.snapshot.version + 1)
    assert await socket.receive_nothing()
    await socket.disconnect(timeout=30)
    assert not cache.snapshot(table.room.pk)


async def test_a_scheduled_action_is_not_cancelled_by_its_own_move(connect, monkeypatch):
    do, timers = Scheduler._run, []

    async def noted(keeper, scheduled, *others):
        if scheduled.kind is Kind.TIMER:
            timers.append(asyncio.current_task())
        await do(keeper, scheduled, *others)

    monkeypatch.setattr(Scheduler, "_run", noted)
    socket = await connect(0)
    await socket.send_json_to({"prompt": "1.0", "action": "discard 9m"})
    async with asyncio.timeout(30):
        while not (timers and timers[0].done()):
            await asyncio.sleep(0.01)
    assert not timers[0].cancelled()


async def test_when_the_clock_is_set_back_bots_play_on_and_pages_learn_the_time(
    connect, monkeypatch
):
    socket = await connect(0)
    await socket.until('id="now"')
    think, true_time = workers.run, time.time

    async def think_while_the_clock_is_set_back(job, priority):
        if priority is workers.Priority.BOT:
            monkeypatch.setattr(time, "time", lambda: true_time() - 3600)
        return await think(job, priority)

    monkeypatch.setattr(workers, "run", think_while_the_clock_is_set_back)
    await socket.send_json_to({"do": "autopilot on"})
    told = re.search(r'data-now="([\d.]+)"', await socket.until("data-now"))
    assert float(told[1]) < true_time() - 3000
    # The page may learn the time before the bot has moved. This fails if nothing more arrives.
    while not await Move.objects.filter(by="bot").aexists():
        await socket.until("id=")
