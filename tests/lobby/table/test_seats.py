from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.db import connection

from accounts.models import Entry
from games.core.text import Refused, Stale
from lobby import rooms
from lobby.refusals import Why
from lobby.table import seats, transactions
from lobby.table.timers import Kind
from tests.support.party import faces, guest, won_by_seat_1
from tests.support.refusals import refused


def test_a_latecomer_takes_a_bots_seat_and_hand(party):
    table, late = party((0,)), guest()
    table.do(late, seats.sit, 2)
    assert sorted(faces(table.page(late)["hand"])) == sorted(table.view(2).hand)


@pytest.mark.django_db(transaction=True)
def test_of_two_who_take_the_last_seat_at_once_one_gets_it(party):
    table, rivals, barrier = party((0, 1, 2)), [guest(), guest()], Barrier(2)

    def rush(player):
        barrier.wait()
        try:
            return table.do(player, seats.sit)
        except Refused as refusal:
            return refusal.reason
        finally:
            connection.close()

    with ThreadPoolExecutor(2) as pool:
        outcomes = list(pool.map(rush, rivals))
    assert set(outcomes) == {None, Why.FULL}
    assert table.seat(3).player == rivals[outcomes.index(None)]


@pytest.mark.parametrize(("number", "reason"), [(0, Why.SEAT_TAKEN), (4, Why.NO_SUCH_SEAT)])
def test_only_a_free_seat_can_be_taken(party, number, reason):
    with refused(reason):
        party((0,)).do(guest(), seats.sit, number)


def test_nobody_sees_two_hands_of_one_deal(party):
    table = party((0, 2))
    with refused(Why.MID_HAND):
        table.do(2, seats.sit, 1)
    table.do(2, seats.leave)
    assert faces(table.page(2)["hand"]) == []
    with refused(Why.SEEN_ANOTHER):
        table.do(2, seats.sit, 1)
    table.do(2, seats.sit)
    assert table.seat(2).player == table.players[2]


def test_chips_follow_someone_who_changes_seats(party):
    table = won_by_seat_1(party)
    table.do(1, seats.sit, 3)
    assert table.balances == [968, 1000, 1000, 1032]


def test_hosting_passes_on_and_the_last_to_leave_closes_the_room(party):
    table = party((0, 3))
    table.do(0, seats.leave)
    assert table.public.seats[3].is_host
    table.do(3, seats.leave)
    assert table.public.closed
    assert table.hand.result == {"abandoned": True}
    assert not Entry.objects.exists()
    with refused(Why.CLOSED):
        table.do(0, seats.sit)


def test_hosting_passes_over_someone_who_hosts_ten_rooms(party):
    table = party((0, 1, 2))
    for _ in range(10):
        rooms.open_room(table.players[1], table.game, table.game.rules())
    table.do(0, seats.leave)
    assert table.public.host.number == 2


def test_the_host_hands_a_seat_back(party):
    table, anew = party((0, 1)), guest("P1")
    with refused(Why.SEAT_IN_USE):
        table.do(anew, seats.request_seat, 1)
    table.drop(1)
    table.elapse(Kind.GRACE)
    table.do(anew, seats.request_seat, 1)
    assert faces(table.page(anew)["hand"]) == []
    assert "P1 asks for the seat of P1" in table.page(0)["notice"]
    with refused(Why.NOT_HOST):
        table.do(anew, seats.answer_seat_request, 1, anew.pk, True)
    table.do(0, seats.answer_seat_request, 1, anew.pk, True)
    assert len(faces(table.page(anew)["hand"])) == 13
    assert faces(table.page(1)["hand"]) == []
    assert not table.seat(1).autopilot


def test_a_yes_reaches_only_the_claimant_it_was_meant_for(party):
    table, first, second = party((0, 1)), guest(), guest()
    table.drop(1)
    table.do(first, seats.request_seat, 1)
    table.do(second, seats.request_seat, 1)
    with pytest.raises(Stale):
        table.do(0, seats.answer_seat_request, 1, first.pk, True)
    table.do(0, seats.answer_seat_request, 1, second.pk, False)
    assert (table.seat(1).player, table.seat(1).claimant) == (table.players[1], None)


def test_a_claim_lapses_when_the_owner_returns(party):
    table = party((0, 1))
    table.drop(1)
    table.do(guest(), seats.request_seat, 1)
    table.connect(1)
    assert table.seat(1).claimant is None


def test_a_closed_room_abandons_its_hand(party):
    table = party((0,))
    transactions.change(table.room.pk, seats.close)
    assert (table.hand.result, table.snapshot.scheduled) == ({"abandoned": True}, ())
