"""Moves at a table: double taps, races, failed writes and the cache."""

from itertools import permutations
from unittest.mock import patch

import pytest
from django.db import OperationalError

from games.core.text import Stale
from games.hongkong import engine
from lobby.models import Move, Room
from lobby.refusals import Why
from lobby.table import arrangement, dealing, host, seats, timers, transactions
from lobby.table.store import cache, loader
from lobby.table.store.changes import ChangeTracker
from lobby.table.table import Table
from lobby.table.timers import Kind
from tests.support.hongkong_deals import CHOWS_5M, PUNGS_5M, WINS_ON_5M, discarding_5m, stacked
from tests.support.party import faces, guest, won_by_seat_1, words
from tests.support.refusals import refused


@pytest.mark.parametrize("answers", list(permutations([(2, "pung"), (3, "win")])))
def test_a_win_beats_a_pung_in_either_order(party, answers):
    table = party((0, 2, 3), discarding_5m(seat2=PUNGS_5M, seat3=WINS_ON_5M))
    table.act(0, "discard 5m")
    prompt = table.public.prompt_id
    for seat, action in answers:
        table.act(seat, action, prompt)
    table.run()
    assert table.balances == [968, 1000, 1000, 1032]


def test_a_double_tap_discards_once(party):
    table = party((0,), stacked({0: "55m47p147s1234567z"}))
    prompt = table.public.prompt_id
    table.act(0, "discard 5m", prompt)
    with pytest.raises(Stale):
        table.act(0, "discard 5m", prompt)
    assert table.view(0).hand.count("5m") == 1


def test_a_stale_tap_does_nothing_on_a_later_turn(party):
    table = party((0,), stacked({}))
    old = table.public.prompt_id
    table.act(0, "discard 9m")
    table.run()
    moves = Move.objects.count()
    with pytest.raises(Stale):
        table.act(0, table.view(0).prompt.default, old)
    assert Move.objects.count() == moves


def test_a_stale_tap_does_nothing_at_the_same_step_of_the_next_hand(party):
    table = party((0,))
    old = table.public.prompt_id
    table.do(0, dealing.vote_redeal, 1, True)
    with pytest.raises(Stale):
        table.act(0, table.view(0).prompt.default, old)


def test_a_move_is_always_for_ones_own_seat(party):
    table = party((0, 1), stacked({}))
    with refused(engine.Why.NOT_YOUR_TURN):
        table.act(1, "discard 9m")
    with refused(Why.NOT_SEATED):
        table.act(guest(), "discard 9m")
    assert not Move.objects.exists()


def test_a_pass_changes_nobody_elses_page(party):
    table = party((0, 1, 2), discarding_5m(seat1=CHOWS_5M, seat2=PUNGS_5M))
    table.act(0, "discard 5m")
    before = table.page(0), table.page(1)
    table.act(2, "pass")
    assert (table.page(0), table.page(1)) == before


def test_a_seat_taken_over_during_a_claim_is_the_persons_to_answer(party):
    table = party((0,), discarding_5m(seat2=PUNGS_5M))
    table.act(0, "discard 5m")
    [thinking] = table.scheduled(Kind.BOT, 2)
    newcomer = guest()
    table.do(newcomer, seats.sit, 2)
    with pytest.raises(Stale):
        transactions.change(table.room.pk, timers.run, thinking, "pass")
    assert 'value="pung"' in table.page(newcomer)["prompt"]
    table.act(newcomer, "pung")
    table.run()
    assert table.public.view.sides[2].melds


def test_a_win_below_the_minimum_is_explained_in_the_players_language(party):
    table = party((0, 1), discarding_5m(seat1=WINS_ON_5M), rules={"min_fan": 5})
    table.act(0, "discard 5m")
    assert "for 4 fan, but this table needs 5" in words(table.page(1)["notice"])
    assert "五万能让你成牌，但只有 4 番，本桌 5 番起胡。" in table.page(1, "zh-hans")["notice"]
    assert words(table.page(0)["notice"]) == ""
    with refused(engine.Why.TOO_FEW_FAN):
        table.act(1, "win")


def test_a_move_that_cannot_be_stored_is_never_shown(party):
    table = party((0,), stacked({}))
    before = table.page(0)
    with (
        patch.object(ChangeTracker, "save", side_effect=OperationalError),
        pytest.raises(OperationalError),
    ):
        table.act(0, "discard 9m")
    assert not Move.objects.exists()
    assert table.page(0) == before
    table.act(0, "discard 9m")
    assert table.public.view.sides[0].discards == ("9m",)


def test_a_refusal_leaves_the_version_and_keeps_the_cache(party):
    table = party((0,), stacked({}))
    version = table.snapshot.version
    with refused(engine.Why.NOT_HELD):
        table.act(0, "discard 1m")
    assert Room.objects.get().version == version
    with patch.object(Table, "__init__", side_effect=AssertionError("rebuilt")):
        table.act(0, "discard 9m")


def test_a_process_catches_up_with_another_before_it_applies(party):
    table = party((0,), stacked({}))
    prompt, stale = table.public.prompt_id, loader.load(table.room.pk, table.snapshot.version)
    table.act(0, "discard 9m")
    cache._tables[table.room.pk] = ChangeTracker(stale)
    with pytest.raises(Stale):
        table.act(0, "discard 1z", prompt)


def test_the_cache_is_bounded(party, monkeypatch):
    monkeypatch.setattr(cache, "MAX_ROOMS", 2)
    first, *_ = [party((0,), stacked({})) for _ in range(4)]
    assert (len(cache._tables), len(cache._snapshots)) == (2, 2)
    first.act(0, "discard 9m")


def test_only_the_host_pauses_and_a_pause_stops_moves_and_clocks(party):
    table = party((0, 1), stacked({}))
    with refused(Why.NOT_HOST):
        table.do(1, host.pause, True)
    table.do(0, host.pause, True)
    assert table.snapshot.scheduled == ()
    with refused(Why.PAUSED):
        table.act(0, "discard 9m")
    table.do(0, host.pause, False)
    table.act(0, "discard 9m")


def test_a_dragged_order_lasts_until_sort_and_is_no_move(party):
    table = party((0,), stacked({}, draws="1m1m1m2s"))
    dragged = faces(table.page(0)["hand"])[::-1]
    table.do(0, arrangement.set_order, dragged)
    cache.clear()
    assert faces(table.page(0)["hand"]) == dragged
    assert not Move.objects.exists()

    table.act(0, "discard 9m")
    while table.run() or not table.view(0).prompt.select:
        table.act(0, "pass")
    drawn = table.view(0).drawn
    assert faces(table.page(0)["hand"]) == [*dragged[1:], drawn]
    table.do(0, arrangement.set_order, [])
    assert faces(table.page(0)["hand"])[0] == "1s"


def test_an_order_cannot_add_a_tile(party):
    table = party((0,), stacked({}))
    table.do(0, arrangement.set_order, ["5m", "7z", "7z", "<b>"])
    assert sorted(faces(table.page(0)["hand"])) == sorted(table.view(0).hand)
    assert table.seat(0).order[:2] == ["7z", "1s"]


def test_no_move_is_taken_once_the_hand_is_over(party):
    table = won_by_seat_1(party)
    with pytest.raises(Stale):
        table.act(0, "discard 1z")
