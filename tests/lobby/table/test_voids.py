"""Voiding the last settled hand."""

import json
from functools import partial
from io import StringIO

import pytest
from django.core.management import call_command
from django.urls import reverse

from accounts import csv_export, standings
from accounts.models import Entry, Player
from games import hand_files
from games.core.inputs import BadInput
from games.core.text import Stale
from lobby import stored_hands
from lobby.models import Hand, Match
from lobby.privacy import export
from lobby.refusals import Why
from lobby.table import dealing, free_table, seats, short_match, transactions, voids
from lobby.table.policies import CASUAL
from lobby.table.store import cache
from lobby.table.timers import Kind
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


def all_agree(table):
    number = table.public.voidable
    for seat in table.public.people:
        table.do(Player(pk=seat.player_id), voids.vote, number, True)


def void_as_director(table, reason=""):
    return transactions.change(table.room.pk, voids.void_last_hand, None, reason)


def changes(table):
    return [balance - table.game.traits.opening_score for balance in table.balances]


@pytest.mark.parametrize("is_next_dealt", [False, True])
@pytest.mark.parametrize("game", REFEREED)
def test_a_void_puts_everything_back_as_it_was(party, game, is_next_dealt):
    def state():
        room = table.public
        totals = total_of(table, 0), total_of(table, 1)
        return table.balances, room.standing, room.limit.hands_left, totals

    table = party((0, 1), game=game, match_hands=4)
    play_out(table)
    before = state()
    deal_next(table)
    settings = {key: table.hand.deal.get(key) for key in before[1]}
    play_out(table)
    if is_next_dealt:
        deal_next(table)
    all_agree(table)

    assert state() == before
    shown = words(table.page(0)["settlement"])
    assert ("Hand 2 was voided" if is_next_dealt else "This hand was voided") in shown
    for untrue in ("next hand", "deals next", "win"):
        assert untrue not in shown
    assert [hand.number for hand in Hand.objects.counted()] == [1]
    verify_all(table)
    assert_survives_a_restart(table)
    for seat in (0, 1):
        assert not table.public.in_play
        table.do(seat, dealing.mark_ready, table.public.hand_number)
    assert table.public.in_play
    assert {key: table.hand.deal.get(key) for key in settings} == settings


def test_the_reversing_rows_mirror_the_hands(party):
    table = won_by_seat_1(party)
    void_as_director(table, "Misjudged")
    rows = Entry.objects.filter(kind=Entry.Kind.VOID).order_by("seat")
    assert list(rows.values_list("seat", "name", "amount")) == [
        *[(0, "P0", 32), (1, "P1", -32), (2, "", 0), (3, "", 0)]
    ]
    assert set(rows.values_list("hand_key", "reason")) == {(table.hand.key, "Misjudged")}
    [record] = standings.records(table.player(1))
    assert (record.hands, record.wins, record.best, record.outcomes) == (0, 0, None, [])
    assert standings.leaderboards() == {}


def test_everyone_must_agree_and_one_no_ends_the_vote(party):
    table = won_by_seat_1(party, (0, 1, 2))
    table.do(0, voids.vote, 1, True)
    table.do(2, voids.vote, 1, True)
    assert "Void hand 1? In favour: P0, P2" in words(table.page(1)["notice"])
    assert_survives_a_restart(table)
    table.do(1, voids.vote, 1, False)
    table.do(1, voids.vote, 1, True)
    assert changes(table) == [-32, 32, 0, 0]


def test_a_vote_outlasts_the_next_deal_but_not_the_next_result(party):
    table = won_by_seat_1(party)
    table.do(0, voids.vote, 1, True)
    deal_next(table)
    assert table.public.seats[0].wants_void
    seat_1_wins(table)
    with pytest.raises(Stale):
        table.do(1, voids.vote, 1, True)
    table.do(1, voids.vote, 2, True)
    assert Hand.objects.counted().count() == 2


def test_a_hand_is_voided_once_and_the_one_before_it_stays(party):
    table = party((0, 1))
    with refused(Why.NOTHING_TO_VOID):
        void_as_director(table)
    seat_1_wins(table)
    deal_next(table)
    seat_1_wins(table)
    table.do(0, voids.vote, 2, True)
    # This is the room as another process holds it, which has not heard of the void.
    behind = cache.take(table.room.pk)
    table.do(1, voids.vote, 2, True)
    cache.put(behind, None)
    for number in (2, 1):
        with pytest.raises(Stale):
            table.do(1, voids.vote, number, True)
    with refused(Why.NOTHING_TO_VOID):
        void_as_director(table)
    assert (changes(table), Entry.objects.filter(kind="void").count()) == ([-32, 32, 0, 0], 4)


def test_nobody_votes_away_the_win_of_someone_who_has_left(party):
    table = won_by_seat_1(party)
    table.do(0, voids.vote, 1, True)
    table.do(1, seats.leave)
    assert not table.public.seats[0].wants_void
    with refused(Why.VOTER_LEFT):
        table.do(0, voids.vote, 1, True)


def test_a_newcomer_has_a_vote_until_they_leave(party):
    table, newcomer = won_by_seat_1(party), guest()
    table.do(newcomer, seats.sit)
    for seat in (0, 1):
        table.do(seat, voids.vote, 1, True)
    assert not table.hand.voided_at
    table.do(newcomer, seats.leave)
    assert table.hand.voided_at


def test_transfers_stay_and_scores_follow_a_change_of_seat(party):
    table = won_by_seat_1(party)
    give(table, 1, 2, 5)
    table.do(1, seats.sit, 2)
    table.do(1, seats.sit, 3)
    all_agree(table)
    assert changes(table) == [0, 5, 0, -5]


def test_a_score_that_has_left_with_its_player_goes_back_too(party, monkeypatch):
    monkeypatch.setattr(CASUAL, "score_follows_player", True)
    table = won_by_seat_1(party)
    table.do(1, seats.leave)
    table.do(guest(), seats.sit, 1)
    void_as_director(table)
    table.do(1, seats.sit, 2)
    assert changes(table) == [0, 0, 0, 0]


@pytest.mark.parametrize("is_next_dealt", [False, True])
def test_a_short_match_is_reopened(party, is_next_dealt):
    table = won_by_seat_1(party, match_hands=2, match_minutes=15)
    deal_next(table)
    seat_1_wins(table)
    if is_next_dealt:
        deal_next(table)
    give(table, 0, 1, 1)
    all_agree(table)
    match, limit = Match.objects.get(), table.public.limit
    assert (match.ended_at, match.champions, table.public.match_is_over) == (None, None, False)
    assert (changes(table), limit.hands_left, bool(limit.deadline)) == ([-33, 33, 0, 0], 1, True)
    assert (total_of(table, 1)["matches"], total_of(table, 1)["matches_won"]) == (0, 0)
    verify_all(table)
    deal_next(table)
    seat_1_wins(table)
    assert (Match.objects.get().champions, total_of(table, 1)["matches_won"]) == ([1], 1)


@pytest.mark.parametrize("is_next_dealt", [False, True])
def test_a_match_that_was_won_by_its_rules_is_reopened(party, is_next_dealt):
    table = double_win(party, **WINNING)
    if is_next_dealt:
        deal_next(table)
    all_agree(table)
    assert (Match.objects.get().ended_at, total_of(table, 0)["matches"]) == (None, 0)
    shown = words(table.page(0)["settlement"])
    assert "Continue" in shown
    assert "match" not in shown
    verify_all(table)


def test_a_void_gives_no_time_back_so_the_leader_before_that_hand_wins(party, monkeypatch):
    clock = Clock(monkeypatch)
    table = won_by_seat_1(party, match_minutes=15)
    give(table, 1, 0, 40)
    deal_next(table)
    seat_1_wins(table)
    clock.advance(15 * 60)
    table.elapse(Kind.MATCH_CLOCK)
    assert Match.objects.get().champions == [1]
    all_agree(table)
    assert (Match.objects.get().champions, table.hand.champions) == ([0], [0])
    assert [total_of(table, seat)["matches_won"] for seat in (0, 1)] == [1, 0]
    verify_all(table)


def test_a_voided_taojiang_hand_leaves_the_score_sheet(party):
    table = party((0,), game="taojiang")
    play_out(table)
    deal_next(table)
    assert "Score sheet" in table.page(0)["sheet"]
    all_agree(table)
    assert "Score sheet" not in table.page(0)["sheet"]


def test_at_the_free_table_what_people_typed_stays(party):
    table = party((0, 1), game="tractor_free", match_hands=1)
    play_out(table)
    table.do(1, free_table.set_tally, {"score": "85", "level": "3"})
    table.do(0, short_match.end_as_host, 1)
    deal_next(table)
    all_agree(table)
    assert (table.seat(1).score, table.seat(1).own_level) == (85, 3)
    assert (total_of(table, 1)["hands"], total_of(table, 1)["matches"]) == (0, 0)
    assert not Entry.objects.filter(kind=Entry.Kind.VOID, scored=True).exists()
    verify_all(table)


def test_a_policy_may_forbid_the_vote_and_hide_other_controls(party, monkeypatch):
    def offered():
        page = client_of(table.player(0)).get(table.room.get_absolute_url()).text
        return [control for control in controls if control in page]

    controls = ['value="void', 'value="autopilot on', 'value="sit', "data-gives", 'value="listed']
    table = won_by_seat_1(party)
    assert offered() == controls
    monkeypatch.setattr(CASUAL, "forbids", {"void", "autopilot", "sit", "transfer"})
    monkeypatch.setattr(CASUAL, "host_settings", frozenset())
    cache.clear()
    assert offered() == []
    with refused(Why.NOT_HERE):
        table.do(0, voids.vote, 1, True)
    assert void_as_director(table).voided_at


def test_the_hand_is_marked_wherever_it_is_shown(party, reviews_in_place):
    table = won_by_seat_1(party)
    all_agree(table)
    player, key = table.player(1), table.hand.key
    for url in (
        reverse("results", args=[table.room.code]),
        reverse("replay", args=[key]),
        reverse("review_seat", args=[key, 1]),
        reverse("profile"),
        reverse("ledger"),
    ):
        assert "· Void" in words(client_of(player).get(url).text), url
    assert export.player_data(player, str)["hands"][0]["voided_at"]
    scores = csv_export.export_scores(None, None, Player.objects.filter(pk=player.pk))
    assert scores.text.strip().endswith('"hongkong",0,0,0')
    rows = csv_export.export_ledger(None, None, player.entries.all()).text.splitlines()
    assert [row.endswith('""') for row in rows[1:]] == [False, True]


def test_its_file_says_so_and_verifies(party, tmp_path):
    table = won_by_seat_1(party)
    all_agree(table)
    record, file, said = stored_hands.export(table.hand), tmp_path / "hand.json", StringIO()
    file.write_text(json.dumps(record))
    replay = partial(call_command, "replay", str(file), stdout=said)
    replay()
    replay("--verify")
    assert (record["version"], "Void:" in said.getvalue()) == (1, True)
    for wrong in ({"voided_at": 1}, {"champions": [9]}):
        with pytest.raises(BadInput):
            hand_files.load(json.dumps(record | wrong).encode())


def test_verification_notices_a_mark_or_a_reversal_without_the_other(party):
    table = won_by_seat_1(party)
    all_agree(table)
    voided_at = table.hand.voided_at
    Hand.objects.update(voided_at=None)
    with pytest.raises(hand_files.Mismatch, match="must not be reversed"):
        verify_all(table)
    Hand.objects.update(voided_at=voided_at)
    Entry.objects.filter(kind=Entry.Kind.VOID, seat=1).delete()
    with pytest.raises(hand_files.Mismatch, match="seat 1 must be reversed"):
        verify_all(table)
