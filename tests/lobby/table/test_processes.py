"""A room that several processes serve."""

import time

import pytest

from lobby import processes
from lobby.models import Lease, Move
from lobby.table import presence, transactions
from lobby.table.store import cache
from lobby.table.timers import Kind
from tests.support.hongkong_deals import stacked


@pytest.fixture
def living(monkeypatch):
    names = {"a": "", "b": ""}
    monkeypatch.setattr(processes, "running", lambda: names)
    return names


@pytest.fixture
def table(party, living, monkeypatch):
    table = party((0, 1), stacked({}), online=False)
    for seat, name in enumerate(living):
        monkeypatch.setattr(processes, "name", name)
        table.connect(seat)
    return table


def online(table):
    return [seat.online for seat in table.public.people]


def test_a_new_process_counts_the_leases_of_those_that_live(table, monkeypatch):
    deadline = table.scheduled(Kind.TIMEOUT)
    monkeypatch.setattr(presence, "started_at", time.time())
    table.connect(1)
    assert (online(table), table.scheduled(Kind.TIMEOUT)) == ([True, True], deadline)


def test_nobody_is_timed_out_because_their_process_died(table, living):
    [before] = table.scheduled(Kind.TIMEOUT)
    del living["a"]
    table.elapse(Kind.TIMEOUT)
    assert not Move.objects.exists()
    assert online(table) == [False, True]
    assert table.scheduled(Kind.TIMEOUT)[0].at > before.at
    table.elapse(Kind.TIMEOUT)
    assert Move.objects.get().by == Move.By.TIMEOUT


def test_a_process_that_was_taken_for_dead_takes_its_leases_back(table, living):
    del living["b"]
    transactions.change(table.room.pk, presence.reconcile)
    living["b"] = ""
    assert online(table) == [True, False]
    presence.renew_leases(Lease.objects.filter(player=table.player(1)).values_list("pk", flat=True))
    assert presence.rooms_to_reconcile([table.room.pk]) == {table.room.pk}
    transactions.change(table.room.pk, presence.reconcile)
    assert online(table) == [True, True]


def test_a_process_that_is_behind_applies_only_the_moves_that_it_missed(table, monkeypatch):
    table.act(0, "discard 1z")
    behind = cache._tables.pop(table.room.pk)
    table.run()
    latest, missed = table.snapshot, Move.objects.count() - 1
    cache.clear()
    cache._tables[table.room.pk] = behind
    applied, apply = [], table.game.apply
    monkeypatch.setattr(table.game, "apply", lambda *move: applied.append(move) or apply(*move))
    assert table.snapshot == latest
    assert len(applied) == missed > 0


def test_a_version_that_was_announced_is_read_once(table, django_assert_num_queries):
    latest = table.snapshot
    cache.clear()
    assert transactions.read(table.room.pk, latest.version) == latest
    with django_assert_num_queries(0):
        assert transactions.read(table.room.pk, latest.version) == latest
    assert transactions.read(table.room.pk, latest.version + 9) == latest
