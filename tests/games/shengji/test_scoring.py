import pytest

from games.core.seating import Seating
from games.shengji import scoring
from games.shengji.rules import ShengjiRules


@pytest.mark.parametrize(
    ("size", "dealer", "winners", "following"),
    [(4, 0, {0, 2}, 2), (4, 3, {0, 2}, 0), (7, 5, {1, 5}, 1), (8, 2, {2}, 2)],
)
def test_the_next_dealer_is_the_first_winner_after_the_dealer(size, dealer, winners, following):
    assert scoring.next_dealer(Seating(size), dealer, winners) == following


@pytest.mark.parametrize(
    ("level", "as_dealers", "after"),
    [("3", False, "5"), ("5", False, "5"), ("5", True, "8"), ("K", True, "A"), ("A", True, "A")],
)
def test_a_rise_halts_at_a_stop_which_only_the_dealers_leave(level, as_dealers, after):
    rules = ShengjiRules(stops=("5",))
    assert scoring.level_after_win(level, 3, rules, as_dealers=as_dealers) == after
