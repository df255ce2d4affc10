"""An evening's table that grows for the people who are there."""

from dataclasses import replace

import pytest

from games.registry import GAMES
from lobby.events.evening import members, tables
from lobby.table import dealing, house_rules, seat_queue, voids
from tests.support.evenings import Gathering
from tests.support.party import words
from tests.support.toy_tricks import GrowingTricks

GAME = GrowingTricks()


@pytest.fixture(autouse=True)
def _toy(db, monkeypatch):
    monkeypatch.setitem(GAMES, GAME.id, GAME)


def test_nine_relatives_put_eight_at_one_table_and_the_ninth_plays_next():
    evening = Gathering("ABCDEFGHI", rotation="losers", rotate_every=1)
    table = evening.open("A", GAME.id)
    evening.queue("BCDEFGHI")
    assert (table.names, evening.waiting) == ("ABCDEFGH", "I")
    table.start().finish()
    scores = dict(zip(table.names, table.balances, strict=True))
    table.all_ready()
    assert scores[evening.waiting] == min(scores.values())
    assert table.names == "ABCDEFGH".replace(evening.waiting, "I")
    assert {name: evening.totals[name] for name in scores} == scores


def test_a_new_table_is_sized_for_the_queue_and_not_by_the_last_table():
    evening = Gathering("ABCDEFGH")
    evening.queue("BCDEFG")
    first = evening.open("A", GAME.id)
    assert first.names == "ABCDEFG"
    assert evening.open("H", GAME.id).names == "H----"
    evening.do("B", tables.stand_up)
    assert first.names == "AGCDEF"


def test_a_free_seat_elsewhere_is_filled_before_a_table_grows():
    evening = Gathering("ABCDEFG")
    growing, other = evening.open("ABCDE", GAME.id), evening.open("F")
    evening.queue("G")
    assert (growing.names, other.names) == ("ABCDE", "FG--")


def test_a_table_with_no_free_seat_offers_the_one_that_it_would_add():
    evening = Gathering("ABCDEF")
    table = evening.open("ABCDE", GAME.id)
    dialog = evening.client("F").get(f"{evening.event.get_absolute_url()}tables/{table.room.code}/")
    assert "Sit down" in words(dialog.text)
    evening.press("F", f"wait {table.room.code}")
    assert table.names == "ABCDEF"


@pytest.mark.parametrize(("sitting", "seated"), [("ABC", "ABCX-Y"), ("ABCD", "ABCDXY")])
def test_a_couple_share_a_team_if_it_has_two_seats_and_are_never_left_standing(sitting, seated):
    evening = Gathering(sitting + "XY")
    table = evening.open(sitting, GAME.id)
    table.do("A", house_rules.change, replace(GAME.rules(), players=4, teams=True))
    evening.do("X", members.set_partner, evening.people["Y"].pk)
    evening.queue("X")
    assert table.names == seated


def test_a_match_keeps_its_size_until_its_host_ends_it_and_a_void_takes_that_back():
    evening = Gathering("ABCDEFG", rotation="none")
    table = evening.open("ABCDE", GAME.id).start()
    evening.queue("F")
    table.finish()
    evening.queue("G")
    assert (table.names, evening.waiting) == ("ABCDE", "FG")
    assert "Waiting for a seat: F, G." in words(table.page("A")["notice"])
    table.do("A", seat_queue.end_match, 1)
    assert (table.names, evening.waiting) == ("ABCDEFG", "")
    for voter in table.names:
        table.do(voter, voids.vote, 1, True)
    assert (table.names, evening.waiting) == ("ABCDE", "FG")
    table.do("A", dealing.start, 1)
    assert len(table.hand.owners) == 5
