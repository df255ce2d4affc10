"""The parts of a page that a socket is sent only once: sounds and chat."""

import re

import pytest
from channels.db import database_sync_to_async as db

from lobby.live import clients
from lobby.rendering.appends import AppendTracker
from lobby.table import dealing, seats
from lobby.table.social import chat, moderation, spectators
from tests.support.hongkong_deals import WINS_ON_5M, discarding_5m
from tests.support.party import faces, guest

sockets = pytest.mark.django_db(transaction=True)


def sounds(html):
    return re.findall(r'data-sound="(\w*)"', html)


def test_each_event_sounds_once_in_order_however_many_versions_a_socket_misses(party):
    table = party((0, 1), discarding_5m(seat1=WINS_ON_5M))
    feed = AppendTracker(table.players[0].pk, "en")
    assert sounds(feed.since_last(table.snapshot, is_whole=True)) == []
    table.act(0, "discard 5m")
    table.finish()
    assert sounds(feed.since_last(table.snapshot, is_whole=False)) == ["discard", "win"]
    assert sounds(feed.since_last(table.snapshot, is_whole=True)) == []
    assert sounds(AppendTracker(table.players[0].pk, "en").since_last(table.snapshot, True)) == []
    table.do(0, dealing.start, 1)
    assert sounds(feed.since_last(table.snapshot, is_whole=False))[0] == "deal"
    table.do(guest(), seats.sit)
    assert sounds(feed.since_last(table.snapshot, is_whole=False)) == ["join"]


def test_what_is_spoken_is_captioned_at_the_seat(party):
    table = party((0, 1), discarding_5m(seat1=WINS_ON_5M))
    table.act(0, "discard 5m")
    table.finish()
    captions = re.findall(r'class="(?:call|said)\b.*?>(.*?)<', table.page(0)["seats"])
    assert captions == ["Five of Characters", "Win on a discard!"]


def test_a_move_sends_no_chat_and_a_line_only_itself(party):
    table = party((0, 1), discarding_5m())
    feed = AppendTracker(table.players[1].pk, "en")
    table.do(0, chat.say, "earlier")
    assert "data-new" not in feed.since_last(table.snapshot, is_whole=True)
    table.act(0, "discard 5m")
    assert re.findall(r' id="(\w+)"', feed.since_last(table.snapshot, False)) == ["cues"]
    table.do(0, chat.say, "later")
    told = feed.since_last(table.snapshot, is_whole=False)
    assert ("earlier" in told, "later" in told, "data-new" in told) == (False, True, True)
    table.do(1, moderation.mute, table.players[0].pk, True)
    table.do(0, chat.say, "unheard")
    assert '<li id="line' not in feed.since_last(table.snapshot, is_whole=False)


@sockets
async def test_a_flood_is_refused_and_the_game_goes_on(connect):
    flooder, mover = await connect(1), await connect(0)
    for number in range(30):
        await flooder.send_json_to({"say": f"spam {number}"})
    assert "sending too fast" in await flooder.drained()
    await mover.send_json_to({"prompt": "1.0", "action": "discard 9m"})
    await flooder.until('data-sound="discard"')
    assert "spam 29" not in await mover.drained()


@sockets
async def test_a_watchers_socket_has_a_hand_only_while_it_is_allowed(connect, table):
    visitor = await db(guest)()
    player, watcher = await connect(0), await connect(visitor)
    await watcher.send_json_to({"do": "follow 0"})
    assert faces(await watcher.drained()) == []
    await player.send_json_to({"do": f"show {visitor.pk} on"})
    assert len(faces(await watcher.until("data-face"))) == 14
    for message in [{"prompt": "1.0", "action": "discard 9m"}, {"order": "9m"}, {"do": "nudge 0"}]:
        await watcher.send_json_to(message)
        await watcher.until("You have no seat")

    await db(table.do)(0, spectators.consent, visitor.pk, False)
    assert faces(await watcher.until('id="hand"')) == []
    await player.send_json_to({"prompt": "1.0", "action": "discard 9m"})
    await player.drained()
    await watcher.send_json_to({"do": "sync"})
    assert faces(await watcher.drained()) == []


@sockets
async def test_the_socket_of_someone_removed_is_closed_and_cannot_come_back(connect, table):
    host, other = await connect(0), await connect(1)
    await other.drained()
    await host.send_json_to({"do": f"remove {table.players[1].pk} on"})
    assert await other.closing_code() == clients.CLOSE_AND_RELOAD
    assert await (await connect(1)).closing_code() == clients.CLOSE_REFUSED
