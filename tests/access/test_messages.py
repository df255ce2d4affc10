"""Every socket message, from each who might send it. A new one goes in `MESSAGES`."""

import json
import re

import pytest
from channels.db import database_sync_to_async as db

from games.core.text import Refused
from games.mahjong import turns
from games.registry import GAMES
from lobby import rooms
from lobby.live import messages
from lobby.refusals import Why
from lobby.table import seats
from tests.lobby.live.conftest import connect, table  # noqa: F401 (fixtures)
from tests.support import taojiang_deals
from tests.support.hongkong_deals import stacked
from tests.support.party import Party, faces, guest, won_by_seat_1

HOST = {"watcher": Why.NOT_HOST, "player": Why.NOT_HOST, "host": None}
SEATED = {"watcher": Why.NOT_SEATED, "player": None, "host": None}
ANYONE = dict.fromkeys(SEATED)


def waiting(game="hongkong"):
    return Party((0, 1), game=game, start=False)


def playing():
    return Party((0, 1), stacked({}))


def settled():
    return won_by_seat_1(Party)


def guandan():
    return waiting("guandan")


def free():
    return waiting("tractor_free")


def ritual():
    room = Party((0, 1), game="taojiang")
    room.restack(**taojiang_deals.deal({}))
    return room


def claimed():
    room = Party((0, 1, 2), start=False)
    room.drop(2)
    room.do(room.players.setdefault("other", guest()), seats.request_seat, 2)
    return room


def demo():
    room = waiting()
    room.room = rooms.open_demo(room.players[0], GAMES["guandan"])
    return room


def do(command):
    return {"do": command}


# Where it is sent, and why each is refused, or None. <words> are filled in.
MESSAGES = [
    (do("sit <free>"), waiting, ANYONE),
    (do("autopilot on"), playing, SEATED),
    (do("hand_over 2 <other> on"), claimed, HOST),
    (do("start 0"), waiting, SEATED | {"player": Why.NOT_DEALER}),
    (do("ready 1"), settled, SEATED),
    (do("unready 1"), settled, SEATED),
    (do("swap 0 1"), free, HOST),
    (do("redeal 1 on"), playing, SEATED),
    (do("skip <prompt>"), ritual, SEATED),
    (do("read"), waiting, SEATED),
    (do("pause on"), waiting, HOST),
    (do("listed off"), waiting, HOST),
    (do("turn_time 15"), waiting, HOST),
    (do("claim_time 60"), waiting, HOST),
    (do("coach on"), guandan, HOST),
    (do("open_partner on"), guandan, HOST),
    (do("level 2 expert"), guandan, HOST),
    (do("demo_time 1"), demo, HOST),
    (do(f"arrange {[*GAMES['guandan'].arrangements][-1]}"), guandan, SEATED),
    (do("phrase hello"), waiting, ANYONE),
    (do("emote 2 tea"), waiting, ANYONE),
    (do("nudge 0"), playing, SEATED | {"host": Why.NOT_YOURSELF}),
    (do("mute <other> on"), claimed, ANYONE),
    (do("remove <other> on"), waiting, HOST),
    (do("follow 2"), waiting, ANYONE | dict.fromkeys(("player", "host"), Why.SEATED_WATCHER)),
    (do("unfollow"), waiting, ANYONE | dict.fromkeys(("player", "host"), Why.SEATED_WATCHER)),
    (do("show <other> on"), waiting, SEATED),
    ({"sheet": "tally", "score": "85"}, free, SEATED),
    ({"sheet": "rules", "max_players": "3"}, free, HOST),
    ({"sheet": "transfer", "to": "2 0", "token": "12345678", "amount": "5"}, waiting, SEATED),
    ({"sheet": "call", "link": "https://call.example/x"}, waiting, HOST),
    ({"say": "hello"}, waiting, ANYONE),
    ({"order": ""}, playing, SEATED),
    (
        {"prompt": "<prompt>", "action": "discard 1z"},
        playing,
        SEATED | {"player": turns.Why.NOT_YOUR_TURN},
    ),
]
"""Those that change the room. The others are sent over a socket, below."""


def filled(message, **words):
    text = json.dumps(message)
    for word, value in {"other": 1, "free": 3, "prompt": "1.0", **words}.items():
        text = text.replace(f"<{word}>", str(value))
    return text


def test_every_command_and_sheet_is_listed():
    listed = [messages.parse(filled(message)).apply for message, _, _ in MESSAGES]
    assert not {*messages._COMMANDS.values(), *messages._SHEETS.values()} - set(listed)
    commands = [json.loads(filled(message)).get("do", "") for message, _, _ in MESSAGES]
    assert [p for p in messages._COMMANDS if not any(re.fullmatch(p, c) for c in commands)] == []


@pytest.mark.journey
@pytest.mark.django_db
@pytest.mark.parametrize(
    ("message", "place", "refusals"), MESSAGES, ids=[str(m[0]) for m in MESSAGES]
)
def test_who_may_change_the_room(message, place, refusals):
    room = place()
    people = {"watcher": guest(), "player": room.players[1], "host": room.players[0]}
    other = room.players.get("other") or guest()
    for visitor in (people["watcher"], other):
        room.connect(visitor)
    found = {}
    for role, person in people.items():
        public, version = room.public, room.snapshot.version
        free = next(seat.number for seat in public.seats if not seat.nickname)
        change = messages.parse(filled(message, other=other.pk, prompt=public.prompt_id, free=free))
        try:
            found[role] = room.do(person, change.apply, *change.args)
        except Refused as refusal:
            found[role] = refusal.reason
        assert room.snapshot.version == version + (found[role] is None)
    assert found == refusals


@pytest.mark.django_db(transaction=True)
async def test_a_stranger_is_sent_nothing_and_only_seats_have_pieces_or_a_voice(table, connect):  # noqa: F811
    version = await db(lambda: table.snapshot.version)()
    stranger = await connect(None)
    assert (await stranger.receive_output(timeout=30))["type"] == "websocket.close"
    for message in [*(message for message, _, _ in MESSAGES), do("sync"), {"selection": "1z"}]:
        await stranger.send_to(filled(message))
    await stranger.disconnect(timeout=30)
    assert stranger.output_queue.empty()
    assert await db(lambda: table.snapshot.version)() == version

    for who, is_seated in [(await db(guest)(), False), (1, True), (0, True)]:
        socket = await connect(who)
        await socket.drained()
        await socket.send_json_to(do("sync"))
        held = await db(lambda: table.view(who).hand)() if is_seated else []  # noqa: B023
        assert sorted(faces(await socket.until('id="hand"'))) == sorted(held)
        for address in ("join", "hello 1", "offer 1", "answer 1", "candidate 1"):
            await socket.send_json_to({"voice": address, "data": ""})
            assert (Why.NOT_SEATED.value not in await socket.drained()) == is_seated
        await socket.send_json_to({"voice": "leave", "data": ""})
        assert 'id="refusal"' not in await socket.drained()
