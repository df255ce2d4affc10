"""The Hint button's plays, at level 7 with hearts trump."""

import pytest

from tests.games.tractor.positions import GAME, play, position


def hints(state, seat):
    return [" ".join(hint.pieces) for hint in GAME.hints(GAME.view(state, seat))]


@pytest.mark.parametrize(
    ("lead", "hand", "expected"),
    [
        ("9S", "AS 3S JS 2H 4D", ["3S", "JS", "AS"]),
        ("9S", "BJ 2H KD 4D 4C", ["4D", "4C", "KD", "2H", "BJ"]),
        ("9S 9S", "KS KS 4S 4S 2S", ["4S 4S", "KS KS"]),
        ("9S 9S", "3S 2D 5D 2H", ["3S 2D", "3S 5D", "2H 3S"]),
        ("9S 9S 8S 8S", "3S 3S 4S 4S QS QS", ["4S 4S 3S 3S"]),
    ],
)
def test_follows_come_smallest_first(lead, hand, expected):
    state = position(f"{lead} 2C", hand, "3C", "4C")
    play(state, f"0 play {lead}")
    assert hints(state, 1) == expected


def test_a_hand_that_is_void_is_offered_the_ruff_that_takes_the_trick():
    state = position("9S 9S 2C", "2D 4D 3H 6H 6H AH", "3C", "4C")
    play(state, "0 play 9S 9S")
    assert hints(state, 1)[0] == "4D 2D"
    assert "6H 6H" in hints(state, 1)


def test_leads_are_whole_units_with_trumps_last():
    state = position("2H AS 9D 9D 3S 3S 4S 4S", "3C", "4C", "5C")
    assert hints(state, 0) == ["4S 4S 3S 3S", "9D 9D", "AS", "2H"]
