"""Each player's choice of when the coach speaks."""

import re
from random import Random

import pytest
from channels.db import database_sync_to_async as db

from accounts.models import Player
from games.registry import GAMES
from lobby import rooms, workers
from lobby.privacy import export
from lobby.refusals import Why
from lobby.table import coach_timing, dealing, host, seats, transactions
from lobby.table.store import cache
from tests.support.coached_tables import coached, heard
from tests.support.hongkong_deals import PUNGS_5M, discarding_5m
from tests.support.party import Party, client_of, guest, words
from tests.support.refusals import refused

COACHED = [game.id for game in GAMES.values() if game.traits.coach]
with_commits = pytest.mark.django_db(transaction=True)


def timings(table):
    return [seat.coach_timing for seat in table.public.seats]


def marks(html):
    return re.findall(r'class="mark coached[^>]*>(\w)', html)


@pytest.fixture
def jobs_run(monkeypatch):
    """Run the coach's jobs in this process, and return the list of their names."""
    names = []

    async def run(job, priority):
        names.append(job.func.__name__)
        return job()

    monkeypatch.setattr(workers, "run", run)
    return names


@pytest.mark.parametrize("game_id", COACHED)
def test_everyone_sees_each_choice_at_its_seat_while_the_host_allows_the_coach(party, game_id):
    table = party((0, 1, 2), game=game_id, coach=True)
    table.do(1, coach_timing.choose, "after")
    table.do(2, coach_timing.choose, "never")
    assert timings(table)[:4] == ["before", "after", "never", "never"]
    assert marks(table.page(guest())["seats"]) == ["C", "V"]
    assert 'coach_timing after" aria-pressed="true"' in table.page(1)["controls"]

    table.do(0, host.set_coach, None)
    table.do(2, coach_timing.choose, "before")
    assert set(timings(table)) == {"never"}
    assert marks(table.page(0)["seats"]) == []
    assert "coach_timing" not in table.page(1)["controls"]


@with_commits
def test_the_choice_follows_the_player_to_open_tables_new_ones_and_their_export():
    table = Party(start=False)
    player = table.player(0)
    earlier = rooms.quick_play(player, GAMES["guandan"])
    table.do(0, coach_timing.choose, "after")
    later = rooms.open_room(player, table.game, table.game.rules())
    for room in (earlier, later):
        assert transactions.read(room.pk).coach_timing_for(player.pk) == "after"
    cache.clear()
    assert timings(table)[0] == "after"
    player.refresh_from_db()
    assert export.player_data(player, str)["account"]["coach_timing"] == "after"
    admin = client_of(Player.objects.create_superuser("root"))
    assert "Only after it" in admin.get(f"/admin/accounts/player/{player.pk}/change/").text


def test_a_choice_leaves_the_seat_with_its_player(party):
    table = party((0, 1), coach=True, start=False)
    table.do(1, coach_timing.choose, "after")
    table.do(1, seats.sit, 3)
    table.do(guest(), seats.sit, 1)
    assert timings(table) == ["before", "before", "never", "after"]


@pytest.mark.parametrize(("game_id", "timing"), [("hongkong", "soon"), ("tractor_free", "after")])
def test_an_unknown_choice_or_a_game_without_a_coach_is_refused(party, game_id, timing):
    table = party(game=game_id, start=False)
    with refused(Why.MALFORMED):
        table.do(0, coach_timing.choose, timing)
    assert Player.objects.get().coach_timing == "before"


@with_commits
@pytest.mark.parametrize("game_id", COACHED)
async def test_only_after_gives_the_verdict_and_never_asks_for_advice(
    monkeypatch, jobs_run, game_id
):
    monkeypatch.setattr(dealing, "SystemRandom", lambda: Random(1))

    def around_a_real_choice():
        table = Party(game=game_id, levels=["beginner"] * 8)
        table.do(0, coach_timing.choose, "after")
        verdict = None
        while not verdict:
            table.run()
            before, view = table.snapshot, table.view(0)
            action = table.game.baseline(view) or view.prompt.default
            verdict = table.game.assess(view, action)
            table.act(0, action)
        return table.player(0), before, table.snapshot, verdict

    player, before, after, verdict = await db(around_a_real_choice)()
    waiting, judged = await heard(player, before, after)
    assert "Make your move" in waiting
    assert str(verdict.text)[1:12] in words(judged)
    assert not re.search('data-picks|data-advising|class="plan"', waiting + judged)
    assert set(jobs_run) == {"verdict"}


@with_commits
async def test_only_after_keeps_back_the_reasons_for_a_claim_since_a_discard_follows(jobs_run):
    def claimed():
        table = Party((0, 1), discarding_5m(seat1=PUNGS_5M), coach=True)
        table.act(0, "discard 5m")
        table.act(1, table.view(1).prompt.actions[0])
        advised = table.snapshot
        table.do(1, coach_timing.choose, "after")
        unresolved = table.snapshot
        table.run()
        return table.player(1), advised, unresolved, table.snapshot

    advised, *judged = await heard(*await db(claimed)())
    reasons = re.compile(r'class="comparison.*?</b>\s*<span>(.*?)</span>', re.DOTALL)
    assert reasons.search(advised)[1]
    assert {reasons.search(each)[1] for each in judged} == {""}


@with_commits
async def test_a_player_who_turns_their_coach_off_loses_its_advice_and_nobody_else_does(jobs_run):
    table, on = await db(coached)()
    await db(table.do)(0, coach_timing.choose, "never")
    off = await db(lambda: table.snapshot)()
    advised, silent = await heard(table.player(0), on, off)
    assert jobs_run == ["coaching"]
    assert ("data-picks" in advised, "data-picks" in silent) == (True, False)
    assert ("data-on" in advised, "data-on" in silent) == (True, False)
    assert 'coach_timing never" aria-pressed="true"' in silent
    assert "leads" in (await heard(table.player(1), off))[0]
