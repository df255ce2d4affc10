"""Taojiang at a table: skipping, face-down kongs, autopilot, votes and the match."""

import re

import pytest

from accounts import standings
from games.core.text import Late, Refused
from games.taojiang.rules import Rules
from lobby import stored_hands
from lobby.refusals import Why
from lobby.table import dealing, moves, seats
from lobby.table.store import cache
from lobby.table.timers import Kind
from tests.support import taojiang_deals
from tests.support.party import client_of, guest, words
from tests.support.refusals import refused

KONG = taojiang_deals.deal({0: taojiang_deals.READY_BESIDE_FOUR}, draws="3m3m3m3m", kong="7m9p3s")


@pytest.fixture
def taojiang(party):
    def taojiang(people=(0, 1), deal=KONG, opened=True):
        table = party(people, game="taojiang")
        table.restack(**deal)
        if opened:
            table.elapse(Kind.TIMER)
            table.elapse(Kind.TIMER)
        return table

    return taojiang


def test_a_ritual_is_hidden_from_who_skips_it_and_ends_when_all_present_have(taojiang):
    table = taojiang((0, 1, 2), opened=False)
    table.drop(2)
    prompt = table.public.prompt_id
    assert "Eight of Bamboo" not in "".join(table.page(guest()).values())
    table.do(0, moves.skip, prompt)
    assert ["rite-opening" in table.page(who)["ritual"] for who in (0, 1)] == [False, True]
    assert table.public.view.phase == "dice"
    table.do(1, moves.skip, prompt)
    assert table.public.view.phase == "turn"
    with refused(Late.STALE):
        table.do(0, moves.skip, table.public.prompt_id)


def test_skipping_answers_nobodys_prompt_and_never_shortens_a_discards_beat(taojiang):
    table = taojiang((0,), taojiang_deals.deal({1: "123789m23p22456s"}), opened=False)
    table.do(0, moves.skip, table.public.prompt_id)
    assert (table.public.view.phase, table.view(1).prompt.actions) == ("ready", ("ready", "pass"))
    table.run()
    table.act(0, "discard 9m")
    with refused(Late.STALE):
        table.do(0, moves.skip, table.public.prompt_id)


def test_a_concealed_kong_reaches_no_other_page(taojiang):
    table = taojiang()
    table.act(0, "kong 5m")
    for _ in range(3):
        for viewer in (table.players[1], guest()):
            page = client_of(viewer).get(f"/t/{table.room.code}/?watch").text
            assert "A kong, face down" in page
            assert not re.search(r"Five of Characters|\b5m\b", page)
        assert "Five of Characters" in table.page(0)["sheet"]
        if table.scheduled(Kind.TIMER):
            table.elapse(Kind.TIMER)


def test_no_page_tells_whether_the_kong_player_may_win_on_the_three_tiles(taojiang):
    table = taojiang(deal=taojiang_deals.deal({0: taojiang_deals.READY_BESIDE_FOUR}, kong="7m1p7m"))
    table.act(0, "kong 5m")
    table.elapse(Kind.TIMER)
    asked = table.page(1)
    table.act(0, "pass")
    assert table.page(1) == asked


@pytest.mark.parametrize("escape", [(dealing.vote_redeal, 1, True), (seats.leave,)])
def test_a_hand_that_is_won_cannot_be_given_up_while_the_bird_is_shown(taojiang, escape):
    table = taojiang((0,), taojiang_deals.deal({0: "1129m2579p12888s9m"}, "1p"))
    table.act(0, "win")
    table.do(0, *escape)
    table.run()
    assert list(table.players[0].entries.values_list("amount", flat=True)) == [12]


def test_the_birds_caption_gives_way_to_the_settlement_that_shows_it(taojiang):
    table = taojiang((0,), taojiang_deals.deal({0: "1129m2579p12888s9m"}, "1p"))
    table.act(0, "win")
    assert "The bird: " in table.page(0)["news"]
    table.do(0, moves.skip, table.public.prompt_id)
    page = table.page(0)
    assert ("The bird" in page["news"], "The bird" in page["settlement"]) == (False, True)


def test_a_locked_player_on_autopilot_discards_only_what_they_draw(taojiang):
    table = taojiang((0,))
    table.act(0, "kong 5m")
    table.do(0, seats.set_autopilot, True)
    locked, turns = sorted(table.view(0).hand), 0
    while table.public.view.winner is None and table.public.in_play:
        view = table.view(0)
        turns += bool(view.drawn)
        assert sorted(view.hand) == sorted([*locked, *filter(None, [view.drawn])])
        table.elapse(Kind.BOT if table.scheduled(Kind.BOT) else Kind.TIMER)
    assert turns
    assert set(table.hand.moves.filter(actor=0).values_list("by", flat=True)) == {"person", "bot"}


def test_fifty_rapid_taps_make_one_move(taojiang):
    table = taojiang()
    prompt, refusals = table.public.prompt_id, []
    for action in ["kong 5m", "discard 5m", "win", "kong 5m", "pass"] * 10:
        try:
            table.act(0, action, prompt)
        except Refused as refusal:
            refusals.append(refusal.reason)
    assert (refusals, table.hand.moves.filter(actor=0).count()) == ([Late.STALE] * 49, 1)


@pytest.mark.parametrize("beats", range(2))
def test_a_redeal_vote_in_the_middle_of_a_kong_gives_the_hand_up_cleanly(taojiang, beats):
    table = taojiang()
    table.act(0, "kong 5m")
    for _ in range(beats):
        table.elapse(Kind.TIMER)
    given_up, [old_timer] = table.hand, table.scheduled(Kind.TIMER)
    for who in (0, 1):
        table.do(who, dealing.vote_redeal, 1, True)
    assert old_timer not in table.snapshot.scheduled
    view = table.public.view
    assert (view.phase, view.hand_of_match, view.dealer, table.balances) == ("dice", 1, 0, [0] * 4)
    given_up.refresh_from_db()
    stored_hands.verify_stored(given_up)


def test_the_match_goes_to_the_highest_total_and_a_rematch_starts_from_nothing(taojiang):
    earth = {0: "1129m2579p12888s9m"}
    table = taojiang(deal=taojiang_deals.deal(earth, "1p", sheet=[[0, 3, -3, 0]] * 14))
    table.act(0, "win")
    table.run()
    with refused(Why.MID_MATCH):
        table.do(1, seats.sit, 2)
    table.do(1, seats.leave)
    with refused(Why.MID_MATCH):
        table.do(1, seats.sit, 2)
    table.do(1, seats.sit)
    table.do(0, dealing.start, 1)
    table.restack(**taojiang_deals.deal(earth, "1p"))
    table.finish()
    cache.clear()
    stored_hands.verify_stored(table.hand)
    settlement = table.page(0)["settlement"]
    assert words(settlement).startswith("Match over P1 won the match!")
    assert "Final standings 1 P1 +34 2 P0 +24" in words(settlement)
    assert 'class="confetti"' in settlement
    won = [standings.records(table.players[who])[0].matches_won for who in (0, 1)]
    assert won == [0, 1]
    table.do(0, dealing.start, 2)
    assert (table.balances, table.public.view.hand_of_match) == ([0] * 4, 1)


def test_the_room_form_shows_the_false_win_switch_first(db):
    names = re.findall(r'name="(\w+)"', client_of(guest()).get("/rooms/new/taojiang/").text)
    assert [name for name in dict.fromkeys(names) if name in Rules.declared()] == [
        "false_win",
        "discard_pays",
        "big_hand_pair",
        "hard_kings",
    ]
