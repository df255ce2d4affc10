"""Plays of the expert that a club player would question, from seeded hands among experts."""

from itertools import islice

import pytest

from tests.games.shengji.master_hands import decisions
from tests.games.tractor.positions import GAME

pytestmark = pytest.mark.journey


def searched(seed, number, expert_move):
    _, view, move = next(islice(decisions("tractor", {}, seed, "expert", 0), number, None))
    assert move == expert_move
    return view, GAME.master.analyse(view)


def test_the_master_does_not_spend_the_big_joker_on_a_ruff_that_a_lower_trump_makes():
    view, analysis = searched(0, 22, "play BJ")
    assert view.trick.lead == ("QD",) and "3C" in view.trump.of_suit(view.hand, "T")
    assert analysis.best != "play BJ"
    assert analysis.is_real(analysis.loss("play BJ"))


def test_ruffing_with_the_big_joker_is_no_mistake_when_the_trick_would_win_the_hand():
    view, analysis = searched(7, 34, "play BJ")
    assert (view.trick.lead, view.points) == (("10H",), 60)
    assert analysis.best == "play BJ"
    assert analysis.is_real(analysis.loss("play 4C"))


def test_the_master_cashes_a_pair_of_aces_before_it_draws_trumps():
    _, analysis = searched(35, 1, "play 8H 8H 7H 7H")
    assert analysis.best.startswith("play AC AC")


def test_keeping_a_pair_of_aces_that_was_later_ruffed_was_no_mistake():
    view, analysis = searched(26, 9, "play JH JH")
    assert view.hand.count("AS") == 2
    assert not analysis.is_real(analysis.loss("play JH JH"))
    assert analysis.loss("play AS AS").mean > 0


@pytest.mark.parametrize(
    ("seed", "number", "baring", "other"),
    [
        (31, 28, "play 9S 8S 4S", "play 10S 8S 4S"),
        (18, 34, "play 8H 5H JD 9D", "play AH 8H 5H 9D"),
    ],
)
def test_baring_a_ten_is_no_mistake_when_the_other_play_costs_more(seed, number, baring, other):
    _, analysis = searched(seed, number, baring)
    assert analysis.best == baring
    assert analysis.loss(other).mean > 0
