"""A match that is limited to some hands or minutes."""

from functools import partial

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from accounts.models import Entry
from games.core.text import Stale
from games.hand_files import Mismatch
from games.registry import GAMES
from lobby import signals, stored_hands
from lobby.models import Hand, Match, Room
from lobby.refusals import Why
from lobby.rendering.appends import AppendTracker
from lobby.table import dealing, free_table, host, seats, short_match, timers, transactions
from lobby.table.policies import CASUAL
from lobby.table.timers import Kind
from tests.support import guandan_deals
from tests.support.hongkong_deals import discarding_5m
from tests.support.party import client_of, guest, won_by_seat_1, words
from tests.support.refusals import refused
from tests.support.short_matches import (
    REFEREED,
    WINNING,
    Clock,
    assert_survives_a_restart,
    deal_next,
    double_win,
    give,
    play_out,
    seat_1_wins,
    total_of,
    verify_all,
)


@pytest.fixture
def clock(monkeypatch):
    return Clock(monkeypatch)


def seconds_left(table):
    return pytest.approx(transactions.change(table.room.pk, short_match.seconds_left), abs=10)


@pytest.mark.parametrize("game", REFEREED)
def test_a_match_ends_after_its_hands_and_the_next_starts_afresh(party, game):
    table = party((0, 1), game=game, match_hands=2)
    assert words(table.page(0)["limit"]) == "2 left"
    play_out(table)
    assert not table.public.match_is_over
    assert "Short match 1 to play" in words(table.page(0)["settlement"])
    deal_next(table)
    assert words(table.page(0)["limit"]) == "Last hand"
    play_out(table)

    champions, shown = Match.objects.get().champions, words(table.page(0)["settlement"])
    assert champions
    assert (table.hand.champions, table.hand.result["match_over"]) == (champions, False)
    assert ("you win the match" if 0 in champions else "won the match") in shown
    assert "New match" in shown
    for untrue in ("next hand", "deals next", "of 16", "become dealers", "to play"):
        assert untrue not in shown
    for seat in (0, 1):
        total = total_of(table, seat)
        assert (total["hands"], total["matches"], total["matches_won"]) == (2, 1, seat in champions)
    verify_all(table)
    assert_survives_a_restart(table)

    deal_next(table)
    assert table.balances == [table.game.traits.opening_score] * 4
    assert (table.public.standing, table.public.limit.hands_left) == (None, 2)
    assert table.hand.match.number == 2


@pytest.mark.parametrize("game", REFEREED)
def test_when_time_is_up_the_hand_in_play_is_finished(party, clock, game):
    table = party((0,), game=game, match_minutes=15)
    assert "data-clock" in table.page(0)["limit"]
    clock.advance(15 * 60)
    table.elapse(Kind.MATCH_CLOCK)
    assert (table.public.in_play, words(table.page(0)["limit"])) == (True, "Last hand")
    play_out(table)
    assert table.public.match_is_over
    deal_next(table)
    assert seconds_left(table) == 15 * 60


def test_transfers_count_and_a_tie_shares_the_title(party):
    table = party((0, 1), match_hands=1)
    give(table, 1, 2, 16)
    seat_1_wins(table)
    assert table.hand.champions == [1, 2]


def test_the_higher_level_beats_the_higher_score(party):
    table = party((0, 1), game="guandan", match_hands=1)
    standing = {"level0": "2", "level1": "9", "owner": 0, "order": [2, 0]}
    table.restack(**guandan_deals.one_play_from_a_double(**standing)[0])
    give(table, 1, 0, 50)
    play_out(table)
    assert table.balances[0] > 0
    assert table.hand.champions == [1, 3]


def test_where_each_hand_is_fresh_the_score_decides_and_no_next_hand_is_told(party, monkeypatch):
    monkeypatch.setattr(CASUAL, "deals_fresh_hands", True)
    table = party((0, 1), game="tractor", match_hands=2)
    play_out(table)
    assert "deals next" not in table.page(0)["settlement"]
    deal_next(table)
    table.restack(level0="2", level1="J", dealer=0)
    give(table, 1, 0, 50)
    play_out(table)
    assert table.hand.champions == [0, 2]


def test_a_natural_end_comes_first_and_is_counted_once(party):
    table = double_win(partial(party, match_hands=1), **WINNING)
    assert (table.hand.champions, Match.objects.get().champions) == (None, [0, 2])
    assert total_of(table, 0)["matches"] == 1


def test_time_that_runs_out_between_hands_ends_the_match_once(party, clock):
    table = won_by_seat_1(party, match_minutes=15)
    table.do(0, dealing.mark_ready, 1)
    tracker, heard = AppendTracker(table.player(0).pk, "en"), []
    tracker.since_last(table.snapshot, True)

    def note(match, **kwargs):
        heard.append(match.champions)

    signals.match_ended.connect(note)
    [due] = table.scheduled(Kind.MATCH_CLOCK)
    clock.advance(15 * 60)
    transactions.change(table.room.pk, timers.run, due)
    with pytest.raises(Stale):
        transactions.change(table.room.pk, timers.run, due)
    assert (heard, table.public.seats[0].ready) == ([[1]], False)
    assert "match_won" in tracker.since_last(table.snapshot, False)
    assert Entry.objects.filter(kind=Entry.Kind.MATCH).count() == 4
    verify_all(table)


def test_no_deal_starts_after_the_deadline(party, clock):
    table = won_by_seat_1(party, match_minutes=15)
    clock.advance(15 * 60)
    deal_next(table)
    assert (table.public.hand_number, table.public.match_is_over) == (1, True)


def test_transfers_and_changes_of_seat_since_the_last_hand_are_followed(party, clock):
    table = won_by_seat_1(party, match_minutes=15)
    table.do(0, seats.sit, 3)
    give(table, 1, 3, 100)
    clock.advance(15 * 60)
    table.elapse(Kind.MATCH_CLOCK)
    assert (table.hand.champions, total_of(table, 0)["matches_won"]) == ([0], 1)


def test_a_redealt_hand_does_not_count(party):
    table = party(match_hands=1)
    table.do(0, dealing.vote_redeal, 1, True)
    assert (table.public.in_play, table.public.limit.hands_left) == (True, 1)


def test_a_match_in_which_no_hand_counted_has_no_champion(party, clock):
    table = party(match_minutes=15)
    clock.advance(15 * 60)
    table.do(0, dealing.vote_redeal, 1, True)
    assert (table.public.match_is_over, Match.objects.get().champions) == (True, [])
    assert "The match is over" in table.page(0)["settlement"]
    assert not Entry.objects.exists()
    verify_all(table)


def test_the_clock_starts_at_the_deal_stops_in_a_pause_and_survives_an_outage(party, clock):
    table = party(start=False, match_minutes=15)
    clock.advance(3600)
    deal_next(table)
    clock.advance(300)
    table.do(0, host.pause, True)
    clock.advance(3600)
    assert_survives_a_restart(table)
    assert (seconds_left(table), table.scheduled(Kind.MATCH_CLOCK)) == (600, [])
    assert table.public.limit.stopped_at in table.page(0)["limit"]
    table.do(0, host.pause, False)
    clock.advance(100)
    transactions.change(table.room.pk, timers.reset_deadlines)
    assert seconds_left(table) == 500


@pytest.mark.parametrize(("elapsed", "left"), [(None, 1020), (300, 720), (2000, 120)])
def test_added_time_counts_from_what_is_left(party, clock, elapsed, left):
    table = party(start=elapsed is not None, match_minutes=15)
    clock.advance(elapsed or 0)
    transactions.change(table.room.pk, short_match.add_time, 120)
    if elapsed is None:
        clock.advance(3600)
        deal_next(table)
    assert (seconds_left(table), table.public.limit.is_last_hand) == (left, False)


def test_a_change_in_mid_match_counts_from_now(party, clock):
    table = won_by_seat_1(party, match_minutes=15)
    clock.advance(600)
    table.do(0, host.set_match_hands, 2)
    table.do(0, host.set_match_minutes, 30)
    assert (table.public.limit.hands_left, seconds_left(table)) == (2, 1800)
    assert "Hands in a match 2 Minutes in a match 30" in words(table.page(1)["rules"])
    table.do(0, host.set_match_hands, 0)
    table.do(0, host.set_match_minutes, 0)
    assert (table.public.limit, table.scheduled(Kind.MATCH_CLOCK)) == (None, [])


def test_lengths_that_are_not_offered_are_refused(party):
    table = party(start=False)
    for change in (host.set_match_hands, host.set_match_minutes):
        with refused(Why.MALFORMED):
            table.do(0, change, 7)
    for change, most in ((short_match.set_hands, 99), (short_match.set_minutes, 600)):
        transactions.change(table.room.pk, change, most)
        for wrong in (0, most + 1):
            with refused(Why.OUT_OF_RANGE):
                transactions.change(table.room.pk, change, wrong)


def test_the_new_room_form_sets_the_limits(db):
    client, url = client_of(guest()), reverse("new_room", args=["guandan"])
    form = client.get(url).context["form"]
    data = {field.name: field.value() for field in form if field.value() not in (None, False)}
    data |= {"name": "Bedtime", "match_hands": 4}
    assert "match_minutes" in client.post(url, data | {"match_minutes": 7}).context["form"].errors
    client.post(url, data | {"match_minutes": 30})
    assert Room.objects.values_list("match_hands", "match_minutes").get() == (4, 30)


def test_the_free_table_types_its_scores_before_the_host_ends_the_match(party):
    table = party((0, 1, 2), game="tractor_free", match_hands=1)
    play_out(table)
    assert not table.public.match_is_over
    assert "End the match" in table.page(0)["settlement"]
    for seat, score, level in [(0, "90", "2"), (1, "10", "3"), (2, "5", "3")]:
        table.do(seat, free_table.set_tally, {"score": score, "level": level})
    table.do(0, short_match.end_as_host, 1)
    with pytest.raises(Stale):
        table.do(0, short_match.end_as_host, 1)
    assert "P1 won the match" in words(table.page(0)["settlement"])
    verify_all(table)
    deal_next(table)
    assert {(seat.balance, seat.own_level) for seat in table.public.seats} == {(0, 1)}


def test_a_free_hand_that_a_leaver_broke_off_does_not_count(party):
    table = party((0, 1, 2), game="tractor_free", match_hands=1)
    table.do(2, seats.leave)
    assert (table.public.in_play, table.public.limit.hands_left) == (False, 1)


def test_a_limit_adds_no_query_to_a_move(party):
    def queries(**limits):
        table = party((0, 1), discarding_5m(), **limits)
        prompt = table.public.prompt_id
        with CaptureQueriesContext(connection) as captured:
            table.act(0, "discard 5m", prompt)
        return len(captured)

    assert queries(match_hands=4, match_minutes=30) == queries()


def test_verification_notices_other_champions_than_the_ledgers(party):
    table = won_by_seat_1(party, match_hands=1)
    assert stored_hands.export(table.hand)["champions"] == [1]
    Hand.objects.update(champions=[0])
    with pytest.raises(Mismatch, match="champions"):
        verify_all(table)


def test_levels_gained_are_the_games_own_and_may_be_none():
    shares = [{"seat": 0, "change": 1, "won": True}, {"seat": 1, "change": -1, "won": False}]
    for gain, gained in [(0, {0: 0, 1: 0}), (1, {0: 1, 1: -1})]:
        result = {"shares": shares, "details": {"gain": gain}}
        assert GAMES["tractor"].levels_gained(result) == gained
    assert GAMES["guandan"].levels_gained({"shares": shares}) == {0: 1, 1: -1}
