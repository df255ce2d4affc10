import pytest
from django.urls import reverse

from accounts import standings
from accounts.models import Entry
from games.core.text import Stale
from lobby import stored_hands
from lobby.refusals import Why
from lobby.table import dealing, seats
from lobby.table.social import transfers
from tests.support.party import client_of, guest, won_by_seat_1, words
from tests.support.refusals import refused


def give(table, who, to, amount, token="abcdef123456"):
    aim = f"{to} {table.seat(to).player_id or 0}" if isinstance(to, int) else to
    table.do(who, transfers.give, {"to": aim, "amount": str(amount), "token": token})


def rows():
    return list(Entry.objects.filter(kind="transfer").order_by("id").values_list("name", "amount"))


def test_a_transfer_is_one_pair_of_rows_however_often_it_is_sent(party):
    table = party((0, 1))
    give(table, 0, 1, 30)
    for amount in (30, 40):
        with pytest.raises(Stale):
            give(table, 0, 1, amount)
    assert (rows(), table.balances) == ([("P0", -30), ("P1", 30)], [970, 1030, 1000, 1000])
    assert "P0 gave 30 to P1" in table.page(guest())["news"]
    give(table, 1, 0, 5)
    give(table, 0, 2, 1, token="another1")
    assert rows()[2:] == [("P1", -5), ("P0", 5), ("P0", -1), ("", 1)]


@pytest.mark.parametrize(
    ("to", "amount", "why"),
    [
        (1, -5, Why.OUT_OF_RANGE),
        (1, 0, Why.OUT_OF_RANGE),
        (1, "1.5", Why.NOT_A_NUMBER),
        (1, 1001, Why.MORE_THAN_OWNED),
        (0, 5, Why.NOT_YOURSELF),
        ("7 0", 5, Why.NO_SUCH_SEAT),
        ("1 0", 5, Why.NO_SUCH_PERSON),
        ("P1", 5, Why.MALFORMED),
    ],
)
def test_only_ones_own_points_are_given_and_only_to_whom_one_meant(party, to, amount, why):
    table = party((0, 1))
    with refused(why):
        give(table, 0, to, amount)
    assert (rows(), table.balances) == ([], [1000] * 4)


def test_a_watcher_has_nothing_to_give(party):
    with refused(Why.NOT_SEATED):
        give(party(), guest(), 0, 5)


def test_a_running_score_may_go_below_zero_and_outlasts_a_redeal(party):
    table = party((0,), game="taojiang")
    give(table, 0, 1, 8)
    table.do(0, dealing.vote_redeal, 1, True)
    assert table.balances == [-8, 8, 0, 0]


def test_a_score_sheet_says_that_it_leaves_transfers_out(party):
    table = party((0,), game="taojiang", levels=["beginner"] * 4)
    give(table, 0, 3, 8)
    table.finish()
    assert "not on this sheet" in table.page(0)["settlement"]


def test_an_empty_seat_takes_nothing_and_a_leaver_keeps_what_was_given(party):
    table = party((0, 1), game="tractor_free", start=False)
    with refused(Why.NO_SUCH_PERSON):
        give(table, 0, 2, 5)
    give(table, 0, 1, 5)
    table.do(1, seats.leave)
    table.do(1, seats.sit)
    assert table.balances[:2] == [-5, 5]


def test_a_transfer_is_in_the_ledger_but_in_no_hand_and_off_the_leaderboard(party):
    table = won_by_seat_1(party)
    before = standings.leaderboards()
    give(table, 1, 0, 10)
    stored_hands.verify_stored(table.hand)
    assert standings.leaderboards() == before
    ledger = words(client_of(table.players[0]).get(reverse("ledger")).text)
    assert "Given by P1" in ledger
    assert [record.total for record in standings.records(table.players[0])] == [-22]
