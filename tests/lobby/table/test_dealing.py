"""Results, the ledger, and the way to the next hand."""

from unittest.mock import patch

import pytest
from django.db import OperationalError

from accounts.models import Entry
from games import hand_files
from games.core.text import Stale
from lobby import stored_hands
from lobby.models import Hand
from lobby.refusals import Why
from lobby.table import dealing, host, seats
from lobby.table.store import cache
from lobby.table.timers import Kind
from tests.support.hongkong_deals import WINS_ON_5M, discarding_5m, stacked
from tests.support.party import client_of, guest, won_by_seat_1, words
from tests.support.refusals import refused

KONG = stacked({0: "5555m147p147s1234z"})


def ledger():
    return list(Entry.objects.order_by("pk").values_list("name", "amount"))


def test_a_result_writes_a_row_for_every_seat(party):
    table = won_by_seat_1(party)
    assert ledger() == [("P0", -32), ("P1", 32), ("", 0), ("", 0)]
    shown = words(table.page(0)["settlement"])
    assert shown.startswith("Mahjong! P1 wins On your discard")
    assert "Base 1 No flowers 1 Concealed hand 1 All chows 1 4 fan" in shown
    assert "P0 pays for all three: 16 + 8 + 8 = 32" in shown
    assert "P0 Dealer −32 0 −32 968" in shown


def test_a_result_and_its_rows_are_stored_together_or_not_at_all(party):
    table = party((0, 1), discarding_5m(seat1=WINS_ON_5M))
    table.act(0, "discard 5m")
    table.run()
    failing = patch.object(Entry.objects, "bulk_create", side_effect=OperationalError)
    with failing, pytest.raises(OperationalError):
        table.act(1, "win")
    assert (table.hand.result, table.balances) == (None, [1000] * 4)
    table.act(1, "win")
    assert len(ledger()) == 4


def test_kong_chips_show_at_once_and_reach_the_ledger_with_the_result(party):
    table = party((0,), KONG)
    table.act(0, "kong 5m")
    assert (table.balances, ledger()) == ([1003, 999, 999, 999], [])
    table.finish()
    assert [1000 + amount for _, amount in ledger()] == table.balances
    hand_files.verify(stored_hands.export(table.hand))


def test_a_leaver_still_pays_and_a_latecomer_starts_with_the_next_hand(party):
    table, late = party((0, 2), discarding_5m(seat1=WINS_ON_5M)), guest("Late")
    table.do(late, seats.sit, 1)
    table.act(0, "discard 5m")
    table.do(0, seats.leave)
    table.finish()
    assert ledger()[:2] == [("P0", -32), ("", 32)]
    assert "Well played, Late" in table.page(late)["settlement"]
    assert "Late wins" in table.page(2)["settlement"]
    table.do(2, dealing.start, 1)
    table.finish()
    assert late.entries.count() == 1


def test_the_next_hand_starts_when_everyone_present_has_confirmed(party):
    table = won_by_seat_1(party, (0, 1, 2))
    table.do(0, dealing.mark_ready, 1)
    assert "P0 is ready Waiting for P1 Waiting for P2" in words(table.page(0)["settlement"])
    table.do(1, dealing.mark_ready, 1)
    table.drop(2)
    assert table.public.hand_number == 1
    table.elapse(Kind.GRACE)
    assert (table.public.hand_number, table.public.view.dealer) == (2, 1)
    assert table.balances == [968, 1032, 1000, 1000]
    assert table.seat(2).autopilot == "away"
    assert words(table.page(0)["settlement"]) == ""


@pytest.mark.parametrize("starter", [0, 1], ids=["host", "next dealer"])
def test_the_host_or_the_dealer_may_start_at_once_and_a_double_tap_deals_once(party, starter):
    table = won_by_seat_1(party, (0, 1, 2))
    with refused(Why.NOT_DEALER):
        table.do(2, dealing.start, 1)
    table.do(starter, dealing.start, 1)
    with pytest.raises(Stale):
        table.do(starter, dealing.start, 1)
    assert Hand.objects.count() == 2


def test_neither_the_dealer_nor_a_vote_ends_the_hosts_pause(party):
    table = won_by_seat_1(party)
    table.do(0, host.pause, True)
    with refused(Why.PAUSED):
        table.do(1, dealing.start, 1)
    table.do(0, dealing.start, 1)
    assert not table.public.paused
    table.do(0, host.pause, True)
    for seat in (0, 1):
        table.do(seat, dealing.vote_redeal, 2, True)
    assert (table.public.hand_number, table.public.paused) == (3, True)


def test_an_idle_host_and_dealer_cannot_hold_the_table(party):
    table = won_by_seat_1(party, (0, 1, 2))
    assert table.scheduled(Kind.DEAL) == []
    table.do(2, dealing.mark_ready, 1)
    table.elapse(Kind.DEAL)
    assert table.public.hand_number == 2


def test_a_result_missed_while_offline_waits_to_be_read(party):
    table = party((0, 1), discarding_5m(seat1=WINS_ON_5M))
    table.act(0, "discard 5m")
    table.drop(0)
    table.finish()
    table.do(1, dealing.start, 1)
    cache.clear()
    table.connect(0)
    assert "Hand 1 is over" in table.page(0)["notice"]
    assert "Hand 1 is over" not in table.page(1)["notice"]
    sheet = client_of(table.players[0]).get(f"/t/{table.room.code}/results/?hand=1")
    assert "P1 wins" in sheet.text
    table.do(0, dealing.mark_read)
    assert "Hand 1 is over" not in table.page(0)["notice"]


def test_a_redeal_takes_everyone_and_nobody_pays(party):
    table = party((0, 1), KONG)
    table.act(0, "kong 5m")
    table.do(0, dealing.vote_redeal, 1, True)
    assert "In favour: P0" in table.page(1)["notice"]
    table.do(1, dealing.vote_redeal, 1, False)
    table.do(1, dealing.vote_redeal, 1, True)
    assert table.public.hand_number == 1
    table.do(0, dealing.vote_redeal, 1, True)
    assert (table.public.hand_number, table.public.view.dealer) == (2, 0)
    assert (table.balances, ledger()) == ([1000] * 4, [])
    hand_files.verify(stored_hands.export(Hand.objects.get(number=1)))
    with pytest.raises(Stale):
        table.do(0, dealing.vote_redeal, 1, True)


def test_only_the_host_starts_a_waiting_room(party):
    table = party((0, 1), start=False)
    table.do(0, dealing.mark_ready, 0)
    table.do(1, dealing.mark_ready, 0)
    with refused(Why.NOT_DEALER):
        table.do(1, dealing.start, 0)
    assert table.public.hand_number == 0


def test_hands_and_rows_outlive_their_room_and_players(party):
    table = won_by_seat_1(party)
    table.room.delete()
    table.players[0].delete()
    stored_hands.verify_stored(Hand.objects.get())
    assert ledger()[0] == ("P0", -32)
