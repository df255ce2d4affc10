"""The chance of a trick, as the coaches state it."""

from itertools import pairwise
from random import Random
from statistics import fmean

import pytest

from games.registry import GAMES
from games.shengji.coach.calibration import calibrated
from tools.trick_chances import forecasts


def test_a_certainty_stays_one_even_past_a_rounding_error():
    assert [calibrated(chance) for chance in (0, 0.5, 1, 1 + 1e-15)] == [0, 0.5, 1, 1]


def test_two_chances_keep_their_order():
    assert all(a < b for a, b in pairwise(calibrated(n / 100) for n in range(101)))


@pytest.mark.journey
@pytest.mark.parametrize("game_id", ["tractor", "friends"])
def test_a_likely_trick_is_taken_about_as_often_as_the_coach_says(game_id):
    made = [each for hand in range(60) for each in forecasts(GAMES[game_id], Random(hand))]
    said, taken = map(fmean, zip(*(each for each in made if 0.6 < each[0] < 0.97), strict=True))
    assert taken == pytest.approx(said, abs=0.05)
