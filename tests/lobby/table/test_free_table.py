"""A table with no referee: its room, its own scores, and people who leave or drop."""

import json
from datetime import timedelta

import pytest
from django.db.models import F
from django.utils import timezone

from accounts import standings
from accounts.models import Entry
from lobby import rooms, stored_hands
from lobby.live import messages
from lobby.models import Room
from lobby.refusals import Why
from lobby.table import arrangement, dealing, moves, seats, transactions
from lobby.table.store import cache
from lobby.table.timers import Kind
from tests.support.party import client_of, faces, guest, words
from tests.support.refusals import refused

PHASES = ["drawing", "naming", "burying", "playing", "revealing"]


@pytest.fixture
def free(party):
    def free(people=(0, 1, 3), phase=None, **options):
        table = party(people[:1], game="tractor_free", start=False, **options)
        for number in people[1:]:
            table.players[number] = guest(f"P{number}")
            table.do(number, seats.sit, number)
            table.connect(number)
        if phase:
            table.do(0, dealing.start, 0)
            reach(table, phase)
        return table

    return free


def reach(table, phase):
    while (view := table.public.view).phase != phase:
        if view.phase == "drawing":
            transactions.change(table.room.pk, moves.fire_timers)
        elif view.phase == "naming":
            table.act(0, "name 1")
        elif view.phase == "burying":
            table.act(1, f"bury {' '.join(table.view(1).hand[:8])}")
        elif view.phase == "playing":
            table.act(view.turn, f"play {' '.join(table.view(view.turn).hand)}")
        else:
            table.act(0, "move_on")


def send(table, who, sheet, **typed):
    change = messages.parse(json.dumps({"sheet": sheet, **typed}))
    table.do(who, change.apply, *change.args)


def test_its_button_opens_a_waiting_room_with_the_link(db, client):
    page = client.post("/", {"nickname": "Lan", "game": "tractor_free"}, follow=True).text
    assert 'data-phase="gather"' in page
    assert words(page).count("Empty seat") == 3
    assert "Copy link" in page


def test_only_the_host_starts_and_ready_flags_neither_block_nor_deal(free):
    table = free((0, 1), rules={"min_players": 3})
    with refused(Why.TOO_FEW):
        table.do(0, dealing.start, 0)
    send(table, 0, "rules", min_players="2")
    table.do(0, dealing.start, 0)
    reach(table, "finished")
    for who in (0, 1):
        table.do(who, dealing.mark_ready, 1)
    assert (table.public.in_play, table.snapshot.scheduled) == (False, ())
    table.do(1, dealing.mark_unready, 1)
    assert [seat.ready for seat in table.public.people] == [True, False]
    with refused(Why.NOT_HOST):
        table.do(1, dealing.start, 1)


def test_the_host_sets_the_rules_between_hands(free):
    table = free()
    send(table, 0, "rules", kitty="　２０", deal_ms="100", max_players="3")
    for who, typed, why in [
        (1, {"kitty": "5"}, Why.NOT_HOST),
        (0, {"kitty": "5", "deal_ms": "99"}, Why.OUT_OF_RANGE),
        (0, {"kitty": "five"}, Why.NOT_A_NUMBER),
        (0, {"min_players": "4"}, Why.CONFLICT),
        (0, {"max_players": "2"}, Why.TOO_MANY_SEATED),
        (0, {"jokers": "2"}, Why.MALFORMED),
    ]:
        with refused(why):
            send(table, who, "rules", **typed)
    with refused(Why.FULL):
        table.do(guest(), seats.sit, 2)
    table.do(0, dealing.start, 0)
    with refused(Why.MID_HAND):
        send(table, 0, "rules", kitty="5")
    assert (table.public.view.kitty_size, table.public.view.dealing.total) == (20, 88)


def test_each_deck_needs_a_player_and_the_waiting_room_says_so(free):
    table = free((0, 1, 2))
    with refused(Why.CONFLICT):
        send(table, 0, "rules", decks="4", max_players="3")
    send(table, 0, "rules", decks="4")
    assert "4 decks need at least 4 players." in words(table.page(1)["gather"])
    with refused(Why.TOO_FEW):
        table.do(0, dealing.start, 0)
    send(table, 0, "rules", decks="3")
    table.do(0, dealing.start, 0)
    assert table.public.view.dealing.total == 162 - 8


def test_a_table_grows_to_eight_who_each_keep_a_score(free):
    table = free()
    send(table, 0, "rules", max_players="8")
    for number in (2, 4, 5, 6, 7):
        table.players[number] = guest(f"P{number}")
        table.do(number, seats.sit, number)
    table.do(0, dealing.start, 0)
    reach(table, "finished")
    send(table, 7, "tally", score="85", level="3")
    assert "Score 85 · Level 3" in words(table.page(0)["settlement"])
    assert [share["seat"] for share in table.hand.result["shares"]] == list(range(8))


def test_a_room_from_before_the_decks_switch_has_two(free):
    table = free(phase="finished")
    stored = {"kitty": 8, "deal_ms": 500, "min_players": 2, "max_players": 4}
    Room.objects.update(rules=stored, version=F("version") + 1)
    send(table, 0, "tally", score="5")
    assert "2 decks, a kitty of 8" in words(table.page(0)["settlement"])


def test_the_largest_hand_can_be_ordered_and_played_in_one_message(free):
    table = free((0, 1, 2, 3), "naming", rules={"decks": 4, "kitty": 20})
    table.act(0, "name 1")
    order = table.view(1).hand[::-1]
    assert len(order) == 69
    change = messages.parse(json.dumps({"order": " | ".join(order)}))
    table.do(1, change.apply, *change.args)
    assert tuple(faces(table.page(1)["hand"])) == order
    assert messages.parse(json.dumps({"selection": " ".join(order)})) == messages.Selection(order)
    for action in (["bury", *order[:20]], ["play", *order[20:]]):
        fields = {"prompt": table.public.prompt_id, "action": " ".join(action)}
        change = messages.parse(json.dumps(fields))
        table.do(1, change.apply, *change.args)
    assert table.view(1).hand == ()


def test_the_room_form_explains_switches_that_conflict(db):
    fields = {"name": "Ours", "kitty": 8, "deal_ms": 500, "min_players": 4, "max_players": 2}
    page = client_of(guest()).post("/rooms/new/tractor_free/", fields).text
    assert "The fewest players cannot be more than the most." in page


def test_only_the_host_changes_the_order_and_scores_move_with_their_players(free):
    table = free()
    send(table, 3, "tally", score="40", level="5")
    with refused(Why.HOST_SEATS):
        table.do(3, seats.sit, 2)
    with refused(Why.NOT_HOST):
        table.do(3, seats.swap, 3, 1)
    table.do(0, seats.swap, 3, 0)
    table.do(0, seats.swap, 1, 2)
    cache.clear()
    assert [
        (s.number, s.nickname, s.balance, s.own_level, s.is_host) for s in table.public.people
    ] == [
        (0, "P3", 40, 5, False),
        (2, "P1", 0, 1, False),
        (3, "P0", 0, 1, True),
    ]


def test_edits_reach_the_ledger_once_carry_over_and_stay_off_the_leaderboard(free):
    table = free(phase="playing")
    for score in ("85", "85", "－１５"):
        send(table, 1, "tally", score=score, level="3")
    for typed, why in [
        ({"level": "0"}, Why.OUT_OF_RANGE),
        ({"score": "9" * 900}, Why.OUT_OF_RANGE),
        ({"score": "1.5"}, Why.NOT_A_NUMBER),
        ({"score": "5", "level": ""}, Why.NOT_A_NUMBER),
    ]:
        with refused(why):
            send(table, 1, "tally", **typed)
    reach(table, "finished")
    stored_hands.verify_stored(table.hand)
    assert table.hand.seats[1].items() >= {"name": "P1", "score": -15, "level": 3}.items()
    assert list(
        table.players[1].entries.order_by("pk").values_list("kind", "amount", "reason")
    ) == [
        ("score_edit", 85, "0 → 85"),
        ("level_edit", 0, "1 → 3"),
        ("score_edit", -100, "85 → -15"),
        ("hand", 0, ""),
    ]
    assert standings.leaderboards() == {}
    assert "Score -15 · Level 3" in words(table.page(0)["settlement"])
    table.do(0, dealing.start, 1)
    assert (table.balances[1], table.seat(1).own_level) == (-15, 3)


def test_a_hand_is_scored_after_it_ends_and_a_leavers_score_waits_for_them(free):
    table = free(phase="finished")
    table.do(0, seats.swap, 1, 2)
    send(table, 1, "tally", score="80", level="5")
    assert table.hand.seats[1].items() >= {"name": "P1", "score": 80, "level": 5}.items()
    table.drop(1)
    table.elapse(Kind.GRACE)
    table.do(1, seats.sit)
    assert (table.balances, table.seat(1).own_level) == ([0, 80, 0, 0], 5)
    assert standings.records(table.players[1])[0].total == 80


def test_the_whole_log_can_be_read_in_mid_hand_only_where_nobody_referees(free, party, client):
    table = free(phase="playing")
    for _ in range(30):
        table.act(table.public.view.turn, "pass")
    assert client.get(f"/t/{table.room.code}/log/").text.count("passes") == 30
    assert client.get(f"/t/{party((0,), start=False).room.code}/log/").status_code == 404


def test_a_room_that_all_have_dropped_from_is_unlisted_until_one_returns(free):
    table = free((0,))
    for is_open, listed in [(True, 1), (False, 0)]:
        if not is_open:
            table.drop(0)
        Room.objects.update(active_at=timezone.now() - timedelta(seconds=121))
        assert rooms.listed().count() == listed
    table.connect(0)
    assert rooms.listed().count() == 1


def test_the_free_tables_messages_are_refused_at_a_refereed_table(party):
    table = party((0,), start=False)
    for sheet, typed in [("tally", {"score": "9"}), ("rules", {"min_fan": "3"})]:
        with refused(Why.MALFORMED):
            send(table, 0, sheet, **typed)
    assert not Entry.objects.exists()


@pytest.mark.parametrize("phase", [None, *PHASES, "finished"])
def test_the_host_leaving_ends_a_hand_in_play_and_the_lowest_seat_hosts(free, phase):
    table = free(phase=phase)
    send(table, 0, "tally", score="10", level="2")
    table.drop(1)
    table.do(0, seats.leave)
    page = table.page(3)
    assert (table.public.host.number, table.public.in_play) == (1, False)
    assert ("P0 left, which ended the hand" in words(page["settlement"])) == (phase in PHASES)
    assert words(page["news"]) == "P0 left the table P1 is now the host"
    if phase:
        stored_hands.verify_stored(table.hand)
    table.do(guest(), seats.sit)
    assert (table.balances[0], table.seat(0).own_level, table.view(0)) == (0, 1, None)
    table.do(1, dealing.start, table.public.hand_number)
    assert table.public.view.host == 1


def test_a_dropped_seat_is_held_while_the_deal_goes_on_and_after_120_s_has_left(free):
    table = free(phase="drawing")
    table.drop(3)
    assert "P3 is offline. The seat is held for 120 s." in words(table.page(0)["notice"])
    table.run()
    assert (len(table.view(3).hand), table.scheduled(Kind.TIMEOUT)) == (33, [])
    table.elapse(Kind.GRACE)
    assert (table.hand.result["details"]["left"], table.seat(3).player) == (3, None)


def test_the_reveal_waits_only_for_those_who_are_online(free):
    table = free(phase="revealing")
    table.drop(3)
    table.act(0, "confirm")
    assert table.scheduled(Kind.TIMEOUT) == []
    table.act(1, "confirm")
    table.elapse(Kind.TIMEOUT, 3)
    assert table.public.view.phase == "finished"


def test_the_lobby_offers_a_seat_only_between_hands(free, client):
    table = free(phase="drawing", name="Ours", rules={"max_players": 4})
    assert "3/4 · Playing hand 1 Watch" in words(client.get("/").text)
    assert "Sit here" not in client.get(table.room.get_absolute_url()).text
    reach(table, "finished")
    assert "3/4 · Between hands Watch Join" in words(client.get("/").text)


def test_a_dragged_order_goes_when_cards_are_dealt_but_outlasts_a_take_back(free):
    table = free(phase="burying")
    backwards = list(table.view(0).hand[::-1])
    table.do(0, arrangement.set_order, backwards)
    reach(table, "playing")
    for move in [(1, "pass"), (3, "pass"), (0, f"play {backwards[5]}"), (0, "take_back")]:
        table.act(*move)
    shown = faces(table.page(0)["hand"])
    assert (shown[:3], sorted(shown)) == (backwards[:3], sorted(backwards))
    assert words(table.page(3)["log"]).startswith("P0 takes back")

    table = free(phase="drawing")
    for _ in range(9):
        table.elapse(Kind.TIMER)
    table.do(1, arrangement.set_order, table.view(1).hand[::-1])
    table.elapse(Kind.TIMER)
    assert table.snapshot.private[1].is_arranged
    table.elapse(Kind.TIMER)
    assert not table.snapshot.private[1].is_arranged
