"""Deadlines, absence, sleep and restarts."""

import time
from datetime import timedelta

import pytest
from django.db.models import F

from games.core.text import Stale
from lobby.models import Lease, Line, Move
from lobby.refusals import Why
from lobby.table import host, presence, seats, timers, transactions
from lobby.table.social import chat
from lobby.table.store import cache
from lobby.table.timers import Kind
from tests.support.hongkong_deals import PUNGS_5M, WINS_ON_5M, discarding_5m, stacked
from tests.support.party import guest, words
from tests.support.refusals import refused


@pytest.fixture(autouse=True)
def later(monkeypatch):
    """Freeze the clock, which then moves only when the test calls `later(seconds)`."""
    now = [float(int(time.time()) + 1)]
    monkeypatch.setattr(time, "time", lambda: now[0])

    def advance(seconds):
        now[0] += seconds

    return advance


def left(table, kind, seat=...):
    return [scheduled.at - time.time() for scheduled in table.scheduled(kind, seat)]


def to_next_turn_of(table, seat):
    while table.run() or not (table.view(seat).prompt and table.view(seat).prompt.select):
        asked = next(n for n in table.players if table.view(n).prompt)
        if asked == seat:
            table.elapse(Kind.TIMEOUT, seat)
        else:
            table.act(asked, table.view(asked).prompt.default)


def test_a_turn_has_sixty_seconds_in_company_and_no_limit_alone(party):
    table = party((0,))
    assert left(table, Kind.TIMEOUT) == []
    table.do(guest(), seats.sit)
    assert left(table, Kind.TIMEOUT) == [60]


def test_the_host_sets_or_removes_the_times(party):
    table = party((0, 2), discarding_5m(seat2=PUNGS_5M))
    table.do(0, host.set_turn_time, 15)
    assert left(table, Kind.TIMEOUT) == [15]
    table.act(0, "discard 5m")
    assert left(table, Kind.TIMEOUT, 2) == [30]
    table.do(0, host.set_claim_time, 0)
    assert left(table, Kind.TIMEOUT) == []


def test_a_connected_player_who_does_nothing_twice_goes_on_autopilot(party):
    table = party((0, 1), stacked({}), rules={"min_fan": 13})
    table.elapse(Kind.TIMEOUT, 0)
    assert table.public.view.sides[0].discards == ("9m",)
    assert not table.seat(0).autopilot
    assert "Played for you" in table.page(0)["notice"]
    to_next_turn_of(table, 0)
    table.elapse(Kind.TIMEOUT, 0)
    assert table.page(0)["notice"].count("<img") == 2
    assert "Time ran out twice" in table.page(0)["aside"]
    table.do(0, seats.set_autopilot, False)
    assert (table.seat(0).autopilot, table.seat(0).timeouts) == ("", 0)


def test_a_move_between_two_timeouts_keeps_autopilot_off(party):
    table = party((0, 1), stacked({}), rules={"min_fan": 13})
    table.elapse(Kind.TIMEOUT, 0)
    to_next_turn_of(table, 0)
    table.act(0, table.view(0).prompt.default)
    to_next_turn_of(table, 0)
    table.elapse(Kind.TIMEOUT, 0)
    assert not table.seat(0).autopilot


def test_an_unanswered_claim_passes_without_a_mark(party):
    table = party((0, 2), discarding_5m(seat2=PUNGS_5M))
    table.act(0, "discard 5m")
    table.run()
    table.elapse(Kind.TIMEOUT, 2)
    assert (table.public.view.turn, table.seat(2).timeouts) == (1, 0)


def test_neither_a_reload_nor_autopilot_buys_more_time(party, later):
    table = party((0, 1))
    later(10)
    table.drop(0)
    table.connect(0)
    table.do(0, seats.set_autopilot, True)
    table.do(0, seats.set_autopilot, False)
    assert left(table, Kind.TIMEOUT) == [50]


def test_a_scheduled_action_is_run_once_however_many_processes_try(party):
    table = party((0,), stacked({}))
    table.act(0, "discard 9m")
    [beat] = table.scheduled(Kind.TIMER)
    transactions.change(table.room.pk, timers.run, beat)
    with pytest.raises(Stale):
        transactions.change(table.room.pk, timers.run, beat)


@pytest.mark.parametrize("action", [None, "discard 8f"])
def test_a_bot_with_no_legal_move_plays_the_default(party, action):
    table = party((0,), stacked({}))
    table.do(0, seats.set_autopilot, True)
    transactions.change(table.room.pk, timers.run, table.scheduled(Kind.BOT)[0], action)
    assert Move.objects.get().action == "discard 9m"


def test_returning_within_the_grace_is_seamless(party):
    table = party((0, 1))
    table.drop(0)
    assert left(table, Kind.GRACE, 0) == [20]
    table.connect(0)
    assert table.scheduled(Kind.GRACE) == table.scheduled(Kind.BOT) == []


def test_the_grace_runs_from_when_the_player_was_last_heard(party):
    table = party((0, 1))
    Lease.objects.filter(player=table.players[1]).delete()
    transactions.change(table.room.pk, presence.reconcile, {table.players[1].pk: time.time() - 12})
    assert left(table, Kind.GRACE, 1) == [8]


def test_after_the_grace_a_bot_stands_in_until_one_tap(party):
    table = party((0, 1), stacked({}))
    table.drop(0)
    table.elapse(Kind.GRACE)
    table.elapse(Kind.BOT, 0)
    table.connect(0)
    page = table.page(0)
    assert "A bot stood in while you were away" in page["aside"]
    assert f"tiles/{table.public.view.last.tile}.svg" in page["notice"]
    table.do(0, seats.set_autopilot, False)
    assert words(table.page(0)["notice"]) == ""


def test_a_second_tab_keeps_the_seat_present(party):
    table = party((0, 1))
    presence.release_lease(table.connect(0))
    transactions.change(table.room.pk, presence.reconcile)
    assert table.seat(0).online


def test_hosting_passes_on_from_a_host_who_paused_and_dropped(party):
    table = party((0, 2))
    table.do(0, host.pause, True)
    table.drop(0)
    table.elapse(Kind.GRACE)
    table.do(2, host.pause, False)
    assert [seat.is_host for seat in table.public.seats] == [False, False, True, False]


def test_a_room_sleeps_with_nobody_seated_present_and_wakes_afresh(party, later):
    table = party((0, 1))
    table.connect(guest("Watcher"))
    later(5)
    table.drop(1)
    table.drop(0)
    assert table.snapshot.scheduled == ()
    later(3600)
    table.connect(0)
    assert (left(table, Kind.TIMEOUT), left(table, Kind.GRACE, 1)) == ([60], [20])


def test_a_claim_window_stays_open_across_a_restart_however_short(party, later, monkeypatch):
    table = party((0, 2), discarding_5m(seat2=PUNGS_5M))
    table.act(0, "discard 5m")
    table.run()
    prompt = table.public.prompt_id
    later(2)
    cache.clear()
    monkeypatch.setattr(presence, "started_at", time.time())
    table.connect(2)
    assert (left(table, Kind.TIMEOUT, 2), left(table, Kind.GRACE, 0)) == ([30], [20])
    table.act(2, "pung", prompt)
    assert table.public.view.turn == 2


def test_nobody_is_timed_out_by_a_server_that_was_itself_gone(party, later):
    table = party((0, 1))
    later(300)
    table.elapse(Kind.TIMEOUT)
    assert not Move.objects.exists()
    assert left(table, Kind.TIMEOUT) == [60]


def test_the_lease_of_a_dead_process_runs_out(party, later):
    table = party((0, 1))
    later(presence.LEASE_SECONDS + 1)
    presence.renew_leases([Lease.objects.get(player=table.players[0]).pk])
    assert presence.rooms_to_reconcile([table.room.pk]) == {table.room.pk}
    transactions.change(table.room.pk, presence.reconcile)
    assert [table.seat(n).online for n in (0, 1)] == [True, False]
    assert presence.rooms_to_reconcile([table.room.pk]) == set()


def test_a_player_holds_ten_sockets_in_all(party):
    table, other = party((0,)), party((0,))
    for _ in range(9):
        table.connect(0)
    with refused(Why.TOO_MANY_SOCKETS):
        other.connect(table.players[0])


def test_one_person_among_bots_has_all_the_time_for_a_claim(party):
    table = party((0, 1), discarding_5m(seat1=WINS_ON_5M))
    table.act(0, "discard 5m")
    assert left(table, Kind.TIMEOUT, 1) == [30]
    table.do(0, seats.leave)
    table.run()
    assert "win" in table.view(1).prompt.actions
    assert left(table, Kind.TIMEOUT) == []


@pytest.mark.parametrize(("hand", "is_told"), [(WINS_ON_5M, True), (PUNGS_5M, False)])
def test_a_lapsed_win_is_told_to_its_player_alone_until_they_move(party, hand, is_told):
    table = party((0, 1), discarding_5m(seat1=hand))
    table.act(0, "discard 5m")
    table.run()
    table.elapse(Kind.TIMEOUT, 1)
    cache.clear()
    assert ("You could have won" in table.page(1)["notice"]) == is_told
    assert words(table.page(0)["notice"]) == ""
    table.act(1, table.view(1).prompt.default)
    assert "You could have won" not in table.page(1)["notice"]


@pytest.mark.parametrize(("is_back", "autopilot"), [(True, ""), (False, "away")])
def test_no_bot_stands_in_for_someone_who_was_away_only_during_a_pause(party, is_back, autopilot):
    table = party((0, 1))
    table.do(0, host.pause, True)
    table.drop(1)
    table.elapse(Kind.GRACE)
    if is_back:
        table.connect(1)
    table.do(0, host.pause, False)
    assert table.seat(1).autopilot == autopilot


def test_no_wait_grows_when_the_clock_is_set_back(party, later):
    table = party((0, 1))
    table.do(1, chat.nudge, 0)
    later(-3600)
    Line.objects.update(said_at=F("said_at") + timedelta(hours=1))
    cache.clear()
    table.do(1, chat.nudge, 0)
    assert left(table, Kind.TIMEOUT) == [60]


def test_a_clock_set_days_forward_takes_nobodys_lease(party, later, monkeypatch):
    monkeypatch.setattr(presence.processes, "name", "this")
    monkeypatch.setattr(presence.processes, "running", lambda: {"this": ""})
    table = party((0, 1))
    leases = list(Lease.objects.values_list("pk", flat=True))
    later(3 * 24 * 3600)
    table.connect(guest())
    presence.renew_leases(leases)
    transactions.change(table.room.pk, presence.reconcile)
    assert [table.seat(n).online for n in (0, 1)] == [True, True]
