"""What `judge` says to a Finding Friends ask that is written oddly or wrongly."""

import pytest

from games import judge
from games.core.inputs import BadInput

COMMON = {"game": "friends", "level": "7", "trump": "H", "dealer": 0}
FRIENDS = COMMON | {
    "ask": "friends",
    "calls": [{"card": "AS", "nth": 2}],
    "plays": [{"seat": 3, "cards": "AS AS"}],
}
RESULT = COMMON | {
    "ask": "result",
    "levels": ["7", "2", "2", "2", "2"],
    "friends": [1],
    "points": [50, 50, 30, 30, 30],
    "kitty": "10S",
    "last_lead": "AS",
    "last_winner": 0,
}


def test_cards_and_levels_may_be_written_as_people_write_them():
    calls = {"calls": [{"card": "♠a", "nth": 2}], "plays": [{"seat": 3, "cards": ["as", "ＡＳ"]}]}
    levels = {"levels": [7, 2, "２", 2, 2], "rules": {"decks": "Usual"}}

    assert judge.answer(FRIENDS | calls) == judge.answer(FRIENDS)
    assert judge.answer(RESULT | levels) == judge.answer(RESULT)


@pytest.mark.parametrize("nth", [0, 3, -1])
def test_a_copy_that_does_not_exist_is_an_illegal_call(nth):
    assert judge.answer(FRIENDS | {"calls": [{"card": "AS", "nth": nth}]}) == {"legal": False}


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (RESULT | {"rules": {"players": 9}}, "players"),
        (RESULT | {"rules": {"decks": 5}}, "decks"),
        (RESULT | {"rules": {"decks": True}}, "decks"),
        (RESULT | {"rules": {"throw_fine": 5}}, "throw_fine"),
        (RESULT | {"rules": {"teams": "fixed"}}, "four, six or eight"),
        (RESULT | {"levels": ["7", "2"]}, "levels must have 5"),
        (RESULT | {"levels": ["2"] * 5}, "dealer's entry"),
        (RESULT | {"friends": [0]}, "other than the dealer"),
        (RESULT | {"friends": [1, 2]}, "at most 1"),
        (RESULT | {"friends": None}, "friends is missing"),
        (RESULT | {"points": [200, 5, 0, 0, 0]}, "sum of points"),
        (RESULT | {"last_winner": 5}, "last_winner"),
        (RESULT | {"kitty": "5S 5S 5S"}, "too many copies"),
        (FRIENDS | {"calls": [{"card": "AS AD", "nth": 1}]}, "one card"),
        (FRIENDS | {"plays": [{"seat": 5, "cards": "AS"}]}, "seat"),
        (FRIENDS | {"rules": {"players": 6, "teams": "fixed"}}, "no calls"),
    ],
)
def test_bad_input_names_its_cause(line, cause):
    with pytest.raises(BadInput, match=cause):
        judge.answer(line)
