"""A score pad as a table of an evening."""

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from accounts.models import ANONYMOUS, Entry
from games.core.text import Refused
from games.registry import GAMES
from lobby.events import exports
from lobby.events.evening import lifecycle, members, tables
from lobby.models import Member, Pad
from lobby.privacy import erase
from lobby.rendering.events import Page, Renderer, Viewer
from tests.support.evenings import Gathering
from tests.support.pads import Phone, places, real_table
from tests.support.party import words

pytestmark = pytest.mark.django_db

SECOND_WINS = "winner=1 payer=3 fan=3"


def reseat(family, phone, sitters, **more):
    data = places(family, sitters) | {"step": phone.step} | more
    return phone.client.post(f"{phone.url}places/", data)


def test_its_hands_count_at_the_hosts_rate_and_undo_takes_them_out():
    family = Gathering("ABCDE", rates={"hongkong": 2})
    online = family.open("DE").start().seat_0_pays_seat_1()
    phone = real_table(family, ["A", "B", "C", "Gran"])
    rows = Entry.objects.count()

    phone.enter(SECOND_WINS)

    assert family.totals == {"A": 0, "B": 64, "C": 0, "Gran": -64, "D": -64, "E": 64}
    assert set(exports.as_json(family.event)["hands"].values()) == {1}
    assert (online.room.table_number, phone.pad.table_number, Entry.objects.count()) == (1, 2, rows)
    phone.press("undo")
    assert family.totals == {"A": 0, "B": 0, "C": 0, "Gran": 0, "D": -64, "E": 64}


def test_levels_count_too_and_closing_the_evening_closes_the_pad():
    family = Gathering("ABC")
    phone = real_table(family, ["A", "B", "C", "Gran"], "guandan", "classic")
    phone.enter("first=1 second=3")

    family.do("A", lifecycle.close_after_hands)

    closed = family.snapshot
    assert [person.name for person in closed.best_hand_winners] == ["B", "Gran"]
    assert {(debt.payee.name, debt.points) for debt in closed.debts} == {("B", 30), ("Gran", 30)}
    assert "The best hand" in family.client("A").get(family.event.get_absolute_url()).text
    assert "is closed" in phone.press("undo").text
    assert len(phone.shown.hands) == 1

    family.event = lifecycle.again(family.event.pk, family.people["A"])
    for letter in "BC":
        family.do(letter, members.join)
    real_table(family, ["A", "ｇｒａｎ", "B", "C"]).enter(SECOND_WINS)
    assert exports.as_json(family.event)["season"] == {"Gran": 62, "B": 30, "A": -30, "C": -62}


def test_people_at_a_pad_are_neither_queued_nor_seated_elsewhere():
    family = Gathering("ABCDE")
    online = family.open("E").start()
    family.do("A", members.set_partner, family.people["D"].pk)
    family.queue("BC")

    real_table(family, ["A", "B", "X", "Y"])
    family.queue("D")

    assert family.waiting == "CD"
    with pytest.raises(Refused, match="seat at table 2"):
        family.do("A", tables.seat_me)
    with pytest.raises(Refused, match="seat at table 2"):
        family.do("B", tables.sit, online.room, 1)
    opened = family.do("A", tables.open_table, GAMES["tractor"])
    assert {seat.nickname for seat in opened.seats.exclude(player=None)} == {"C", "D"}


@pytest.mark.parametrize(
    ("sitters", "message"),
    [
        (["A", "B", "X", "Y"], "B has a seat at table 1"),
        (["A", "A", "X", "Y"], "A can sit in only one place"),
        (["A", "X", "x", "Y"], "X can sit in only one place"),
    ],
)
def test_nobody_sits_in_two_places(sitters, message):
    family = Gathering("AB")
    family.open("B")
    url = f"{family.event.get_absolute_url()}pads/new/tractor/"

    assert message in family.client("A").post(url, places(family, sitters)).text
    assert (Pad.objects.count(), Member.objects.count()) == (0, 2)


def test_each_hand_counts_for_whoever_played_it():
    family = Gathering("ABC")
    phone = real_table(family, ["A", "B", "Typo", "Gren"])
    reseat(family, phone, ["A", "B", "Uncle", "Gren"])
    phone.enter(SECOND_WINS)
    begun, gran = phone.step, Member.objects.get(name="Gren")

    reseat(family, phone, ["A", "C", "Uncle", "Gren"], **{f"correct{gran.pk}": "Gran"})
    assert "nothing was done" in phone.enter("winner=1 payer=0 fan=4", step=begun).text
    phone.enter("winner=1 payer=0 fan=4")

    assert family.totals == {"A": -64, "B": 32, "C": 64, "Uncle": 0, "Gran": -32}
    assert "B won, 3 fan · Gran gave" in words(phone.page)


@pytest.mark.parametrize(
    ("who", "command"), [("B", "leave_pad"), ("B", "home"), ("A", "send_home phoneless 1")]
)
def test_a_pad_with_a_free_place_takes_no_hand(who, command):
    family = Gathering("AB")
    phone = real_table(family, ["A", "B", "X", "Y"])

    family.press(who, command)

    assert "A place is free" in phone.enter(SECOND_WINS).text
    assert sum(not name for name in phone.shown.names) == 1


def test_a_deleted_players_hands_still_sum_to_zero():
    family = Gathering("AB")
    phone = real_table(family, ["A", "B", "X", "Y"])
    phone.enter(SECOND_WINS)

    erase.erase(family.people["B"])

    assert family.totals == {"A": 0, ANONYMOUS: 32, "X": 0, "Y": -32}
    assert (phone.shown.names[1], "B won" in words(phone.page)) == ("", False)


def test_only_the_evenings_people_get_its_link_or_change_its_places():
    family = Gathering("AB")
    phone = real_table(family, ["A", "X", "Y", "Z"])
    home, key = family.event.get_absolute_url(), phone.pad.key
    dialog, tv = f"{home}pads/{phone.pad.pk}/", Client().get(f"{home}tv/").text

    assert "Score pad · Hand 1 · East round" in words(tv)
    assert key not in tv + Client().get(dialog).text
    assert key in family.client("B").get(dialog).text
    reseat(family, Phone(phone.pad), ["B", "X", "Y", "Z"])
    assert phone.shown.names[0] == "A"


def test_only_the_host_closes_a_pad_at_which_people_sit():
    family = Gathering("AB")
    phone = real_table(family, ["A", "B", "X", "Y"])
    phone.enter(SECOND_WINS)

    assert "host" in family.press("B", f"close_pad {phone.pad.pk}").text
    family.press("A", f"close_pad {phone.pad.pk}")

    assert (family.snapshot.cards, family.totals["B"]) == ([], 32)
    assert family.open("B").names == "B---"


def test_the_evenings_queries_do_not_grow_with_its_pads():
    def queries(pads):
        family = Gathering("A")
        for number in range(pads):
            real_table(family, [f"{name}{number}" for name in "WXYZ"]).enter(SECOND_WINS)
        with CaptureQueriesContext(connection) as captured:
            Renderer(family.snapshot).render(Viewer(family.people["A"].pk, "en", Page.MAIN))
        return len(captured)

    assert queries(3) == queries(1)
