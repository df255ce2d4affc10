from fractions import Fraction

from games.competition.duplicate import differences


def test_one_level_scores_nothing_where_the_same_cards_made_three_one_and_minus_one():
    assert differences({1: {1: 3}, 2: {1: 1}, 3: {1: -1}}) == {1: 2, 2: 0, 3: -2}


def test_a_deal_is_measured_only_among_the_tables_that_played_it():
    levels = {1: {1: 1, 2: 3, 3: 2}, 2: {1: 1, 2: -2}, 3: {1: -1}, 4: {}}

    assert differences(levels) == {
        1: Fraction(2, 3) + Fraction(5, 2),
        2: Fraction(2, 3) - Fraction(5, 2),
        3: Fraction(-4, 3),
        4: 0,
    }
