"""An event's socket, and the call that reaches a table's socket."""

import asyncio
import re

import pytest
from channels.db import database_sync_to_async as db

from lobby import rooms
from lobby.events import opening
from lobby.events.evening import members
from lobby.events.tournament import rounds
from lobby.live import clients, pages
from lobby.live.events import EventSubject
from lobby.models import Event
from lobby.rendering.events import Page, Viewer
from tests.lobby.live.conftest import ids
from tests.support.evenings import Gathering
from tests.support.party import client_of, words
from tests.support.tournaments import Contest

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
async def family(table):
    return await db(Gathering)("ABC")


def path(family, query=""):
    return f"/ws/e/{family.event.code}/?key={opening.key_of(family.event)}{query}"


def called_to(html):
    return re.search(r'id="call"[^>]* data-room="(\w*)"', html)[1]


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


async def test_a_page_that_connects_as_its_round_ends_reaches_its_next_table(connect, monkeypatch):
    def in_a_break_that_is_due():
        contest = Contest(round_count=2)
        contest.play()
        contest.type_all()
        contest.let_break_pass()
        return contest, contest.table().room, contest.entrant(contest.table().first_id).player

    def find_as_another_page_begins_the_round(code, find=rooms.find):
        room = find(code)
        rounds.advance(contest.id)
        return room

    contest, old, player = await db(in_a_break_that_is_due)()
    monkeypatch.setattr(rooms, "find", find_as_another_page_begins_the_round)

    socket = await connect(player, path=f"/ws/t/{old.code}/")

    assert await socket.closing_code() == clients.CLOSE_AND_RELOAD
    reloaded = await db(socket.client.get)(old.get_absolute_url(), follow=True)
    new = await db(lambda: contest.snapshot.places[player.pk].room_code)()
    assert reloaded.request["PATH_INFO"] == f"/t/{new}/" != old.get_absolute_url()


async def test_a_tables_page_loads_with_the_seat_that_a_call_is_compared_with(family, connect):
    watched, other = [await db(lambda who=who: family.open(who).start())() for who in "AB"]
    await db(family.queue)("C")

    def load(who):
        watch = f"{watched.room.get_absolute_url()}?watch"
        return called_to(client_of(family.people[who]).get(watch).content.decode())

    loaded = [await db(load)(who) for who in "ABC"]
    await db(other.seat_0_pays_seat_1)()
    socket = await connect(family.people["C"], path=f"/ws/t/{watched.room.code}/")

    assert loaded == [watched.room.code, other.room.code, ""]
    assert called_to(await socket.until('id="call"')) == other.room.code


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


async def test_an_event_that_changes_as_its_last_socket_leaves_is_not_read_again(family):
    shown = asyncio.Queue()
    tv = pages.Subscriber(Viewer(None, "en", Page.TV), shown.put)
    with pages.subscribed(EventSubject(family.event.pk), tv) as live:
        await shown.get()
        await asyncio.sleep(2 * pages.REST_SECONDS)
        live.on_change()

    _, still_running = await asyncio.wait(live._tasks, timeout=10)
    assert not still_running
