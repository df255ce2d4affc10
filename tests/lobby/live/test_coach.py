import html
import re
from dataclasses import replace
from functools import partial
from random import Random

import pytest
from channels.db import database_sync_to_async as db

from games.ai import jobs
from games.registry import GAMES
from lobby import rooms, workers
from lobby.table import dealing, host, seats
from lobby.table.social import spectators
from lobby.table.store import cache
from lobby.table.timers import Kind
from tests.support import guandan_deals
from tests.support.coached_tables import coached, heard
from tests.support.hongkong_deals import stacked
from tests.support.party import Party, guest, words

pytestmark = pytest.mark.django_db(transaction=True)


async def test_each_viewer_hears_of_their_own_hand_alone_and_only_what_is_new():
    table, snapshot = await db(coached)()
    [leader] = await heard(table.player(0), snapshot, replace(snapshot, version=99))
    [other] = await heard(table.player(1), snapshot)
    [watcher] = await heard(await db(guest)(), snapshot)
    assert "joker bomb" in leader
    assert "The opponent on your left leads" in other
    assert 'class="face' not in other + watcher
    assert "Follow a bot" in watcher


async def test_a_coach_that_is_switched_off_takes_its_advice_away():
    table, before = await db(coached)()
    await db(table.do)(0, host.set_coach, False)
    on, off = await heard(table.player(0), before, await db(lambda: table.snapshot)())
    assert ("data-picks" in on, "data-picks" in off) == (True, False)


async def test_a_coach_that_fails_is_logged_and_says_nothing(caplog):
    _, snapshot = await db(coached)()
    assert (
        await workers.run(
            partial(jobs.coaching, snapshot.game.id, snapshot.public.view), workers.Priority.COACH
        )
        is None
    )
    assert "failed" in caplog.text


@pytest.mark.parametrize("game_id", [id for id, game in GAMES.items() if game.traits.coach])
async def test_someone_who_watches_a_bot_is_told_why_it_played_so_even_after_a_restart(
    monkeypatch, game_id
):
    monkeypatch.setattr(dealing, "SystemRandom", lambda: Random(1))

    def watched():
        table, watcher = Party(game=game_id, coach=False, levels=["beginner"] * 8), guest()
        table.connect(watcher)
        table.do(watcher, spectators.watch_seat, 1)
        while table.run() or not table.snapshot.private[1].last_bot_decision:
            table.act(0, table.view(0).prompt.default)
        cache.clear()
        return table, watcher, table.snapshot

    table, watcher, snapshot = await db(watched)()
    chose = snapshot.private[1].last_bot_decision
    advice = table.game.advise(chose.view, "beginner")[0]
    assert advice.action == chose.action
    [told], [seated] = await heard(watcher, snapshot), await heard(table.player(0), snapshot)
    assert str(advice.reasons[0])[1:20] in html.unescape(told)
    assert "Its last move" not in seated


async def test_a_person_hears_a_verdict_on_their_own_move_and_none_on_their_autopilots():
    def snapshots():
        table = Party((0,), stacked({}))
        table.act(0, "discard 9m")
        own = table.snapshot
        table.run()
        table.do(0, seats.set_autopilot, True)
        table.elapse(Kind.BOT, 0)
        return table.player(0), own, table.snapshot

    own, automatic = await heard(*await db(snapshots)())
    assert "You chose to discard the Nine of Characters" in words(own)
    assert "You chose" not in automatic


async def test_guandans_verdict_is_not_on_a_move_that_a_bot_made_for_the_player():
    def snapshot():
        table, _ = coached()
        table.do(0, seats.set_autopilot, True)
        table.elapse(Kind.BOT, 0)
        table.do(0, seats.set_autopilot, False)
        return table.player(0), table.snapshot

    [told] = await heard(*await db(snapshot)())
    assert ('class="overview"' in told, 'class="comparison' in told) == (True, False)


def test_whoever_takes_a_seat_is_judged_on_their_own_moves_alone_even_after_a_restart():
    table, newcomer = Party((0, 1), stacked({}), coach=True), guest()
    table.act(0, "discard 9m")
    assert table.snapshot.private[0].last_decision
    table.do(0, seats.leave)
    table.do(newcomer, seats.sit, 0)
    cache.clear()
    assert table.snapshot.shown_to(newcomer.pk).last_decision is None
    table.connect(newcomer)
    for player, seat in ((1, 1), (newcomer, 0)):
        while table.run() or table.view(seat).turn != seat or table.view(seat).claiming:
            table.elapse(Kind.TIMEOUT)
        table.act(player, table.view(seat).prompt.default)
    assert table.snapshot.shown_to(newcomer.pk).last_decision


async def test_a_demo_labels_the_move_before_and_shows_it_only_between_turns():
    def snapshots():
        table = Party(game="guandan", start=False)
        table.room = rooms.open_demo(table.player(0), table.game)
        table.restack(**guandan_deals.deal({}))
        table.connect(0)
        table.elapse(Kind.TIMER)
        table.elapse(Kind.BOT, 0)
        between = table.snapshot
        for seat in (1, 2, 3):
            table.elapse(Kind.BOT, seat)
        return table.player(0), between, table.snapshot

    between, in_turn = await heard(*await db(snapshots)())
    assert re.search(r"Its last move: \w", words(between))
    assert between.count('class="comparison') == 1
    assert ("data-picks" in in_turn, 'class="comparison' in in_turn) == (True, False)
