from random import Random

import pytest

from games.guandan.levels import Standing
from games.guandan.state import Phase
from tests.games.guandan.positions import GAME, asked, play, position, rules


def ended(order, levels=("2", "2"), owner=0, fails=(0, 0), **switches):
    state = position({}, out=order, **switches)
    state.standing, state.phase = Standing(levels, fails, owner), Phase.OVER
    return GAME.result(state)


@pytest.mark.parametrize(
    ("order", "worth", "level"), [((1, 3), 3, "5"), ((1, 0, 3, 2), 2, "4"), ((1, 0, 2, 3), 1, "3")]
)
def test_each_winner_scores_the_levels_and_the_first_out_leads_the_next_hand(order, worth, level):
    result = ended(order)
    assert [share.change for share in result.shares] == [-worth, worth] * 2
    state, _ = GAME.start(GAME.deal(rules(), range(4), result.standing, Random(0)))
    play(state, "timer")
    assert (state.level, asked(state)) == (level, [1])


def test_a_rise_stops_at_ace_but_scores_in_full():
    result = ended((0, 2), levels=("K", "2"))
    assert (result.standing["level0"], result.shares[0].change) == ("A", 3)
    assert not result.match_over


@pytest.mark.parametrize(
    ("order", "owner", "is_won"),
    [((0, 2), 0, True), ((0, 1, 2, 3), 0, True), ((0, 1, 3, 2), 0, False), ((0, 2), 1, False)],
)
def test_ace_is_passed_only_in_ones_own_hand_with_the_partner_not_last(order, owner, is_won):
    assert ended(order, levels=("A", "A"), owner=owner).match_over == is_won


@pytest.mark.parametrize(("three_fails", "level"), [(True, "2"), (False, "A")])
def test_the_third_failure_sends_a_team_back_before_the_next_level_is_set(three_fails, level):
    result = ended((0, 1, 3, 2), levels=("A", "9"), fails=(2, 0), three_fails=three_fails)
    assert result.details["next_level"] == level
    assert result.details["teams"][0]["sent_back"] == three_fails


def test_a_random_start_is_one_level_from_2_to_king_and_any_seat_may_lead():
    deals = [GAME.deal(rules(random_start=True), range(4), None, Random(n)) for n in range(150)]
    assert {(deal["level0"], deal["level1"]) for deal in deals} == {
        (level, level) for level in GAME.ladder[:-1]
    }
    assert {deal["leader"] for deal in deals} == {0, 1, 2, 3}


def test_a_won_match_is_shown_even_where_results_are_not():
    assert ended((0, 2), show_score=False).details["quiet"]
    assert not ended((0, 2), levels=("A", "2"), show_score=False).details["quiet"]
