"""From hand to hand in a game that is played as a match, and the demo."""

import time
from importlib import import_module

import pytest
from django.apps import apps
from django.db import connection
from django.urls import reverse

from accounts.models import Entry
from games.core.text import Stale
from games.registry import GAMES
from lobby import rooms, signals, stored_hands
from lobby.models import Lease, Match
from lobby.refusals import Why
from lobby.table import dealing, host, presence, seats, transactions
from lobby.table.timers import Kind
from tests.support import guandan_deals
from tests.support.party import client_of, faces, guest, words
from tests.support.refusals import refused
from tests.support.short_matches import WINNING, double_win


def test_the_next_hand_does_not_sweep_away_an_unread_result(party):
    table = double_win(party)
    table.do(0, dealing.mark_ready, 1)
    assert "2 → 5" in words(table.page(1)["settlement"])
    table.elapse(Kind.DEAL)
    assert table.view(1).level == "5"
    assert "Hand 1 is over" in table.page(1)["notice"]
    result = client_of(table.player(1)).get(f"/t/{table.room.code}/results/?hand=1")
    assert "P0 and Bot Cat win the hand" in words(result.text)


def test_a_lone_players_result_waits_for_them(party):
    assert double_win(party, (0,)).snapshot.scheduled == ()


def test_a_won_match_reaches_the_profile_and_the_next_starts_afresh(party):
    table = double_win(party, level0="A", level1="9", owner=0, order=[2, 0])
    settlement = table.page(0)["settlement"]
    assert "win the match" in settlement
    assert "confetti" in settlement
    stored_hands.verify_stored(table.hand)
    for seat, won in [(0, 1), (1, 0)]:
        profile = words(client_of(table.player(seat)).get(reverse("profile")).text)
        assert f"Matches finished 1 Matches won {won}" in profile
    table.do(0, dealing.start, 1)
    assert (table.view(0).standing.levels, table.balances) == (("2", "2"), [0] * 4)


def test_where_results_are_not_shown_the_action_bar_goes_on(party):
    page = double_win(party, rules={"show_score": False}).page(0)
    assert "data-quiet" in page["status"]
    assert 'value="ready 1"' in page["aside"]


@pytest.fixture
def heard():
    """Collect what the end-of-hand and end-of-match signals report, as the database has it."""
    reports = []

    def note(sender, signal, **row):
        stored = sender.objects.get(pk=row[sender.__name__.lower()].pk)
        is_committed = bool(stored.ended_at) and not connection.in_atomic_block
        reports.append((sender.__name__, stored.number, is_committed))

    for signal in (signals.hand_ended, signals.match_ended):
        signal.connect(note)
    yield reports
    for signal in (signals.hand_ended, signals.match_ended):
        signal.disconnect(note)


def test_a_match_holds_its_hands_until_it_is_won(party):
    table = double_win(party)
    table.do(0, dealing.start, 1)
    [match] = Match.objects.all()
    assert (match.hands.count(), match.ended_at, match.champions) == (2, None, None)


def test_a_won_match_has_its_champions_and_the_next_deal_begins_another(party):
    table = double_win(party, **WINNING)
    table.do(0, dealing.start, 1)
    first, second = table.room.matches.order_by("number")
    assert (first.champions, bool(first.ended_at), first.hands.get().number) == ([0, 2], True, 1)
    assert (second.number, second.ended_at, second.hands.get().number) == (2, None, 2)


@pytest.mark.django_db(transaction=True)
def test_the_signals_follow_the_commit_the_hands_first(party, heard):
    table = double_win(party, **WINNING)
    assert heard == [("Hand", 1, True), ("Match", 1, True)]
    table.do(0, dealing.start, 1)
    transactions.change(table.room.pk, seats.close)
    assert heard[2:] == [("Hand", 2, True), ("Match", 2, True)]
    assert table.room.matches.get(number=2).champions is None


@pytest.mark.django_db(transaction=True)
def test_a_change_that_is_rolled_back_sends_no_signal(party, heard):
    def close_then_refuse(table):
        seats.close(table)
        raise Stale

    table = party()
    with pytest.raises(Stale):
        transactions.change(table.room.pk, close_then_refuse)
    table.do(0, host.pause, True)
    assert (heard, Match.objects.get().ended_at) == ([], None)


def test_a_receiver_may_change_the_room_and_its_failure_loses_nothing(party, caplog):
    def pause_then_fail(hand, **kwargs):
        transactions.change(hand.room_id, host.pause, hand.owners[0]["player"], True)
        raise RuntimeError

    signals.hand_ended.connect(pause_then_fail)
    try:
        table = double_win(party)
    finally:
        signals.hand_ended.disconnect(pause_then_fail)
    assert (table.public.paused, table.balances[0] > 0) == (True, True)
    assert "pause_then_fail" in caplog.text


def test_the_migration_groups_stored_hands_as_play_does(party):
    def matches():
        rows = Match.objects.order_by("room", "number")
        return [
            (m.room_id, m.number, m.game, m.champions, bool(m.ended_at), set(m.hands.all()))
            for m in rows
        ]

    won, going_on, closed = double_win(party, **WINNING), double_win(party), party()
    party(start=False)
    for table in (won, going_on):
        table.do(0, dealing.start, 1)
    transactions.change(closed.room.pk, seats.close)
    played = matches()
    migration = import_module("lobby.migrations.0009_group_hands_into_matches")
    migration.ungroup_hands(apps, None)
    migration.group_hands(apps, None)
    assert matches() == played
    assert len(played) == 4


def demo(party, viewer):
    table = party((0,), start=False)
    table.game, table.room = GAMES["guandan"], rooms.open_demo(viewer, GAMES["guandan"])
    return table


def test_a_demo_plays_a_whole_match_while_it_is_watched_and_then_stops(party):
    viewer = guest()
    table = demo(party, viewer)
    assert table.snapshot.scheduled == ()
    table.connect(viewer)
    assert faces(table.page(viewer)["hand"]) == list(table.view(0).hand)
    table.restack(
        **guandan_deals.deal({0: " ".join(guandan_deals.THREE_PLAYS)}, level0="K", level1="K")
    )
    while table.run() or table.scheduled(Kind.DEAL):
        table.elapse(Kind.DEAL)
    assert table.hand.result["match_over"]
    assert table.hand.number > 1
    assert not Entry.objects.exclude(player=None).exists()


def test_a_demo_has_no_seat_pauses_for_its_host_and_replaces_the_last(party):
    viewer = guest()
    first, table = demo(party, viewer), demo(party, viewer)
    assert first.public.closed
    table.connect(viewer)
    for change in (seats.sit, seats.request_seat):
        with refused(Why.DEMO):
            table.do(viewer, change, 1)
    table.do(viewer, host.pause, True)
    assert table.snapshot.scheduled == ()
    table.do(viewer, host.pause, False)
    table.drop(viewer)
    assert table.snapshot.scheduled == ()
    assert presence.rooms_to_reconcile([table.room.pk]) == set()
    Lease.objects.create(room=table.room, player=viewer, renewed_at=time.time())
    assert presence.rooms_to_reconcile([table.room.pk]) == {table.room.pk}
    assert not rooms.listed().filter(pk=table.room.pk).exists()
