"""Changing seats in the waiting room, and the ready marks."""

import re

import pytest

from lobby.refusals import Why
from lobby.table import dealing, host, seats
from lobby.table.store import cache
from tests.support.party import guest, won_by_seat_1, words
from tests.support.refusals import refused


@pytest.fixture
def table(party):
    return party((0, 1, 2), game="guandan", start=False)


def sitting(table):
    cache.clear()
    return [seat.nickname for seat in table.public.seats]


def offers(table):
    return {s.number: s.wants_seat for s in table.public.seats if s.wants_seat is not None}


def commands(table, who):
    return re.findall(r'name="do" value="([^"]+)"', table.page(who)["gather"])


def test_the_host_swaps_anyone_and_a_bot_takes_its_level_along(table):
    table.do(1, dealing.mark_ready, 0)
    table.do(0, seats.swap, 1, 2)
    assert sitting(table) == ["P0", "P2", "P1", ""]
    assert [seat.ready for seat in table.public.seats] == [False, False, True, False]
    table.do(0, host.set_difficulty, 3, "expert")
    table.do(0, seats.swap, 3, 0)
    assert sitting(table) == ["", "P2", "P1", "P0"]
    assert (table.public.seats[0].level, table.public.host.number) == ("expert", 3)
    with refused(Why.NO_SUCH_SEAT):
        table.do(0, seats.swap, 1, 4)


def test_a_guest_swaps_with_a_person_only_by_consent(table):
    with refused(Why.NOT_HOST):
        table.do(1, seats.swap, 1, 2)
    for _ in range(2):
        table.do(1, seats.offer_swap, 2)
    assert sitting(table) == ["P0", "P1", "P2", ""]
    asked = ["P1 asks to swap" in words(table.page(who)["notice"]) for who in (0, 1, 2)]
    assert asked == [False, False, True]
    table.do(2, seats.offer_swap, 1)
    assert (sitting(table), offers(table)) == (["P0", "P2", "P1", ""], {})


def test_an_offer_for_a_free_seat_takes_it(table):
    table.do(1, seats.offer_swap, 3)
    assert (sitting(table), offers(table)) == (["P0", "", "P2", "P1"], {})


@pytest.mark.parametrize(
    ("who", "change", "args"),
    [
        (2, seats.decline_swap, [1]),
        (1, seats.decline_swap, [2]),
        (1, seats.sit, [3]),
        (2, seats.sit, [3]),
        (1, seats.leave, []),
        (2, seats.leave, []),
        (0, seats.swap, [0, 2]),
        (0, dealing.start, [0]),
    ],
)
def test_an_offer_ends_when_declined_or_when_either_gets_up_or_at_the_deal(
    table, who, change, args
):
    table.do(1, seats.offer_swap, 2)
    table.do(0, seats.decline_swap, 1)
    assert offers(table) == {1: 2}
    table.do(who, change, *args)
    assert offers(table) == {}


def test_nobody_is_swapped_once_a_hand_has_been_dealt(party):
    for table in (party((0, 1)), won_by_seat_1(party)):
        with refused(Why.ALREADY_DEALT):
            table.do(0, seats.swap, 0, 1)
        with refused(Why.ALREADY_DEALT):
            table.do(1, seats.offer_swap, 0)


def test_each_viewer_is_offered_only_the_taps_that_they_may_make(table, party):
    assert commands(table, 0) == ["swap 0 1", "swap 0 2", "sit 3", "start 0"]
    assert commands(table, 1) == ["offer_swap 0", "offer_swap 2", "sit 3", "ready 0"]
    assert commands(table, guest()) == ["sit 3"]
    table.do(1, seats.offer_swap, 2)
    table.do(1, dealing.mark_ready, 0)
    assert commands(table, 1) == ["offer_swap 0", "decline_swap 2", "sit 3", "unready 0"]

    free = party((0, 1), game="tractor_free", start=False)
    assert commands(free, 0) == ["swap 0 1", "swap 0 2", "swap 0 3", "start 0"]
    assert commands(free, 1) == ["ready 0"]
    with refused(Why.HOST_SEATS):
        free.do(1, seats.offer_swap, 0)


def test_each_seat_says_whose_partner_it_is(table, party):
    def relations(table, who):
        return re.findall(r"\b(Me|Teammate|Opponent|Team \d)\b", words(table.page(who)["gather"]))

    assert relations(table, 1) == ["Opponent", "Me", "Opponent", "Teammate"]
    assert relations(table, guest()) == ["Team 1", "Team 2"] * 2
    assert relations(party((0, 1), start=False), 0) == ["Me"]


def test_ready_marks_tell_the_host_but_neither_deal_nor_block(table):
    for who in (1, 2):
        assert "Not all are ready" in table.page(0)["gather"]
        table.do(who, dealing.mark_ready, 0)
    assert "Everyone is ready" in table.page(0)["gather"]
    assert table.page(guest())["gather"].count('class="is-ready"') == 2
    assert not table.public.hand_number
    table.do(2, dealing.mark_unready, 0)
    table.do(0, dealing.start, 0)
    assert table.public.in_play
