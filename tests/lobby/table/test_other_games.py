"""The table carries games unlike the hall's own: paced deals, teams and any number of seats."""

import re
from copy import copy

import pytest
from django.urls import reverse

from accounts.models import Entry
from games import hand_files
from games.core.moves import Option, Prompt, Select
from games.registry import GAMES
from lobby import stored_hands
from lobby.models import Room
from lobby.refusals import Why
from lobby.rendering import templates
from lobby.table import dealing, seats
from lobby.table.store import cache
from lobby.table.timers import Kind
from lobby.templatetags.default_table import buttons, option_label
from tests.support.party import client_of, guest, words
from tests.support.refusals import refused
from tests.support.toy import Toy
from tests.support.toy_tricks import ToyTricks


@pytest.fixture(autouse=True)
def _toys(monkeypatch):
    monkeypatch.setitem(GAMES, "toy", Toy())
    monkeypatch.setitem(GAMES, "toy_tricks", ToyTricks())


def test_one_prompt_lasts_through_a_paced_deal_and_a_restart(party):
    table = party((0, 2), game="toy")
    prompt = table.public.prompt_id
    table.elapse(Kind.TIMER)
    table.elapse(Kind.TIMER)
    [next_card] = table.scheduled(Kind.TIMER)
    table.act(0, "show A", prompt)
    table.act(2, "show B", prompt)
    cache.clear()
    assert table.snapshot.scheduled == (next_card,)
    table.run()
    assert [table.view(0).hand, table.view(1), table.view(2).hand] == [
        tuple("ACE"),
        None,
        tuple("BDF"),
    ]


def test_seats_answer_at_once_with_several_cards_and_partners_score_alike(party):
    table = party((0, 1, 2, 3), game="toy")
    table.run()
    prompt = table.public.prompt_id
    assert len(table.scheduled(Kind.TIMEOUT)) == 4
    for seat, cards in [(2, "C K"), (0, "A E"), (1, "B J")]:
        table.act(seat, f"play {cards}", prompt)
    table.elapse(Kind.TIMEOUT, 3)
    assert table.balances == [2, -2, 2, -2]
    hand_files.verify(stored_hands.export(table.hand))
    table.do(0, dealing.start, 1)
    assert table.balances == [0] * 4


def test_a_game_without_bots_needs_its_players_and_takes_none_in_mid_hand(party):
    table = party((0,), game="toy", start=False)
    with refused(Why.TOO_FEW):
        table.do(0, dealing.start, 0)
    with refused(Why.NO_BOTS):
        table.do(0, seats.set_autopilot, True)
    table.do(guest(), seats.sit)
    table.do(0, dealing.start, 0)
    with refused(Why.MID_HAND):
        table.do(guest(), seats.sit)


def test_the_engine_hears_who_hosts_and_who_left(party):
    table = party((0, 1, 3), game="toy")
    table.drop(3)
    table.elapse(Kind.GRACE)
    moves = list(table.hand.moves.values_list("actor", "action"))
    assert moves == [(None, "host 0"), (None, "left 3")]
    assert table.hand.result["details"] == {"host": 0}


def attribute(html, name):
    return re.findall(f'{name}="([^"]*)"', html)


def tricks_table(party, size, people, **options):
    """Return a table at which each seat holds higher cards than the seat before it."""
    table = party(people, game="toy_tricks", seat_count=size, **options)
    table.restack(deck=list(ToyTricks.faces[: 3 * size]))
    return table


def post_room_form(player, **fields):
    fields |= {"nickname": player.nickname, "name": "Toys", "level": "expert"}
    return client_of(player).post(reverse("new_room", args=["toy_tricks"]), fields)


def test_a_first_release_game_gets_the_default_table_for_the_seats_that_are_taken(party):
    table = party((0, 3), game="toy")
    table.run()

    page = table.page(3)

    assert attribute(page["status"], "data-seats") == ["0 3"]
    assert attribute(page["status"], "data-holding-up") == ["0 3"]
    assert attribute(page["seats"], "data-seat") == ["0", "3"]
    assert words(page["hand"]) == "B D F"
    assert attribute(page["prompt"], "data-plays") == ["play"]


@pytest.mark.parametrize(
    ("size", "rules", "changes"),
    [
        (3, {}, [-6, -6, 12]),
        (8, {}, [-24, 24] * 4),
        (8, {"pairs": True}, [-12, -12, -12, 36] * 2),
    ],
)
def test_a_whole_hand_is_settled_and_replays_at_any_size(party, size, rules, changes):
    last = size - 1
    table = tricks_table(party, size, (0, last), rules=rules, levels=["expert"] * size)
    table.act(0, "bid 2")

    table.finish()

    assert table.balances == changes
    ledger = Entry.objects.filter(hand_key=table.hand.key).order_by("seat")
    assert [entry.amount for entry in ledger] == changes
    assert [e.player for e in ledger if e.player] == [table.player(0), table.player(last)]
    assert table.hand.moves.filter(actor=1).order_by("number")[0].action == "play F"
    hand_files.verify(stored_hands.export(table.hand))
    won = changes[last]
    assert f"P{last} Won +{won} {won}" in words(table.page(0)["settlement"])
    replay = client_of(guest()).get(table.hand.get_absolute_url()).text
    assert len(re.findall('<section class="open-hand', replay)) == size


@pytest.mark.parametrize(
    ("size", "rules", "teams"), [(3, {}, ""), (8, {}, "12121212"), (6, {"pairs": True}, "123123")]
)
def test_the_default_seats_carry_the_teams_of_the_seating(party, size, rules, teams):
    table = tricks_table(party, size, (0,), rules=rules)

    assert attribute(table.page(0)["seats"], "data-team") == list(teams)


def test_the_default_table_shows_each_latest_play_and_no_other_hand(party):
    table = tricks_table(party, 3, (0, 2))
    for seat, action in [(0, "bid 1"), (0, "play A"), (2, "play G"), (0, "play C")]:
        table.run()
        table.act(seat, action)

    for viewer, held in [(table.player(0), "B"), (table.player(2), "HI"), (guest(), "")]:
        page = table.page(viewer)
        assert words(page["discards"]) == "P0 C Bot Fox D P2 G"
        shown = re.findall('class="piece">(.)', "".join(page.values()))
        assert set(shown) == set("ACDG" + held)


@pytest.mark.parametrize("game_id", ["hongkong", "taojiang", "guandan", "tractor"])
def test_a_real_game_without_its_templates_renders_on_the_default_table(
    party, monkeypatch, game_id
):
    game = copy(GAMES[game_id])
    game.templates = game.panels = game.public_panels = ()
    monkeypatch.setitem(GAMES, game_id, game)
    table = party(game=game_id, levels=["beginner"] * 4)
    table.run()

    page = table.page(0)
    assert page["hand"].count('class="piece') == len(table.view(0).hand)
    assert 'name="action"' in page["prompt"]

    table.finish()

    rows = re.findall(r'<td class="(?:gain|loss|even)"><b>(.*?)</b>', table.page(0)["settlement"])
    changes = [balance - game.traits.opening_score for balance in table.balances]
    assert [int(row.replace("−", "-")) for row in rows] == changes


@pytest.mark.parametrize(
    ("prompt", "labels"),
    [
        (Prompt((Option("bid 1"), Option("show A", ("A",))), default="bid 1"), ["Bid 1", "Show"]),
        (Prompt((Option("play B"),), Select("play", 1, 1), default="play A"), []),
        (Prompt(select=Select("play", 1, 1), default="take_back"), ["Take back"]),
        (Prompt(default="pass"), ["Pass"]),
    ],
)
def test_the_default_buttons_offer_whatever_a_selection_cannot(prompt, labels):
    assert [option_label(option) for option in buttons(prompt)] == labels


def test_the_default_exercise_can_answer_options_and_selections(party):
    table = tricks_table(party, 3, (0,))

    def values():
        html = templates.fragment(table.game, "exercise", {"view": table.view(0)})
        return attribute(html, 'name="piece" value'), attribute(html, 'name="verb" value')

    assert values() == (list("ABC"), ["bid 1", "bid 2"])
    table.act(0, "bid 1")
    assert values() == (list("ABC"), ["play"])


@pytest.mark.parametrize("size", [3, 8])
def test_the_room_form_chooses_the_number_of_seats(db, size):
    post_room_form(guest(), seat_count=size)

    assert Room.objects.get().seats.count() == size


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"seat_count": 9}, "9 is not one of the available choices"),
        ({"seat_count": 5, "pairs": "on"}, "These rules are not for that many players."),
    ],
)
def test_the_room_form_refuses_a_number_that_the_game_or_its_rules_lack(db, fields, message):
    assert message in post_room_form(guest(), **fields).text
    assert not Room.objects.exists()


@pytest.mark.parametrize(("size", "seat"), [(8, 7), (3, None)])
def test_a_guest_takes_the_eighth_seat_only_where_there_is_one(party, size, seat):
    table, player = tricks_table(party, size, (0,)), guest()

    form = {"nickname": player.nickname, "seat": "7"}
    client_of(player).post(table.room.get_absolute_url(), form)

    taken = table.snapshot.seat_of(player.pk)
    assert (taken and taken.number) == seat


def test_players_with_one_name_are_told_apart_in_high_seats(party):
    table = tricks_table(party, 8, (0,))
    for seat in (4, 7):
        table.do(guest("Mei"), seats.sit, seat)

    names = attribute(table.page(0)["seats"], "aria-label")

    assert names == ["P0", "Bot Fox", "Bot Cat", "Bot Bear", "⑤Mei", "Bot Wolf", "Bot Deer", "⑧Mei"]
