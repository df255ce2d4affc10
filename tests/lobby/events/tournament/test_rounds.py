import time
from collections import Counter
from random import Random

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts.models import Entry
from games.competition import levels
from games.core.text import Refused
from lobby import refusals, selfplay
from lobby.events import kinds
from lobby.events.tournament import director, export, results, rounds, seeding, tables
from lobby.events.tournament.refusals import Why
from lobby.models import Hand, Room, Round
from lobby.table import dealing, seats, short_match, transactions, voids
from lobby.table.store import cache
from tests.support.party import client_of, guest
from tests.support.refusals import refused
from tests.support.tournaments import at_once


def meetings(cup):
    return Counter(
        frozenset(table) for each in export.as_json(cup.snapshot)["rounds"] for table in each
    )


def ready(cup, *numbers):
    for seat in numbers:
        cup.at(1, dealing.mark_ready, seat, cup.public().hand_number)


def mark_away(cup, *numbers):
    for seat in numbers:
        cup.at(1, lambda table, player: seats.mark_away(table, table.seat_of(player)), seat)


def test_a_round_seats_partners_opposite_at_tables_without_aids(contest):
    cup = contest(5)
    first, second, bye = cup.pairings()
    for pairing in (first, second):
        room = pairing.room
        seated = [seat.player.entrants.get().pair_id for seat in room.seats.all()]
        assert seated == [pairing.first_id, pairing.second_id] * 2
        assert not (room.listed or room.host or room.coach or room.open_partner or room.hints)
    assert (bye.room, cup.points[bye.first_id]) == (None, 2)


@pytest.mark.parametrize(
    ("change", "args"),
    [
        (dealing.start, [0]),
        (seats.leave, []),
        (seats.sit, [1]),
        (seats.set_autopilot, [True]),
        (voids.vote, [1, True]),
        (dealing.vote_redeal, [1, True]),
    ],
)
def test_the_players_do_not_run_their_table(contest, change, args):
    with refused(refusals.Why.NOT_HERE):
        contest().at(1, change, 0, *args)


def test_the_first_deal_waits_for_all_four_however_long_one_is_away(contest):
    cup = contest()
    ready(cup, 0, 1, 2)
    mark_away(cup, 3)
    assert (cup.public().hand_number, cup.public().next_deal_at) == (0, None)
    cup.at(1, lambda table, player: setattr(table.seat_of(player), "away", False), 3)
    ready(cup, 3)
    assert cup.public().in_play


@pytest.mark.parametrize(("away", "is_dealt"), [((1,), True), ((1, 3), False)])
def test_a_later_hand_is_dealt_without_one_player_but_not_without_a_pair(contest, away, is_dealt):
    cup = contest(round_hands=2)
    cup.play()
    mark_away(cup, *away)
    ready(cup, *(seat for seat in range(4) if seat not in away))
    assert cup.public().in_play == is_dealt


@pytest.mark.parametrize("game", ["guandan", "tractor"])
def test_a_table_writes_its_difference_in_levels_and_then_deals_no_more(contest, game):
    cup = contest(game=game, round_hands=2)
    cup.play()
    assert not cup.table().is_finished
    cup.play()
    hand, pairing = Hand.objects.latest("pk"), cup.table()
    reached = [team["to"] for team in hand.result["details"]["teams"]]
    assert (pairing.is_finished, pairing.difference) == (True, levels.difference(*reached))
    ready(cup, 0, 1, 2, 3)
    transactions.change(pairing.room_id, dealing.deal)
    assert cup.public().hand_number == 2


def test_passing_the_last_level_ends_the_meeting_one_step_above_it(contest):
    cup = contest(round_hands=32)
    while not cup.table().is_finished:
        cup.play()
    result = Hand.objects.latest("pk").result
    final = [team["to"] for team in result["details"]["teams"]]
    final[result["details"]["winners"]] = levels.PAST_ACE
    assert result["match_over"]
    assert cup.table().difference == levels.difference(*final)


def test_a_table_whose_levels_are_equal_calls_it_a_draw_whatever_the_scores(contest, monkeypatch):
    cup = contest()
    monkeypatch.setattr(type(cup.game), "levels_reached", lambda *args: {0: 3, 1: 3})
    cup.play()
    player = cup.entrant(cup.table().first_id).player
    assert cup.points[cup.table().first_id] == 1
    assert "This round is a draw" in client_of(player).get(cup.table().room.get_absolute_url()).text


def test_a_timed_table_finishes_its_hand_and_then_ends(contest):
    cup = contest(round_minutes=30)
    room_id = cup.table().room_id
    transactions.change(room_id, dealing.deal)
    transactions.change(room_id, short_match.run_out)
    assert not cup.table().is_finished
    transactions.change(room_id, selfplay.play_out)
    assert cup.table().is_finished


@pytest.mark.parametrize(
    ("final", "points"), [(("K", "5"), [2, 0]), (("7", "7"), [1, 1]), (("A", "A+"), [0, 2])]
)
def test_a_win_scores_two_a_draw_one_and_a_loss_none(contest, final, points):
    cup = contest(mode="real_cards")
    director.type_result(cup.id, cup.table().pk, final)
    assert [cup.points[cup.table().first_id], cup.points[cup.table().second_id]] == points
    assert not Room.objects.exists()


def test_the_next_round_follows_the_break_and_closes_the_old_rooms(contest):
    cup = contest()
    cup.play(1)
    assert cup.snapshot.advance_at is None
    with refused(Why.ROUND_UNFINISHED):
        cup.go_on()
    cup.play(2)
    assert cup.snapshot.advance_at == pytest.approx(time.time() + results.BREAK_SECONDS, abs=30)
    rounds.advance(cup.id)
    assert cup.tournament.round_number == 1

    cup.let_break_pass()
    snapshot = kinds.read_advanced(cup.id)
    assert set(Room.objects.open()) == {pairing.room for pairing in cup.pairings(2)}
    assert (len(snapshot.places), snapshot.advance_at) == (8, None)


def test_a_pause_holds_the_break_and_a_repeated_tap_skips_no_round(contest):
    cup = contest(mode="real_cards")
    cup.type_all()
    director.set_paused(cup.id, True)
    cup.let_break_pass()
    assert len(kinds.read_advanced(cup.id).rounds) == 1
    director.set_paused(cup.id, False)
    assert len(kinds.read_advanced(cup.id).rounds) == 1
    rounds.end_break(cup.id, 1)
    with refused(Why.ALREADY_DONE):
        rounds.end_break(cup.id, 1)


@pytest.mark.parametrize("count", [4, 7])
def test_in_a_round_robin_everyone_meets_once(contest, count):
    cup = contest(count, system="round_robin", mode="real_cards", round_count=2)
    while not cup.snapshot.event.closed_at:
        cup.type_all()
        cup.go_on()
    entrants = count + count % 2
    assert list(meetings(cup).values()) == [1] * (entrants * (entrants - 1) // 2)


@pytest.mark.journey
def test_128_pairs_play_seven_rounds_without_a_rematch(contest):
    cup, rng = contest(128, mode="real_cards"), Random(7)
    for _ in range(7):
        cup.type_all(lambda: (rng.choice(levels.LADDER), rng.choice(levels.LADDER)))
        cup.go_on()
    assert cup.snapshot.event.closed_at
    assert list(meetings(cup).values()) == [1] * (7 * 64)
    assert sum(cup.points.values()) == 7 * 64 * 2


def test_a_page_makes_as_many_queries_for_many_pairs_and_rounds_as_for_few(contest):
    counts = []
    for size, played in ((4, 0), (21, 2)):
        cup = contest(size)
        for _ in range(played):
            cup.type_all()
            cup.go_on()
        for pairing in cup.pairings()[: size // 4]:
            director.forfeit(cup.id, pairing.pk, [pairing.first_id])
        client = cup.client
        with CaptureQueriesContext(connection) as queries:
            assert client.get(cup.url()).status_code == 200
        counts.append(len(queries))
    assert counts[0] == counts[1]


@pytest.mark.django_db(transaction=True)
def test_two_tables_that_finish_at_once_are_both_counted_and_one_round_follows(contest):
    cup = contest()
    room_ids = [pairing.room_id for pairing in cup.pairings()]
    for room_id in room_ids:
        transactions.change(room_id, dealing.deal)
    at_once(*(lambda pk=pk: transactions.change(pk, selfplay.play_out) for pk in room_ids))
    assert sorted(cup.points.values()) == [0, 0, 2, 2]
    assert Entry.objects.filter(kind=Entry.Kind.HAND).count() == 8

    cup.let_break_pass()
    at_once(*[lambda: rounds.advance(cup.id)] * 3)
    assert (Round.objects.count(), Room.objects.open().count()) == (2, 2)


class Killed(BaseException):
    """This stands for the process dying, so nothing catches it."""


@pytest.mark.parametrize(("step", "calls_before"), [("open_room", 1), ("catch_up", 0)])
def test_a_kill_between_rounds_loses_and_doubles_nothing(contest, monkeypatch, step, calls_before):
    cup = contest()
    cup.play(1)
    cup.play(2)
    points, real, calls = cup.points, getattr(tables, step), iter(range(calls_before))
    cup.let_break_pass()

    def dying(*args):
        if next(calls, None) is None:
            raise Killed
        return real(*args)

    with monkeypatch.context() as patch, pytest.raises(Killed):
        patch.setattr(tables, step, dying)
        rounds.advance(cup.id)
    cache.clear()
    snapshot = kinds.read_advanced(cup.id)
    assert (len(snapshot.rounds), snapshot.advance_at, cup.points) == (2, None, points)
    assert set(Room.objects.open()) == {pairing.room for pairing in cup.pairings(2)}
    assert Room.objects.count() == 4


@pytest.mark.parametrize(("hands", "is_finished"), [(0, False), (1, True)])
def test_a_room_closed_from_outside_keeps_what_was_played(contest, hands, is_finished):
    cup = contest(round_hands=4)
    for _ in range(hands):
        cup.play()
    transactions.change(cup.table().room_id, seats.close, Room.ClosedBecause.ADMIN)
    assert cup.table().is_finished == is_finished
    assert cup.snapshot.advance_at is None


def test_ending_early_keeps_finished_tables_and_closes_every_room(contest):
    cup = contest(round_hands=2)
    for number in (1, 1, 2):
        cup.play(number)
    for _ in range(2):
        rounds.close(cup.id)
    assert sum(cup.points.values()) == 2
    assert not Room.objects.open().exists()
    with pytest.raises(Refused):
        director.set_paused(cup.id, True)


def test_the_seeded_tournament_is_finished_and_gives_no_pair_two_byes(db):
    event = seeding.seed(guest(), Random(3))
    data = export.as_json(kinds.read(event.pk))
    byes = [table[0] for each in data["rounds"] for table in each if table[1] is None]
    assert event.closed_at
    assert len({row["name"] for row in data["standings"]}) == 7
    assert len(set(byes)) == len(byes) == 3
    assert sum(row["points"] for row in data["standings"]) == 3 * 4 * 2
    assert Hand.objects.counted().count() == 9
