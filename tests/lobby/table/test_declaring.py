"""A paced deal at a table: declarations that race, bots, and what a page is sent."""

import re
import threading

import pytest
from django.db import connection

from games.core.text import Refused
from games.shengji.declaring import Why
from lobby.table import arrangement
from lobby.table.store import cache
from lobby.table.timers import Kind
from tests.support import tractor_deals
from tests.support.party import client_of, faces, guest

HANDS = {0: "2S 2S 9D 3H 4H", 1: "2H 2H", 2: "2C"}


def dealing(party, cards, people=(0, 1, 2, 3)):
    table = party(people, game="tractor")
    table.restack(**tractor_deals.deal(HANDS))
    for _ in range(cards):
        table.elapse(Kind.TIMER)
    return table


@pytest.mark.django_db(transaction=True)
def test_of_two_equal_declarations_at_the_same_instant_one_stands_and_the_other_is_told(party):
    table = dealing(party, 4)
    prompt, refusals, together = table.public.prompt_id, [], threading.Barrier(2)

    def declare(seat, card):
        together.wait()
        try:
            table.act(seat, f"declare {card}", prompt)
        except Refused as refusal:
            refusals.append((seat, refusal.reason))
        finally:
            connection.close()

    threads = [threading.Thread(target=declare, args=each) for each in [(0, "2S"), (1, "2H")]]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    [standing] = table.public.view.declarations
    assert refusals == [(1 - standing.seat, Why.TOO_WEAK)]


@pytest.mark.parametrize("moves", [["2 2C", "0 2S 2S"], ["0 2S 2S", "2 2C"]])
def test_of_two_unequal_ones_the_stronger_stands_in_either_order(party, moves):
    table = dealing(party, 7)
    prompt = table.public.prompt_id
    table.elapse(Kind.TIMER)
    for move in moves:
        try:
            table.act(int(move[0]), f"declare {move[2:]}", prompt)
        except Refused as refusal:
            assert refusal.reason is Why.TOO_WEAK
    assert table.public.view.trump.suit == "S"


def test_a_suit_button_lights_with_its_strongest_showing_and_bots_think_only_when_they_can_act(
    party,
):
    table = dealing(party, 5, people=(0,))
    assert re.findall(r'value="(declare .*?)"', table.page(0)["prompt"]) == ["declare 2S 2S"]
    assert {1, 2} <= {scheduled.seat for scheduled in table.scheduled(Kind.BOT)}
    table.act(0, "declare 2S 2S")
    assert table.scheduled(Kind.BOT) == []


def test_the_last_call_is_counted_down_and_starts_again_after_a_declaration(party):
    table = dealing(party, 100)
    [window] = table.scheduled(Kind.WINDOW)
    assert f'data-countdown="{window.at:.1f}"' in table.page(guest())["banner"]
    table.act(3, "pass")
    assert table.scheduled(Kind.WINDOW) == [window]
    table.act(2, "declare 2C")
    assert table.scheduled(Kind.WINDOW)[0].at > window.at
    table.elapse(Kind.WINDOW)
    assert table.public.view.dealer == 2


def test_new_cards_slot_into_a_dragged_order_and_a_new_trump_regroups_it(party):
    table = dealing(party, 16)
    table.do(0, arrangement.set_order, ["3H", "|", "9D", "|", "2S", "2S"])
    table.elapse(Kind.TIMER)
    assert faces(table.page(0)["hand"]) == ["4H", "3H", "9D", "2S", "2S"]
    table.act(1, "declare 2H")
    cache.clear()
    assert faces(table.page(0)["hand"]) == ["2S", "2S", "4H", "3H", "9D"]


@pytest.mark.parametrize("game", ["tractor", "tractor_free"])
def test_buried_cards_reach_no_other_page_before_the_reveal(party, game):
    table = party((0, 1, 2, 3), game=game)
    table.restack(**tractor_deals.deal({}, kitty="3D 3D BJ BJ"))
    table.run()
    if game == "tractor_free":
        table.act(0, "name 0")
    others = [*(table.players[seat] for seat in (1, 2, 3)), guest()]

    def pages():
        return [client_of(player).get(f"/t/{table.room.code}/?watch").text for player in others]

    before = pages()
    rest = [card for card in table.view(0).hand if card != "BJ"]
    table.act(0, f"bury BJ BJ {' '.join(rest[:6])}")
    after = pages()
    # The counter names the highest unseen card, wherever it lies.
    counter = re.compile(r'<div id="counter".*?</div>', re.DOTALL)
    assert list(map(counter.findall, before)) == list(map(counter.findall, after))
    assert not any(re.search(r"\bBJ\b|big joker", counter.sub("", page)) for page in before + after)
    table.finish()
    assert all("big joker" in counter.sub("", page) for page in pages())


def test_stops_are_ticked_in_the_room_form_and_listed_in_the_house_rules(db):
    fields = {"name": "Ours", "stops": ["K", "5"], "kitty_multiplier": "flat", "last_level": "K"}
    page = client_of(guest()).post("/rooms/new/tractor/", fields | {"deal_ms": 200}, follow=True)
    assert "<dd>5 · K</dd>" in page.text
