"""An event's socket, and the call that reaches a table's socket."""

import asyncio

import pytest
from channels.db import database_sync_to_async as db

from lobby.events import opening
from lobby.events.evening import members
from lobby.live import clients, pages
from lobby.models import Event
from tests.lobby.live.conftest import ids
from tests.support.evenings import Gathering
from tests.support.party import words

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
async def family(table):
    return await db(Gathering)("ABC")


def path(family, query=""):
    return f"/ws/e/{family.event.code}/?key={opening.key_of(family.event)}{query}"


async def test_a_hands_end_reaches_every_page_in_its_own_language(family, connect):
    table = await db(lambda: family.open("AB").start())()
    mine = await connect(family.people["C"], path=path(family))
    tv = await connect(None, path=path(family, "&tv&language=zh-hans"))
    public = {"heading", "standings", "tables", "queue", "call", "now"}
    assert ids(await mine.until("standings")) == {*public, "choices"}
    assert ids(await tv.until("standings")) == public

    await db(table.seat_0_pays_seat_1)()

    assert "Hand 1 over" in await mine.until("+32")
    message = await tv.until("+32")
    assert ("第1局打完" in message, ids(message)) == (True, {"standings"})


async def test_someone_who_watches_one_table_is_called_to_another(family, connect):
    watched, other = [await db(lambda who=who: family.open(who).start())() for who in "AB"]
    await db(family.queue)("C")
    socket = await connect(family.people["C"], path=f"/ws/t/{watched.room.code}/")
    assert 'data-room=""' in await socket.until('id="call"')

    await db(other.seat_0_pays_seat_1)()

    call = await socket.until('id="call"')
    assert "It is your turn to play Table 2" in words(call)
    assert other.room.get_absolute_url() in call


async def test_a_change_whose_announcement_was_lost_is_found(family, connect, monkeypatch):
    monkeypatch.setattr(pages, "POLL_SECONDS", 0.05)
    socket = await connect(None, path=path(family))
    await socket.until("Dinner")
    await asyncio.sleep(0.2)

    await Event.objects.aupdate(name="Supper", version=99)

    assert ids(await socket.until("Supper")) == {"heading"}


async def test_any_message_brings_every_fragment_again(family, connect):
    socket = await connect(family.people["A"], path=path(family))
    first = await socket.until("standings")

    await socket.send_json_to({"do": "sync"})

    assert ids(await socket.until("standings")) == ids(first)


async def test_a_socket_without_the_pages_key_or_past_the_limit_is_refused(
    family, connect, monkeypatch
):
    monkeypatch.setattr(pages, "MAX_SOCKETS", 1)
    for refused in (f"/ws/e/{family.event.code}/", "/ws/e/ZZZZZZ/?key=x", path(family, "%C3%A9")):
        assert await (await connect(None, path=refused)).closing_code() == clients.CLOSE_REFUSED

    await (await connect(None, path=path(family))).until("standings")
    assert await (await connect(None, path=path(family))).closing_code() == clients.CLOSE_REFUSED


async def test_an_event_leaves_memory_with_its_last_socket(family, connect):
    socket = await connect(None, path=path(family))
    await socket.until("standings")
    assert list(pages.live_pages) == [f"event.{family.event.pk}"]

    await socket.disconnect()
    await db(family.do)("B", members.dequeue)

    assert pages.live_pages == {}
