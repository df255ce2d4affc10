"""Who may send each socket message. A new message needs a row in `MESSAGES`."""

import json
import re

import pytest
from channels.db import database_sync_to_async as db

from games.core.text import Refused
from lobby.live import messages
from lobby.refusals import Why
from tests.lobby.live.conftest import connect, table  # noqa: F401 (fixtures)
from tests.support.party import faces, guest
from tests.support.socket_messages import MESSAGES, do, fill_placeholders


def test_every_command_and_sheet_is_listed():
    listed = [messages.parse(fill_placeholders(message)).apply for message, _, _ in MESSAGES]
    assert not {*messages._COMMANDS.values(), *messages._SHEETS.values()} - set(listed)
    commands = [json.loads(fill_placeholders(message)).get("do", "") for message, _, _ in MESSAGES]
    assert [p for p in messages._COMMANDS if not any(re.fullmatch(p, c) for c in commands)] == []


@pytest.mark.journey
@pytest.mark.django_db
@pytest.mark.parametrize(
    ("message", "make_room", "refusals"), MESSAGES, ids=[str(m[0]) for m in MESSAGES]
)
def test_who_may_change_the_room(message, make_room, refusals):
    room = make_room()
    people = {"watcher": guest(), "player": room.players[1], "host": room.players[0]}
    other = room.players.get("other") or guest()
    for visitor in (people["watcher"], other):
        room.connect(visitor)
    found = {}
    for role, person in people.items():
        public, version = room.public, room.snapshot.version
        free = next(seat.number for seat in public.seats if not seat.nickname)
        change = messages.parse(
            fill_placeholders(message, other=other.pk, prompt=public.prompt_id, free=free)
        )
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
        await stranger.send_to(fill_placeholders(message))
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
