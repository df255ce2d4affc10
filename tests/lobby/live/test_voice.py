import base64
import hashlib
import hmac
import html
import json
import re
import time

import pytest
from channels.db import database_sync_to_async as db
from django.core.exceptions import ImproperlyConfigured

from cardhall import environment
from lobby.live import ice
from lobby.table import seats
from tests.support.party import Party, guest

sockets = pytest.mark.django_db(transaction=True)


def signals(text):
    return [json.loads(html.unescape(found)) for found in re.findall('data-signal="(.*?)"', text)]


async def joined(socket):
    await socket.send_json_to({"voice": "join", "data": ""})
    await socket.drained()
    return socket


async def next_signal(socket):
    return signals(await socket.until('id="signal"'))[0]


@sockets
async def test_signals_for_seven_peers_at_once_all_arrive_and_cost_no_taps(connect, monkeypatch):
    monkeypatch.setattr("lobby.live.messages.monotonic", lambda: 0.0)
    callee, caller = await joined(await connect(1)), await joined(await connect(0))
    address = f"candidate {(await next_signal(callee))['me']}"
    sent = [str(number) for number in range(7 * 16)]
    for data in sent:
        await caller.send_json_to({"voice": address, "data": data})
    assert [(await next_signal(callee))["data"] for _ in sent] == sent
    await caller.send_json_to({"prompt": "1.0", "action": "discard 9m"})
    await caller.until('id="discards"')
    for _ in range(100):
        await caller.send_json_to({"voice": "candidate 0", "data": ""})
    await caller.until("Too many taps")


@sockets
async def test_a_signal_reaches_only_its_addressee_in_the_same_room(connect, table):
    third, far = await db(guest)(), await db(Party)((0, 1), online=False)
    await db(table.do)(third, seats.sit, 2)
    path = f"/ws/t/{far.room.code}/"
    abroad = await joined(await connect(far.players[0], path=path))
    far_peer = (await joined(await connect(far.players[1], path=path)), await next_signal(abroad))
    watcher, bystander = await connect(await db(guest)()), await joined(await connect(third))
    callee = await joined(await connect(1))
    caller = await joined(await connect(0))
    hello = await next_signal(callee)
    assert (hello["kind"], hello["player"], hello["servers"]) == ("hello", table.players[0].pk, [])

    await caller.send_json_to({"voice": f"offer {far_peer[1]['me']}", "data": "astray"})
    await caller.send_json_to({"voice": f"offer {hello['me']}", "data": '"<b>secret'})
    offer = await next_signal(callee)
    assert (offer["data"], offer["from"]) == ('"<b>secret', hello["from"])
    for other in (abroad, far_peer[0], watcher, bystander, caller):
        assert [s for s in signals(await other.drained()) if s["kind"] != "hello"] == []


@sockets
async def test_voice_is_for_those_who_have_a_seat_and_ends_with_it(connect, table):
    watcher = await connect(await db(guest)())
    await watcher.send_json_to({"voice": "join", "data": ""})
    await watcher.until("You have no seat")
    stayer = await joined(await connect(0))
    await joined(await connect(1))
    assert (await next_signal(stayer))["kind"] == "hello"
    await db(table.do)(1, seats.leave)
    assert (await next_signal(stayer))["kind"] == "bye"


@sockets
async def test_a_malformed_signal_is_refused(connect):
    socket = await joined(await connect(0))
    for message in [
        {"voice": "offer", "data": ""},
        {"voice": "offer 1.all", "data": ""},
        {"voice": "offer 1", "data": {}},
        {"voice": "offer 1", "data": "\ud800"},
        {"voice": "bye 1", "data": ""},
        {"voice": "offer 1", "data": "", "from": "2"},
    ]:
        await socket.send_json_to(message)
        await socket.until("did not understand")


def test_turn_credentials_expire_and_are_signed_as_coturn_checks_them(settings):
    assert ice.servers(7) == []
    settings.STUN_URLS, settings.TURN_URLS = ["stun:a.test"], ["turn:b.test:3478"]
    settings.TURN_SECRET = "shared"
    stun, turn = ice.servers(7)
    expiry, name = turn["username"].split(":")
    signature = hmac.new(b"shared", turn["username"].encode(), hashlib.sha1).digest()
    assert (stun, name) == ({"urls": ["stun:a.test"]}, "7")
    assert turn["credential"] == base64.b64encode(signature).decode()
    assert time.time() < int(expiry) <= time.time() + ice.CREDENTIAL_SECONDS


def test_the_servers_are_checked_at_start(monkeypatch):
    monkeypatch.setenv("TURN", " turn:a.test:3478?transport=udp, turns:[::1]:5349,")
    assert len(environment.ice_urls("TURN", "turn")) == 2
    for bad in ["a.test:3478", "turn://a.test", "stun:a.test", "turn:a.test:99999"]:
        monkeypatch.setenv("TURN", bad)
        with pytest.raises(ImproperlyConfigured, match="TURN must list"):
            environment.ice_urls("TURN", "turn")
