"""Positions in which a club player would question the expert's move."""

from itertools import islice

import pytest

from games.guandan.actions import play_of
from games.guandan.bots.master import playouts
from games.guandan.readings import Kind
from tests.games.guandan.positions import GAME, dealt, facing, play, played_by, position

pytestmark = pytest.mark.journey

EXPERT, MASTER = GAME.bot("expert"), GAME.bot("master")


def reading(bot, view):
    chosen = play_of(view, bot.choose(view))
    return chosen and chosen.reading


@pytest.mark.parametrize(
    "hand",
    [
        "AD KH KC QS QH QC JS JC 10S 10H 9S 9D 8S 8C 7S 7D 6H 5H 4S 4H 3H 3H 3C",
        "2H 2D AH AC AD KH KD QS JC 10D 9S 9D 8S 8H 7S 7H 6D 5S 5C 4H",
    ],
)
def test_the_master_does_not_bomb_a_lone_jack_early(hand):
    view = facing(hand, "JD", held=(24, 24, 20))

    assert reading(EXPERT, view).is_bomb
    assert reading(MASTER, view).kind is Kind.SINGLE


def views_at(seed, turns):
    states = islice(played_by("expert", seed), max(turns) + 1)
    return [GAME.view(state, state.turn) for state in states if len(state.turns) in turns]


def test_the_master_keeps_the_third_of_three_bombs_in_three_tricks():
    views = views_at(seed=21, turns=(31, 39, 51))

    assert [(view.me, reading(EXPERT, view).is_bomb) for view in views] == [(3, True)] * 3
    assert MASTER.choose(views[-1]) == "pass"


def test_two_bombs_are_no_mistake_against_an_opponent_who_is_nearly_out_but_a_third_is():
    *while_in, once_out = views = views_at(seed=18, turns=(31, 43, 49))

    assert all(reading(EXPERT, view).is_bomb for view in views)
    assert all(reading(MASTER, view).is_bomb for view in while_in)
    assert MASTER.choose(once_out) == "pass"


def test_the_master_leads_a_low_single_for_a_partner_with_one_card():
    lead = reading(MASTER, facing("KS JH JD 8S 7D 7C 5D 3S", "", held=(12, 1, 9)))

    assert (lead.kind, lead.rank) == (Kind.SINGLE, "3")


def test_not_feeding_the_partner_is_no_mistake_when_the_next_opponent_has_one_card_too():
    view = facing("AC KC 10D 9S 6C 6D 5S 3H 3D", "", held=(1, 1, 9))
    analysis = MASTER.analyse(view)

    assert reading(EXPERT, view).kind is Kind.PAIR
    assert analysis.is_real(analysis.loss("play 5S"))


def test_a_result_counts_its_real_levels_once_a_seat_is_out():
    both_out_next = position({0: "AS", 2: "BJ", 1: "3S 4D", 3: "3C 4C"})
    play(both_out_next, "0 play AS", "1 pass")
    view = GAME.view(both_out_next, 2)

    assert (playouts(view).play([MASTER.choose(view)], 0, 4) == 3).all()


def test_a_win_counts_halfway_to_two_levels_while_nobody_is_out():
    view = facing("AS AD", "KS KD", held=(3, 3, 3))

    assert set(playouts(view).play(["play AS AD"], 0, 256)[0]) == {1.75, 2, 2.25}


def test_tribute_is_left_to_the_expert():
    state = dealt({3: "AS AD 5C"}, order=(0, 1, 2, 3))
    play(state, "timer")
    view = GAME.view(state, 3)

    assert playouts(view) is None
    assert MASTER.choose(view) == EXPERT.choose(view)
