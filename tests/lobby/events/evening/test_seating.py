"""Taking seats at an evening: the queue, bots that give way, and the rotations."""

import pytest

from games.core.text import Refused
from games.registry import GAMES
from lobby import refusals
from lobby.events.evening import members, tables
from lobby.events.evening.refusals import Why
from lobby.models import Member
from lobby.table import dealing, seats
from lobby.table.store import cache
from lobby.table.timers import Kind
from tests.support.party import guest, words


def refusal(action, *args):
    with pytest.raises(Refused) as refused:
        action(*args)
    return refused.value.reason


def test_seat_me_takes_the_fullest_table_that_is_between_hands(evening):
    family = evening("ABCDE")
    lonely, fuller = family.open("A"), family.open("BC")

    family.queue("DE")

    assert (lonely.names, fuller.names, family.waiting) == ("A---", "BCDE", "")


def test_a_bot_gives_way_when_its_hand_ends_and_not_before(evening):
    family = evening("ABC")
    table = family.open("AB").start()
    family.queue("C")
    assert (table.names, family.waiting) == ("AB--", "C")
    assert refusal(table.do, "C", seats.sit) is refusals.Why.MID_HAND

    table.seat_0_pays_seat_1()

    assert (table.names, family.waiting) == ("ABC-", "")
    assert family.snapshot.places[family.people["C"].pk].room_code == table.room.code
    assert not table.public.in_play


def test_someone_who_waits_for_one_table_is_passed_over_at_another(evening):
    family = evening("ABCD")
    wanted, other = family.open("A").start(), family.open("B").start()
    family.do("C", tables.sit, wanted.room, 2)
    family.queue("D")

    other.finish()
    assert (other.names, family.waiting) == ("BD--", "C")

    wanted.finish()
    assert wanted.names == "AC--"


def test_waiting_for_a_table_that_closes_becomes_waiting_for_any(evening):
    family = evening("ABC")
    wanted, other = family.open("A").start(), family.open("B")
    family.do("C", tables.seat_me, wanted.room)

    tables.close_table(family.event, family.people["A"].pk, wanted.room)

    assert other.names == "BC--"


def test_nobody_sits_at_two_tables_or_without_joining(evening):
    family = evening("AB")
    family.open("A")
    other = family.open("B")

    assert refusal(other.do, "A", seats.sit) is Why.SEATED_ELSEWHERE
    assert refusal(other.do, guest(), seats.sit) is Why.NOT_JOINED


def test_a_seated_person_opens_a_table_for_those_who_wait(evening):
    family = evening("ABCDEF")
    full = family.open("ABCD")
    family.queue("EF")

    room = family.do("A", tables.open_table, GAMES["guandan"])

    room.refresh_from_db()
    assert (full.names, family.waiting, room.table_number) == ("ABCD", "", 2)
    assert room.host.nickname == "E"


def test_in_turn_whoever_sat_longest_gets_up_once_all_have_read_the_result(evening):
    family = evening("ABCDE", rotate_every=1)
    table = family.open("ABCD").start()
    family.queue("E")
    table.seat_0_pays_seat_1()
    assert table.names == "ABCD"

    table.all_ready()

    assert (table.names, family.waiting, table.public.in_play) == ("EBCD", "A", False)
    assert "It is your turn to rest" in words(table.page("A")["notice"])
    assert table.balances[0] == table.game.traits.opening_score

    cache.clear()
    table.all_ready()
    assert (table.names, table.public.in_play) == ("EBCD", True)

    table.finish()
    table.all_ready()
    assert (table.names, family.waiting) == ("EACD", "B")
    assert table.balances[1] == table.game.traits.opening_score - 32


def test_a_rotation_waits_for_the_number_of_hands_that_the_host_chose(evening):
    family = evening("ABCDE", rotate_every=2)
    table = family.open("ABCD").start()
    family.queue("E")
    assert family.snapshot.next_seat.hands == 2

    table.seat_0_pays_seat_1().all_ready()
    assert (table.names, family.snapshot.next_seat.hands) == ("ABCD", 1)

    for letter in "ABCD":
        table.do(letter, dealing.vote_redeal, 2, True)
    assert (table.names, table.public.hand_number) == ("ABCD", 3)

    table.finish()
    table.all_ready()
    assert table.names == "EBCD"


@pytest.mark.parametrize(("rotation", "after"), [("losers", "EABC"), ("none", "DABC")])
def test_losers_up_stands_up_the_loser_and_none_nobody(evening, rotation, after):
    family = evening("ABCDE", rotation=rotation, rotate_every=1)
    table = family.open("DABC")
    Member.objects.filter(player=family.people["D"]).update(seated_at="2100-01-01T00:00Z")
    family.queue("E")

    table.start().seat_0_pays_seat_1().all_ready()

    assert table.names == after


def test_a_couple_waits_together_and_replaces_the_losing_team_as_one_team(evening):
    family = evening("ABCDEF", rotation="losers", rotate_every=1)
    table = family.open("ABCD", "guandan").start()
    family.do("E", members.set_partner, family.people["F"].pk)
    family.queue("E")
    assert family.waiting == "EF"

    table.finish()
    first_team_won = table.balances[0] > 0
    table.all_ready()

    expected = ("AECF", "BD") if first_team_won else ("EBFD", "AC")
    assert (table.names, family.waiting) == expected


def test_nobody_takes_another_persons_partner(evening):
    family = evening("ABC")
    family.do("A", members.set_partner, family.people["B"].pk)
    assert refusal(family.do, "C", members.set_partner, family.people["B"].pk) is Why.HAS_A_PARTNER

    family.do("B", members.set_partner, family.people["C"].pk)

    partners = Member.objects.values_list("player__nickname", "partner__player__nickname")
    assert dict(partners) == {"A": None, "B": "C", "C": "B"}


def test_someone_who_is_called_and_never_comes_is_not_dealt_in(evening):
    family = evening("ABC")
    table = family.open("AB").start()
    family.queue("C")
    table.seat_0_pays_seat_1()
    for letter in "AB":
        table.do(letter, dealing.mark_ready, 1)
    assert not table.public.in_play

    table.elapse(Kind.GRACE, 2)

    assert (table.names, table.public.in_play, family.waiting) == ("AB--", True, "")


@pytest.mark.parametrize(("queue", "after"), [("", "ABCD"), ("E", "ABED")])
def test_a_dropped_phone_loses_its_seat_only_to_someone_who_is_waiting(evening, queue, after):
    family = evening("ABCDE", rotation="none")
    table = family.open("ABCD").start()
    family.queue(queue)
    table.seat_0_pays_seat_1().drop("C")
    table.elapse(Kind.GRACE, 2)

    for letter in "ABD":
        table.do(letter, dealing.mark_ready, 1)

    assert (table.names, family.waiting) == (after, "")


def test_going_home_frees_the_seat_and_the_hand_in_play_still_counts(evening):
    family = evening("ABC")
    table = family.open("AB").start().await_discard()
    family.queue("C")
    table.act("A", "discard 5m")

    family.do("A", tables.go_home)
    table.finish()

    assert (table.names, family.totals) == ("CB--", {"B": 32, "C": 0, "A": -32})
    assert refusal(family.do, "A", tables.seat_me) is Why.NOT_JOINED


def test_a_new_table_has_the_house_rules_of_that_games_last_table(evening):
    family = evening("AB")
    first = family.open("A", "guandan").room
    first.rules |= {"tribute": True}
    first.save()

    assert family.open("B", "guandan").public.rules["tribute"] is True


@pytest.mark.parametrize("game", GAMES)
def test_every_game_can_be_played_at_an_evening(evening, game):
    family = evening("ABCD")
    table = family.open("A", game)
    family.queue("BCD")

    table.start().finish()

    hands = {row.person.tally.hands for row in family.snapshot.standings}
    assert hands == {int(GAMES[game].traits.refereed)}
    assert sum(family.totals.values()) == 0
    assert GAMES[game].name in family.client("A").get(family.event.get_absolute_url()).text
