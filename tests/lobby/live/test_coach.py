from dataclasses import replace

import pytest
from channels.db import database_sync_to_async as db

from lobby.live import workers
from lobby.live.coach import Coach
from lobby.table import host
from lobby.table.clock import Kind
from tests import decks
from tests.party import Party, guest

pytestmark = pytest.mark.django_db(transaction=True)


def coached():
    table = Party((0, 1), game="guandan", coach=True)
    table.restack(**decks.deal({0: " ".join(decks.THREE_PLAYS)}))
    table.elapse(Kind.TIMER)
    return table, table.snapshot


async def heard(player, *snapshots):
    sent = []

    async def send(html):
        sent.append(html)

    coach = Coach(player.pk, "en", send)
    for snapshot in snapshots:
        coach.follow(snapshot)
        await coach.task
    return sent


async def test_each_viewer_hears_of_their_own_hand_alone_and_only_what_is_new():
    table, snapshot = await db(coached)()
    [leader] = await heard(table.player(0), snapshot, replace(snapshot, version=99))
    [other] = await heard(table.player(1), snapshot)
    [watcher] = await heard(await db(guest)(), snapshot)
    assert "joker bomb" in leader
    assert "The opponent on your left leads" in other
    assert 'class="face' not in other + watcher
    assert "only to those who have a seat" in watcher


async def test_a_coach_that_is_switched_off_takes_its_advice_away():
    table, before = await db(coached)()
    await db(table.do)(0, host.set_coach, False)
    on, off = await heard(table.player(0), before, await db(lambda: table.snapshot)())
    assert ("data-picks" in on, "data-picks" in off) == (True, False)


async def test_a_coach_that_fails_is_logged_and_says_nothing(caplog):
    _, snapshot = await db(coached)()
    assert await workers.consult(snapshot.game, snapshot.public.view) is None
    assert "failed" in caplog.text
