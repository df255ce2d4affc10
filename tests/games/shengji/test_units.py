"""The order of the cards, and the units that they make."""

import pytest

from games.cards.deck import parse
from games.shengji import units
from games.shengji.trumps import Trump


@pytest.mark.parametrize(
    ("trump", "cards", "shape"),
    [
        ("H", "6S 6S 8S 8S", [4]),
        ("H", "AH AH 7C 7C", [4]),
        ("H", "7C 7C 7H 7H LJ LJ", [6]),
        ("H", "7C 7C 7S 7S", [2, 2]),
        ("H", "6H 6H 7H 7H", [2, 2]),
        ("H", "7C 7C LJ LJ", [2, 2]),
        ("NT", "7C 7C LJ LJ", [4]),
        ("H", "AS AS 2S 2S", [2, 2]),
        ("H", "7C 7S", [1, 1]),
        ("H", "AH AH 7C 7C 7S 7S 7H 7H BJ", [6, 2, 1]),
        ("H", "2S 2S 3S 3S 5S 5S 6S 6S 8S 8S KS", [6, 4, 1]),
    ],
)
def test_a_lead_splits_into_the_longest_tractors_then_pairs_then_singles(trump, cards, shape):
    assert [len(unit) for unit in units.split(parse(cards), Trump("7", trump))] == shape


def test_a_hand_is_grouped_with_the_trumps_first_and_colours_alternating():
    groups = Trump("7", "H").grouped(parse("2H 3C AS 7S BJ 4D AH 7H 9S"))
    assert [" ".join(group) for group in groups] == ["BJ 7H 7S AH 2H", "AS 9S", "4D", "3C"]


def test_a_tractor_through_the_equal_level_cards_may_use_either_pair():
    found = units.every_of_form(parse("7H 7H 7S 7S 7C 7C"), units.Form.of(2, 2), Trump("7", "H"))
    assert sorted(map(" ".join, found)) == ["7H 7H 7C 7C", "7H 7H 7S 7S"]
