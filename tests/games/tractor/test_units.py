"""The order of the cards, units, and leading."""

import pytest

from games.cards.deck import parse
from games.shengji import leading, units
from games.shengji.trumps import Trump
from tests.games.tractor.positions import GAME, HEARTS_AT_7, play, position
from tests.support.refusals import refused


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
    groups = HEARTS_AT_7.grouped(parse("2H 3C AS 7S BJ 4D AH 7H 9S"))
    assert [" ".join(group) for group in groups] == ["BJ 7H 7S AH 2H", "AS 9S", "4D", "3C"]


def test_a_lead_is_of_one_suit_and_a_level_card_is_not_of_its_own():
    with refused(leading.Why.MIXED):
        play(position("7S 8S", "2D 3D", "4D 5D", "6D 8D"), "0 play 7S 8S")


def test_a_throw_that_nobody_can_beat_stands():
    state = position("AS QS QS", "AS KS 2D", "JS JS 3D", "BJ BJ LJ")
    assert play(state, "0 play AS QS QS") == ["throw"]
    assert state.hands[0] == []


def test_a_throw_fails_even_to_the_partner_and_the_smallest_beatable_unit_is_led():
    state = position("KS 9S 4S 4S", "2D 2D 3D 3D", "AS 5S 5S 2C", "4D 4D 5D 5D")
    events = GAME.apply(state, 0, "play 4S 4S 9S KS")
    assert [(e.kind, " ".join(e.pieces)) for e in events] == [
        ("failed_throw", "KS 9S 4S 4S"),
        ("forced", "9S"),
    ]
    assert sorted(state.hands[0]) == ["4S", "4S", "KS"]
    assert GAME.view(state, None).failed_throw.attempted == ("KS", "9S", "4S", "4S")


def test_a_pair_is_beaten_only_by_a_pair_in_one_hand():
    assert play(position("AS QS QS", "KS 2D 3D", "KS 4D 5D", "6D 8D 9D"), "0 play AS QS QS") == [
        "throw"
    ]


def test_with_throws_off_several_units_are_refused():
    state = position("AS KS KS", "2D 3D 4D", "2D 3D 4D", "5D 6D 8D", throws=False)
    with refused(leading.Why.NO_THROWS):
        play(state, "0 play AS KS KS")
    assert play(state, "0 play KS KS") == ["lead"]
