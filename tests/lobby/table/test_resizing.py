"""A table whose number of players is a switch grows and shrinks, but never during a match."""

import json
from dataclasses import replace

import pytest
from django.urls import reverse

from games import hand_files
from games.core.inputs import BadInput
from games.registry import GAMES
from lobby import rooms, stored_hands
from lobby.models import Match, Room
from lobby.refusals import Why
from lobby.table import (
    dealing,
    house_rules,
    resizing,
    seat_queue,
    seats,
    settlement,
    short_match,
    transactions,
    voids,
)
from lobby.table.social import spectators
from lobby.table.store import cache
from tests.support.party import client_of, guest, words
from tests.support.refusals import refused
from tests.support.toy_tricks import GrowingTricks

GAME = GrowingTricks()


@pytest.fixture(autouse=True)
def _toy(monkeypatch):
    monkeypatch.setitem(GAMES, GAME.id, GAME)


@pytest.fixture
def table_of(party):
    """Return a factory of tables at which this many people have sat down, one after another."""

    def table_of(people, start=False, **options):
        table = party((0,), game=GAME.id, start=False, **options)
        for _ in range(1, people):
            assert arrive(table)
        if start:
            table.do(0, dealing.start, 0)
        return table

    return table_of


def arrive(table):
    """Let one more person open the link, and return whether they got a seat."""
    number = len(table.players)
    table.players[number] = guest(f"P{number}")
    is_seated = table.do(number, seat_queue.sit_or_wait)
    table.connect(number)
    return is_seated


def seating(table):
    """Return each seat's person, or a dash for a bot, as a process that has just started sees."""
    cached = table.public
    cache.clear()
    public = table.public
    assert (public.seats, public.rules) == (cached.seats, cached.rules)
    assert public.rules["players"] == len(public.seats) == table.room.seats.count()
    return "".join(seat.nickname[1:] or "-" for seat in public.seats)


def notice(table, who):
    return words(table.page(who)["notice"])


def test_the_waiting_room_grows_to_eight_and_a_ninth_is_refused(table_of):
    table, seen = table_of(4), []
    for _ in range(4):
        assert arrive(table)
        seen.append(seating(table))
    assert seen == ["01234", "012345", "0123456", "01234567"]
    assert table.public.free_seats == 0
    with refused(Why.FULL):
        arrive(table)


def test_it_shrinks_as_people_go_but_not_below_the_hosts_choice(table_of):
    table = table_of(8, rules={"players": 6})
    table.do(7, dealing.mark_ready, 0)
    seen = []
    for leaver in (1, 6, 2):
        table.do(leaver, seats.leave)
        seen.append(seating(table))
    assert seen == ["0723456", "072345", "07-345"]
    assert [seat.nickname for seat in table.public.seats if seat.ready] == ["P7"]


def test_fixed_teams_step_by_two_and_people_keep_their_team_if_they_can(table_of):
    table = table_of(5, rules={"players": 4, "teams": True})
    assert seating(table) == "01234-"
    arrive(table), arrive(table)
    assert seating(table) == "0123456-"
    table.do(3, seats.sit, 7)
    table.do(2, seats.leave)
    assert seating(table) == "016345"


def test_the_host_chooses_the_size_in_the_waiting_room(table_of):
    table = table_of(5)
    table.do(0, resizing.choose, 8)
    assert seating(table) == "01234---"
    table.do(4, seats.sit, 7)
    table.do(0, resizing.choose, 6)
    assert seating(table) == "01234-"
    for size, why in [(4, Why.TOO_MANY_SEATED), (9, Why.WRONG_SIZE), (0, Why.WRONG_SIZE)]:
        with refused(why):
            table.do(0, resizing.choose, size)
    table.do(0, dealing.start, 0)
    with refused(Why.MID_MATCH):
        table.do(0, resizing.choose, 7)
    assert len(table.hand.owners) == 6


def test_rules_set_the_least_size_and_never_unseat_anyone(table_of):
    table = table_of(7)
    table.do(0, house_rules.change, GAME.rules(players=4, teams=True))
    assert seating(table) == "0123456-"
    for leaver in (6, 5, 4):
        table.do(leaver, seats.leave)
    assert seating(table) == "0123"


def test_editing_another_rule_does_not_fix_the_size_that_the_table_grew_to(table_of):
    table = table_of(6)
    table.do(0, house_rules.change, GAME.rules(players=6, pairs=True))
    table.do(5, seats.leave)
    assert seating(table) == "01234"


@pytest.mark.parametrize("size", [4, 8])
def test_a_lone_host_begins_again_under_rules_for_another_size(table_of, size):
    table = table_of(1, start=True)
    table.do(0, house_rules.switch, GAME.rules(players=size), "", True)
    assert (len(seating(table)), len(table.hand.owners)) == (size, size)


def test_a_watcher_of_a_seat_that_goes_watches_the_table(table_of):
    table, watcher = table_of(1, rules={"players": 8}), guest()
    table.connect(watcher)
    table.do(watcher, spectators.watch_seat, 7)
    table.do(0, resizing.choose, 5)
    assert table.public.audience.watcher(watcher.pk).follows is None


def test_a_refused_change_leaves_no_seat_added_or_removed(table_of):
    table = table_of(1)

    def resize_and_refuse(state, size):
        state.resize(size)
        state.require_host(0)

    for size in (4, 7):
        with refused(Why.NOT_HOST):
            transactions.change(table.room.pk, resize_and_refuse, size)
        table.connect(0)
        assert seating(table) == "0----"


def test_after_play_now_six_relatives_are_seated_with_one_tap(table_of):
    table = table_of(1, start=True)
    assert [arrive(table) for _ in range(6)] == [True] * 4 + [False] * 2
    assert "when the next match begins" in notice(table, 6)
    assert "Waiting for a seat: P5, P6." in notice(table, 0)
    assert notice(table, 1) == ""
    table.do(0, seat_queue.end_match, 1)
    assert (seating(table), table.public.in_play) == ("0123456", True)
    assert [owner["name"] for owner in table.hand.owners] == [f"P{n}" for n in range(7)]
    assert list(Match.objects.values_list("champions", flat=True).order_by("pk")) == [[], None]


def test_a_later_hand_is_played_out_before_the_table_grows(table_of):
    table = table_of(5, start=True)
    table.finish()
    table.do(0, dealing.start, 1)
    arrive(table)
    table.do(0, seat_queue.end_match, 2)
    assert (seating(table), table.public.in_play) == ("01234", True)
    assert "when this hand is over" in notice(table, 5)
    table.finish()
    assert (seating(table), len(table.hand.seats)) == ("012345", 5)
    assert table.hand.champions
    table.do(0, dealing.start, 2)
    assert table.balances == [0] * 6
    table.finish()
    assert not table.public.match_is_over


def test_the_queue_promises_only_the_seats_that_there_will_be(table_of):
    table = table_of(7, start=True, match_hands=1)
    assert not arrive(table)
    with refused(Why.FULL):
        arrive(table)
    table.drop(7)
    assert not table.do(8, seat_queue.sit_or_wait)
    table.connect(8)
    assert list(table.public.queue.values()) == ["P8"]
    table.finish()
    assert seating(table) == "01234568"


def test_someone_who_stops_waiting_is_not_seated(table_of):
    table = table_of(5, start=True, match_hands=1)
    arrive(table)
    table.do(5, seat_queue.leave)
    with refused(Why.NOBODY_WAITS):
        table.do(0, seat_queue.end_match, 1)
    table.finish()
    assert seating(table) == "01234"


def test_a_seat_that_is_left_in_a_match_goes_to_the_queue_after_the_hand(table_of):
    table = table_of(5, start=True)
    arrive(table)
    table.do(2, seats.leave)
    table.finish()
    assert seating(table) == "01534"


def test_between_matches_it_grows_at_once_and_shrinks_at_the_deal(table_of):
    table = table_of(7, start=True, match_hands=1)
    table.finish()
    assert arrive(table)
    assert "Take a seat" not in words("".join(table.page(7).values()))
    for leaver in (1, 2, 3):
        table.do(leaver, seats.leave)
    assert seating(table) == "07--456"
    table.do(0, dealing.start, 1)
    assert seating(table) == "07564"
    with refused(Why.NOTHING_TO_VOID):
        transactions.change(table.room.pk, voids.void_last_hand, None)


def test_a_void_reopens_the_match_at_its_own_size_and_seats(table_of):
    table = table_of(5, start=True, match_hands=2)
    table.finish()
    before = table.balances
    table.do(0, dealing.start, 1)
    table.finish()
    arrive(table), arrive(table)
    table.do(6, seats.leave)
    table.do(0, resizing.choose, 8)
    table.do(2, seats.sit, 7)
    table.do(5, seats.sit, 2)
    for voter in range(6):
        table.do(voter, voids.vote, 2, True)
    assert (seating(table), table.balances) == ("01234", before)
    assert list(table.public.queue.values()) == ["P5"]
    table.do(0, dealing.start, 2)
    assert len(table.hand.owners) == 5


def test_the_link_tells_a_latecomer_the_truth_and_queues_them(table_of):
    table, late = table_of(5), client_of(guest("Late"))
    link = table.room.get_absolute_url()
    assert "A seat will be added for you." in late.get(link).text
    assert "5/5 · Up to 8 players" in words(late.get(reverse("home")).text)
    table.do(0, dealing.start, 0)
    assert "This match is for 5 players, and every seat is taken." in late.get(link).text
    assert late.post(link, {"nickname": "Late", "seat": "any"}).url == f"{link}?watch"
    assert table.room.visitors.exclude(queued_at=None).get().player.nickname == "Late"


def test_the_room_form_asks_for_the_number_once(db, client):
    address = reverse("new_room", args=[GAME.id])
    form = client.get(address).context["form"]
    assert "seat_count" not in form.fields
    shown = {field.name: field.value() for field in form if field.value() not in (None, False)}
    client.post(address, shown | {"name": "Ours", "players": "7"})
    assert Room.objects.get().seats.count() == 7


@pytest.mark.parametrize("opening", [rooms.quick_play, rooms.open_demo])
def test_play_now_and_a_demo_seat_five(db, opening):
    room = opening(guest(), GAMES["friends"])
    assert (room.seats.count(), len(room.hands.get().owners)) == (5, 5)


@pytest.mark.parametrize("rules", [{}, {"players": 4, "teams": "fixed"}])
def test_a_finished_hand_is_shown_at_a_table_that_has_grown_since(party, rules):
    table = party(range(4), game="friends", rules=rules)
    transactions.change(table.room.pk, settlement.abandon)
    transactions.change(table.room.pk, short_match.end)
    assert all(arrive(table) for _ in range(4))
    for player in (0, 7):
        assert "New match" in table.page(player)["settlement"]
    assert "/review/" not in table.page(7)["settlement"]


def test_a_hand_file_may_name_only_the_seats_of_its_own_deal(party):
    table = party(game="friends")
    transactions.change(table.room.pk, settlement.abandon)
    record = stored_hands.export(table.hand)
    assert len(hand_files.load(json.dumps(record).encode())["seats"]) == 5
    record["seats"][0]["seat"] = 5
    with pytest.raises(BadInput, match="seat must be from 0 to 4"):
        hand_files.load(json.dumps(record).encode())


def test_a_free_table_has_the_seats_that_its_rules_allow(party):
    table = party((0, 3), game="tractor_free")
    assert len(table.public.seats) == 4
    table.finish()
    rules = table.game.rules()
    table.do(0, house_rules.change, replace(rules, max_players=8))
    table.do(guest(), seats.sit, 5)
    assert len(table.public.seats) == 8
    table.do(0, house_rules.change, replace(rules, max_players=3))
    assert [seat.number for seat in table.public.people] == [0, 3, 5]
    assert (len(table.public.seats), table.public.free_seats) == (6, 0)
