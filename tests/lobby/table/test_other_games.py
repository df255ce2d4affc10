"""The table carries a paced deal, answers at once, selections, teams and two to four seats."""

import pytest

from games import hand_files
from games.registry import GAMES
from lobby import stored_hands
from lobby.refusals import Why
from lobby.table import dealing, seats
from lobby.table.store import cache
from lobby.table.timers import Kind
from tests.support.party import guest
from tests.support.refusals import refused
from tests.support.toy import Toy


@pytest.fixture(autouse=True)
def _toy(monkeypatch):
    monkeypatch.setitem(GAMES, "toy", Toy())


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
