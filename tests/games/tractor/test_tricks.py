"""Who wins a trick, and what a hand comes to."""

from itertools import chain

import pytest

from games import judge
from games.shengji import scoring
from games.shengji.trumps import points
from games.tractor import standing
from games.tractor.rules import SEATING, Rules
from tests.games.tractor.positions import GAME, play, position
from tests.support.playouts import Playout


def winner(*plays):
    ask = {"game": "tractor", "ask": "trick", "level": "7", "trump": "H", "plays": list(plays)}
    return judge.answer(ask)["winner"]


def test_an_over_ruff_of_a_throw_is_judged_by_its_largest_unit():
    assert winner("AS KS KS", "BJ 3H 3H", "2H 4H 4H", "2D 3D 4D") == 2
    assert winner("AS KS KS", "2H 4H 4H", "BJ 3H 3H", "2D 3D 4D") == 1
    with_tractor = "AS AS QS QS JS JS"
    assert winner(with_tractor, "BJ BJ 2H 2H 3H 3H", "4H 4H 5H 5H 9H 9H", "2D 3D 4D 5D 6D 8D") == 2


def test_a_ruff_must_be_all_trumps_in_the_leads_shape():
    assert winner("AS AS", "BJ LJ", "2H 2D", "7C 7D") == 0
    assert winner("KS KS AS AS", "2H 2H 4H 4H", "2D 3D 4D 5D", "2C 3C 4C 5C") == 0


def test_a_tractor_serves_as_pairs_and_a_pair_as_singles():
    assert winner("AS AS QS QS", "2H 2H 3H 3H", "2D 3D 4D 5D", "2C 3C 4C 5C") == 1
    assert winner("AS KS", "3H 3H", "2H 4H", "2C 3C") == 2


def test_of_equal_cards_the_earlier_wins():
    assert winner("2H", "7S", "7C", "7S") == 1


def test_ruffs_are_called_and_the_winner_takes_the_points_and_leads():
    state = position("KS 2D", "2H 3D", "3H 4D", "10C 6D")
    moves = "0 play KS", "1 play 2H", "2 play 3H", "3 play 10C", "timer"
    assert play(state, *moves) == ["lead", "ruff", "over_ruff", "follow", "points"]
    assert (state.turn, state.tricks[0].points, GAME.view(state, None).points) == (2, 20, 0)


@pytest.mark.parametrize(("rule", "times"), [("unit", 8), ("flat", 2), ("power", 16)])
def test_attackers_who_take_the_last_trick_multiply_the_kitty(rule, times):
    hands = "2D 3D 4D 6D 8D", "KS KS AS AS QS", "2C 9C JC QC AC", "2S 3S 4S 6S 8S"
    state = position(*hands, turn=1, kitty="5C 10D", kitty_multiplier=rule)
    assert GAME.view(state, 1).kitty == ()
    play(state, *(f"{seat} play {hands[seat]}" for seat in (1, 2, 3, 0)), "timer")
    result = GAME.result(state)
    assert (result.details["multiplier"], result.details["total"]) == (times, 20 + 15 * times)
    assert GAME.view(state, None).kitty == ("10D", "5C")


@pytest.mark.parametrize(
    ("total", "after", "dealer"),
    [
        (0, "63", 2),
        (5, "53", 2),
        (35, "53", 2),
        (40, "43", 2),
        (75, "43", 2),
        (80, "33", 1),
        (115, "33", 1),
        (120, "34", 1),
        (160, "35", 1),
        (2000, "3A", 1),
    ],
)
def test_the_total_settles_the_levels_and_the_next_dealer(total, after, dealer):
    assert standing.outcome(("3", "3"), 0, total, Rules()).after == standing.Standing(
        (*after,), dealer
    )


def test_a_rise_halts_at_a_stop_which_is_left_only_by_winning_as_dealers():
    rules = Rules(stops=("5",))
    assert standing.outcome(("4", "5"), 0, 0, rules).after.levels == ("5", "5")
    assert standing.outcome(("4", "5"), 0, 200, rules).after.levels == ("4", "5")
    assert standing.outcome(("4", "5"), 1, 0, rules).after.levels == ("4", "8")


@pytest.mark.parametrize("last", ["A", "5"])
def test_only_winning_as_dealers_at_the_last_level_wins_the_match(last):
    rules = Rules(last_level=last)
    won = standing.outcome((last, "2"), 0, 75, rules)
    assert (won.match_over, won.after.levels) == (True, (last, "2"))
    assert not standing.outcome((last, "2"), 1, 200, rules).match_over


def test_the_next_threshold_is_the_next_total_that_changes_the_result():
    def verdict(total):
        return total < 80, scoring.gain(total)

    for total in range(0, 200, 5):
        changes = next(t for t in range(total, 300, 5) if verdict(t) != verdict(total))
        assert scoring.next_threshold(total) == changes


@pytest.mark.parametrize("seed", range(4))
def test_the_points_always_sum_to_200(seed):
    hand = Playout(GAME, seed)
    for state in hand:
        taken = sum(trick.points for trick in (*state.tricks, state.trick) if trick)
        rest = [*state.stock.cards, *state.kitty.cards, *chain(*state.hands.values())]
        assert taken + points(rest) == 200
    details = hand.result.details
    team = SEATING.teams[SEATING.team(details["dealer"])]
    dealers = [trick.points for trick in state.tricks if trick.winner in team]
    assert sum(dealers) + details["points"] + details["kitty_points"] == 200
    assert {abs(share.change) for share in hand.result.shares} == {max(1, details["gain"])}
