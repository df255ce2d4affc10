import pytest
from django.test import Client

from accounts.models import Entry
from lobby.events.tournament import director, tables
from lobby.events.tournament.refusals import Why
from lobby.models import Room, Ruling
from lobby.table import dealing, presence, short_match, transactions
from tests.support.party import client_of, words
from tests.support.refusals import refused


def rule(cup, number, do, times=1, **fields):
    url = cup.url("tournament_table", cup.table(number).pk)
    return [cup.client.post(url, {"do": do, **fields}) for _ in range(times)][-1]


def seconds_left(cup, number):
    return transactions.change(cup.table(number).room_id, short_match.seconds_left)


def test_only_the_director_directs(contest):
    cup = contest()
    pairing = cup.table()
    requests = [
        (cup.url("tournament_direct"), {"do": "end"}),
        (cup.url("tournament_table", pairing.pk), {"do": "result", "first": "A", "second": "2"}),
        (cup.url("tournament_pair", pairing.second_id), {"do": "withdraw"}),
        (cup.url("tournament_paste"), {"text": "Cy, Di"}),
    ]
    version = cup.snapshot.event.version
    for client in (Client(), client_of(cup.entrant(pairing.first_id).player), contest().client):
        assert {client.post(*request).status_code for request in requests} == {403}
    assert cup.snapshot.event.version == version


def test_a_director_cannot_reach_another_tournaments_table_or_pair(contest):
    mine, theirs = contest(), contest().table()
    assert mine.client.get(mine.url("tournament_table", theirs.pk)).status_code == 404
    assert mine.client.get(mine.url("tournament_pair", theirs.first_id)).url == mine.url()


def test_a_pause_stops_every_table_and_its_clock(contest):
    cup = contest(round_minutes=30)
    transactions.change(cup.table(1).room_id, dealing.deal)
    cup.client.post(cup.url("tournament_direct"), {"do": "pause"})
    for seat in range(4):
        cup.at(2, dealing.mark_ready, seat, 0)
    assert (cup.public(1).paused, cup.public(2).in_play) == (True, False)
    assert seconds_left(cup, 1) == seconds_left(cup, 1)
    cup.client.post(cup.url("tournament_direct"), {"do": "resume"})
    assert (cup.public(1).paused, cup.public(2).in_play) == (False, True)


def test_time_is_added_once_at_every_table_or_at_one(contest):
    cup = contest(round_minutes=30)
    transactions.change(cup.table(1).room_id, dealing.deal)
    for _ in range(2):
        form = {"do": "time", "minutes": "１０", "times_before": 0}
        cup.client.post(cup.url("tournament_direct"), form)
    rule(cup, 2, "time", times=2, minutes="5", times_before=1)
    assert [round(seconds_left(cup, number) / 60) for number in (1, 2)] == [40, 45]
    with refused(Why.NOT_TIMED):
        director.add_time(contest().id, 5, 0)


@pytest.mark.parametrize(
    ("first", "second", "difference"),
    [("ｋ", "１０", 3), (" j ", "打Q", -1), ("过A", "2", 13), ("14", "a", 0), ("尖", "七", 7)],
)
def test_levels_are_read_as_people_type_them(contest, first, second, difference):
    cup = contest()
    assert rule(cup, 1, "result", times=2, first=first, second=second).status_code == 302
    assert cup.table().difference == difference
    assert cup.table().room.closed_at
    assert not Ruling.objects.exists()


@pytest.mark.parametrize("typed", ["", "1", "15", "小王", "K K", "-3", "9" * 5000])
def test_what_is_no_level_is_refused_and_the_other_is_kept(contest, typed):
    cup = contest(mode="real_cards")
    page = rule(cup, 1, "result", first="q", second=typed)
    assert "Type a level from 2 to 10" in page.text
    assert 'value="q"' in page.text
    assert not cup.table().is_finished


def test_a_correction_needs_a_reason_is_logged_once_and_works_after_the_end(contest):
    cup = contest(round_count=1)
    cup.play(1)
    cup.play(2)
    cup.go_on()
    assert "give a reason" in rule(cup, 1, "result", first="5", second="5").text
    rule(cup, 1, "result", times=2, first="5", second="5", reason="<b>Miscounted</b>")
    assert cup.points[cup.table().first_id] == 1
    page = Client().get(cup.url()).text
    assert words(page).count("The result was changed to 5 : 5. &lt;b&gt;Miscounted") == 1


@pytest.mark.parametrize(("sides", "points"), [([0], [0, 2]), ([1], [2, 0]), ([0, 1], [0, 0])])
def test_a_forfeit_loses_the_meeting_and_closes_its_room(contest, sides, points):
    cup = contest()
    both = [cup.table().first_id, cup.table().second_id]
    rule(cup, 1, "forfeit", times=2, pairs=[both[side] for side in sides])
    assert [cup.points[pair] for pair in both] == points
    assert cup.table().room.closed_at
    assert Ruling.objects.count() == len(sides)


def test_a_hand_that_ends_before_its_room_hears_of_a_ruling_changes_nothing(contest, monkeypatch):
    cup = contest()
    monkeypatch.setattr(tables, "catch_up", lambda event_id: None)
    pairing = cup.table()
    transactions.change(pairing.room_id, dealing.deal)
    director.type_result(cup.id, pairing.pk, ("2", "A"))
    cup.play()
    assert cup.table().difference == -12


def test_a_withdrawn_pair_forfeits_its_meeting_and_is_not_paired_again(contest):
    cup = contest(6)
    gone, rivals = cup.table().first_id, cup.table().second_id
    for _ in range(2):
        cup.client.post(cup.url("tournament_pair", gone), {"do": "withdraw", "reason": "Ill"})
    assert (cup.points[gone], cup.points[rivals], Ruling.objects.count()) == (0, 2, 1)
    cup.type_all()
    cup.go_on()
    paired = [pair for each in cup.pairings() for pair in (each.first_id, each.second_id)]
    assert gone not in paired
    assert paired.count(None) == 1


def test_in_a_round_robin_a_withdrawn_pairs_opponents_win_without_a_table(contest):
    cup = contest(system="round_robin")
    gone = cup.table().first_id
    director.withdraw(cup.id, gone)
    cup.type_all()
    cup.go_on()
    assert [each.forfeited for each in cup.pairings() if not each.room] == [{gone}]
    assert Room.objects.open().count() == 1


def test_a_tournament_with_one_pair_left_ends(contest):
    cup = contest()
    for pair_id in list(cup.points)[:3]:
        director.withdraw(cup.id, pair_id)
    cup.go_on()
    assert cup.snapshot.event.closed_at


def test_a_void_reopens_the_table_calls_off_the_break_and_takes_back_one_hand(contest):
    cup = contest(round_hands=2)
    for number in (1, 1, 2, 2):
        cup.play(number)
    assert "Give a reason" in rule(cup, 1, "void", hand=2).text
    page = rule(cup, 1, "void", times=2, hand=2, reason="Talk")
    assert Why.NOTHING_TO_VOID.value in page.text
    assert (list(cup.table().gains), cup.table().is_finished) == (["1"], False)
    assert cup.snapshot.advance_at is None
    assert Entry.objects.filter(kind=Entry.Kind.VOID, author=cup.director).count() == 4
    cup.play()
    assert (list(cup.table().gains), cup.table().is_finished) == (["1", "3"], True)


def test_a_bye_takes_no_ruling(contest):
    cup = contest(5)
    with refused(Why.BYE):
        director.type_result(cup.id, cup.table(3).pk, ("2", "3"), "Why not")


@pytest.mark.parametrize(
    "command", ["", "after", "after x", "after " + "9" * 5000, "time", "start"]
)
def test_a_command_that_makes_no_sense_is_refused_in_words(contest, command):
    cup = contest()
    page = cup.client.post(cup.url("tournament_direct"), {"do": command}, follow=True)
    assert 'class="message"' in page.text
    assert len(cup.snapshot.rounds) == 1


def test_the_director_is_told_who_has_not_come_to_a_table(contest):
    cup = contest()
    for seat in (0, 2, 3):
        cup.at(1, presence.acquire_lease, seat)
    page = cup.client.get(cup.url("tournament_table", cup.table().pk))
    assert page.context["absent"] == [cup.entrant(cup.table().second_id).name]
