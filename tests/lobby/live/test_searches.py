"""A master and the coach at a table: the search if it is in time, and otherwise the expert."""

import re
import time
from concurrent.futures import Future
from dataclasses import replace

import pytest
from channels.db import database_sync_to_async as in_database

from games.core.coaching import Decision
from games.core.moves import Allowance
from games.mahjong.claims import BEAT_SECONDS
from lobby import searches
from lobby.live import bots, coach_jobs
from lobby.live.verdicts import Verdicts
from lobby.workers import Priority
from tests.support.coached_tables import coached, heard
from tests.support.guandan_leads import GAME, opening_lead, use_playouts

pytestmark = pytest.mark.django_db(transaction=True)

VIEW = opening_lead()
EXPERTS, MASTERS = (option.action for option in GAME.advise(VIEW, "expert")[:2])


class SearchWorkers:
    """This stands in for the processes. It answers at once, or with `is_behind` never."""

    workers = [None]

    def __init__(self):
        self.is_behind, self.waiting = False, []

    def submit(self, function, priority):
        future = Future()
        if self.is_behind:
            self.waiting.append(future)
        elif function.func.__name__ == "warm_up":
            future.set_result(None)
        else:
            future.set_result(function())
        return future

    def queued(self, priority):
        return sum(not future.cancelled() for future in self.waiting)


@pytest.fixture
def service(monkeypatch, settings):
    settings.SEARCH_WORKERS, fake = 1, SearchWorkers()
    use_playouts(monkeypatch, "favouring_the_runner_up")
    monkeypatch.setattr(searches, "service", lambda: fake)
    monkeypatch.setattr(bots, "SEARCH_SECONDS", 0.05)
    monkeypatch.setattr(coach_jobs, "SEARCH_SECONDS", 0.05)
    searches._warm_up.cache_clear()
    yield fake
    searches._warm_up.cache_clear()


async def at_the_lead():
    """Return seat 0's player, and a snapshot in which that seat leads and its bot is a master."""
    table, snapshot = await in_database(coached)()
    first, *others = snapshot.public.seats
    public = replace(snapshot.public, seats=(replace(first, level="master"), *others))
    private = {**snapshot.private, 0: replace(snapshot.private[0], view=VIEW)}
    return table.players[0], replace(snapshot, public=public, private=private)


def first_options(fragments):
    return [re.search(r'data-advises="([^"]*)"', html)[1] for html in fragments]


async def test_a_master_plays_the_move_of_its_search(service):
    _, snapshot = await at_the_lead()
    assert await bots.choose(snapshot, 0, time.monotonic()) == MASTERS


async def test_when_the_workers_are_behind_it_plays_the_experts_and_drops_its_job(service):
    _, snapshot = await at_the_lead()
    bots.prepare(snapshot)
    service.is_behind = True

    assert await bots.choose(snapshot, 0, time.monotonic()) == EXPERTS
    assert [future.cancelled() for future in service.waiting] == [True]


async def test_nothing_is_searched_while_the_playouts_are_being_compiled(service):
    _, snapshot = await at_the_lead()
    service.is_behind = True

    assert await bots.choose(snapshot, 0, time.monotonic() + 60) == EXPERTS
    assert len(service.waiting) == 1


async def test_no_search_joins_a_full_queue(service):
    _, snapshot = await at_the_lead()
    bots.prepare(snapshot)
    service.waiting = [Future() for _ in range(searches.MAX_QUEUED[Priority.BOT])]

    assert await bots.choose(snapshot, 0, time.monotonic() + 60) == EXPERTS


async def test_in_a_hall_without_search_workers_a_master_plays_as_the_expert(service, settings):
    settings.SEARCH_WORKERS = 0
    _, snapshot = await at_the_lead()
    assert await bots.choose(snapshot, 0, time.monotonic()) == EXPERTS


@pytest.mark.parametrize("pace", [0.2, 1, 3])
def test_a_search_for_a_claim_ends_within_the_pause_that_hides_it(settings, pace):
    settings.PACE, claim = pace, replace(VIEW.prompt, allowance=Allowance.CLAIM)
    assert bots._search_seconds(claim, time.monotonic() + 60) < BEAT_SECONDS * pace


async def test_the_coach_gives_the_experts_advice_at_once_and_then_the_masters(service):
    player, snapshot = await at_the_lead()
    assert first_options(await heard(player, snapshot)) == [EXPERTS, MASTERS]


async def test_the_experts_advice_stands_when_the_search_is_late(service):
    player, snapshot = await at_the_lead()
    bots.prepare(snapshot)
    service.is_behind = True
    assert first_options(await heard(player, snapshot)) == [EXPERTS]


@pytest.mark.parametrize(("is_searched", "agrees"), [(False, True), (True, False)])
async def test_a_move_is_judged_by_the_coach_whose_advice_was_showing(service, is_searched, agrees):
    verdicts = Verdicts()
    verdicts.note_advice(VIEW, is_searched)
    assert (await verdicts.on(GAME, Decision(VIEW, EXPERTS))).agrees is agrees
