"""What happens at the same instant at an evening loses and doubles nothing."""

from functools import partial

import pytest

from games.registry import GAMES
from lobby import refusals
from lobby.events.evening import lifecycle, members, tables
from lobby.events.evening.refusals import Why
from lobby.models import Event, Score, Seat
from lobby.table import seats
from tests.support.evenings import at_once
from tests.support.party import guest

pytestmark = pytest.mark.django_db(transaction=True)


def test_two_tables_finishing_at_once_both_count_and_call_different_people(evening):
    family = evening("ABCDEFG")
    both = [family.open(letters).start().await_discard() for letters in ("ABC", "DEF")]
    for table in both:
        table.act(table.seat(0).player, "discard 5m")
    family.queue("G")

    assert at_once(*(table.finish for table in both)) == []

    assert family.totals == {"B": 32, "E": 32, "C": 0, "F": 0, "G": 0, "A": -32, "D": -32}
    assert Score.objects.count() == 8
    assert sorted(table.names[3] for table in both) == ["-", "G"]


def test_of_two_people_taking_one_seat_one_is_told(evening):
    family = evening("ABC")
    table = family.open("A")

    refused = at_once(*(partial(family.do, who, tables.sit, table.room, 1) for who in "BC"))

    assert refused == [refusals.Why.SEAT_TAKEN]
    assert table.names in ("AB--", "AC--")


def test_one_person_tapping_two_tables_gets_one_seat(evening):
    family = evening("ABC")
    both = family.open("A"), family.open("B")

    refused = at_once(*(partial(table.do, "C", seats.sit) for table in both))

    assert refused == [Why.SEATED_ELSEWHERE]
    assert Seat.objects.filter(player=family.people["C"]).count() == 1


def test_the_last_place_and_the_last_table_each_go_to_one_person(evening, monkeypatch):
    family = evening("AB")
    monkeypatch.setattr(members, "MAX_PEOPLE", 3)
    monkeypatch.setattr(tables, "MAX_TABLES", 1)

    joining = (partial(members.join, family.event.pk, guest().pk) for _ in range(2))
    assert at_once(*joining) == [Why.TOO_MANY_PEOPLE]
    opening = (partial(family.do, who, tables.open_table, GAMES["guandan"]) for who in "AB")
    assert at_once(*opening) == [Why.TOO_MANY_TABLES]


def test_a_double_tap_on_again_opens_one_evening(evening):
    family = evening("AB")
    lifecycle.close_now(family.event.pk)

    assert at_once(*[partial(lifecycle.again, family.event.pk, family.people["A"])] * 2) == []

    assert Event.objects.count() == 2
