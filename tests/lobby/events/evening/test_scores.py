"""An evening's points: rates, the bots' share, closing, and the season."""

from datetime import timedelta

import pytest
from django.db import connection
from django.db.models import Sum
from django.test.utils import CaptureQueriesContext

from accounts.models import Entry
from games.core.text import Refused
from lobby.events import exports, kinds
from lobby.events.evening import lifecycle, members, tables
from lobby.events.evening.refusals import Why
from lobby.models import Event, Hand
from lobby.rendering.events import Page, Renderer, Viewer
from lobby.table import seats, voids
from lobby.table import transactions as room_transactions
from lobby.table.social import transfers
from tests.support.party import guest


def test_the_score_follows_the_person_across_games_at_the_hosts_rates(evening):
    family = evening("ABCD", rates={"hongkong": 2, "guandan": 7})
    family.open("ABCD").start().seat_0_pays_seat_1()
    for letter in "ABCD":
        family.do(letter, tables.stand_up)
    cards = family.open("ABCD", "guandan").start()
    cards.finish()

    levels = cards.balances[0]
    assert family.totals == {
        "A": -64 + 7 * levels,
        "B": 64 - 7 * levels,
        "C": 7 * levels,
        "D": -7 * levels,
    }


def test_a_changed_rate_holds_for_the_hands_already_played(evening):
    family = evening("AB")
    family.open("AB").start().seat_0_pays_seat_1()

    lifecycle.configure(family.event.pk, family.people["A"].pk, "Dinner", rates={"hongkong": 3})

    assert family.totals == {"B": 96, "A": -96}


def test_the_bots_total_is_shared_by_hands_played_so_that_the_people_sum_to_zero(evening):
    family = evening("ABCD")
    family.open("A").start().seat_0_pays_seat_1()
    family.open("BC").start().seat_0_pays_seat_1()

    snapshot = family.snapshot
    shares = {row.person.name: row.person.tally.bot_share for row in snapshot.standings}
    assert snapshot.bots_total == 32
    assert (sorted(shares.values()), shares["D"]) == ([0, 10, 11, 11], 0)
    assert sum(family.totals.values()) == 0


def test_points_given_at_a_table_count_even_to_a_bot_before_any_hand(evening):
    family = evening("AB")
    table = family.open("AB")
    to_b = f"1 {family.people['B'].pk}"

    table.do("A", transfers.give, {"to": to_b, "token": "aaaaaaaa", "amount": "5"})
    assert family.totals == {"B": 5, "A": -5}

    table.do("A", transfers.give, {"to": "2 0", "token": "bbbbbbbb", "amount": "4"})
    assert family.totals == {"B": 7, "A": -7}


def test_a_voided_hand_counts_for_nothing(evening):
    family = evening("AB")
    table = family.open("AB").start().seat_0_pays_seat_1()

    room_transactions.change(table.room.pk, voids.void_last_hand, family.people["A"].pk)
    lifecycle.close_now(family.event.pk)

    snapshot = family.snapshot
    assert {(p.tally.total, p.tally.hands) for p in snapshot.people.values()} == {(0, 0)}
    assert (snapshot.best_hand, snapshot.debts) == (None, ())


def test_hands_in_another_room_do_not_count(evening, party):
    family = evening("AB")
    party().finish()

    assert (family.totals, family.snapshot.bots_total) == ({"A": 0, "B": 0}, 0)


def test_closing_lets_the_hands_in_play_finish_and_then_settles(evening):
    family = evening("ABCD")
    playing, idle = family.open("AB").start(), family.open("C")

    family.do("A", lifecycle.close_after_hands)
    assert (idle.public.closed, playing.public.in_play) == (True, True)
    assert family.snapshot.advance_at is None
    with pytest.raises(Refused) as refused:
        family.queue("D")
    assert refused.value.reason is Why.CLOSING

    playing.seat_0_pays_seat_1()
    assert not kinds.read_advanced(family.event.pk).event.closed_at
    hand = playing.hand
    Hand.objects.update(ended_at=hand.ended_at - timedelta(minutes=1))

    closed = kinds.read_advanced(family.event.pk)
    assert closed.event.closed_at
    assert playing.public.closed
    assert (closed.best_hand.points, closed.best_hand.hand_key) == (32, hand.key)
    shown = exports.as_json(family.event)
    assert shown["totals"] == {"B": 32, "A": -32, "C": 0, "D": 0}
    assert shown["payments"] == [{"from": "A", "to": "B", "points": 32}]


def test_a_closing_evening_deals_no_further_hand(evening):
    family = evening("AB")
    table = family.open("AB").start()
    family.do("A", lifecycle.close_after_hands)

    table.seat_0_pays_seat_1().all_ready()

    assert (table.public.closed, Hand.objects.count()) == (True, 1)
    assert kinds.read_advanced(family.event.pk).event.closed_at


def test_closing_at_once_gives_up_the_hand_in_play(evening):
    family = evening("AB")
    table = family.open("AB").start()

    lifecycle.close_now(family.event.pk)

    assert (table.hand.result, Entry.objects.count()) == ({"abandoned": True}, 0)
    assert family.snapshot.event.closed_at


def test_again_copies_the_settings_and_people_and_keeps_the_seasons_total(evening):
    family = evening("ABC", rotation="losers", rates={"hongkong": 2})
    family.do("B", members.set_partner, family.people["C"].pk)
    for season_total in (64, 128, 192):
        family.open("AB").start().seat_0_pays_seat_1()
        lifecycle.close_now(family.event.pk)
        assert exports.as_json(family.event)["season"] == {"B": season_total, "A": -season_total}

        earlier, family.event = family.event, lifecycle.again(family.event.pk, family.people["A"])
        assert lifecycle.again(earlier.pk, family.people["A"]) == family.event
        assert [person.name for person in family.snapshot.here] == ["A"]
        family.client("B").get(family.event.get_absolute_url())

    snapshot = family.snapshot
    assert (snapshot.evening.rotation, snapshot.evening.number) == ("losers", 4)
    assert snapshot.viewer_context(family.people["B"].pk)["partner"].name == "C"
    assert (family.totals, Event.objects.count()) == ({"A": 0, "B": 0}, 4)


def test_equal_nicknames_are_told_apart(evening):
    family = evening("A")
    for nickname in ("A", "②A", "A"):
        members.join(family.event.pk, guest(nickname).pk)

    assert list(exports.as_json(family.event)["totals"]) == ["A", "②A", "②②A", "③A"]


def test_the_queries_for_the_standings_do_not_grow_with_the_evening(evening):
    def queries(family):
        with CaptureQueriesContext(connection) as captured:
            renderer = Renderer(family.snapshot)
            for player in family.people.values():
                renderer.render(Viewer(player.pk, "en", Page.MAIN))
        return len(captured)

    small, large = evening("AB"), evening("ABCDEFGHIJKLMNOPQRSTUVWXYZ")
    small.open("AB").start().seat_0_pays_seat_1()
    for letters in ("ABCD", "EFGH", "IJKL", "MNOP"):
        large.open(letters).start().seat_0_pays_seat_1()
    large.queue("QRSTU")

    assert queries(large) == queries(small)
    ledger = Entry.objects.filter(player=large.people["B"]).aggregate(sum=Sum("amount"))
    assert large.totals["B"] == ledger["sum"] == 32


def test_someone_who_lost_their_cookie_gets_their_seat_back_with_its_points(evening):
    family = evening("ABC")
    family.do("B", members.set_partner, family.people["C"].pk)
    table = family.open("AB").start()
    to_b = {"to": f"1 {family.people['B'].pk}", "token": "aaaaaaaa", "amount": "5"}
    table.do("A", transfers.give, to_b)
    table.drop("B")
    family.people["B"] = again = guest("B")
    family.do("B", members.join)
    dialog = f"{family.event.get_absolute_url()}tables/{table.room.code}/"
    assert family.client("B").get(dialog).text.count("This is me") == 1

    family.press("B", f"claim {table.room.code} 1")
    table.do("A", seats.answer_seat_request, 1, again.pk, True)
    table.seat_0_pays_seat_1()

    assert family.totals == {"B": 37, "C": 0, "A": -37}
    assert family.snapshot.viewer_context(again.pk)["partner"].name == "C"
