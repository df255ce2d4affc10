"""The Hint button's plays."""

from dataclasses import replace

import pytest

from games.cards.deck import RANK
from tests.games.guandan.positions import GAME, dealt, facing, play


def ranks(view):
    return [" ".join(RANK[card] for card in hint.pieces) for hint in GAME.hints(view)]


@pytest.mark.parametrize(
    ("hand", "top", "expected"),
    [
        ("3S 6S 6D 9C KH", "5S", ["6", "9", "K"]),
        ("3S 6S 6D 9C KH 2S BJ", "KD", ["2", "BJ"]),
        ("6S 6D 6C 6H 9C", "5S", ["9", "6 6 6 6"]),
        ("6S 6D 6C 6H 6H 3C", "5S 5D", ["6 6 6 6 6"]),
        ("LJ LJ BJ BJ KS", "5S", ["K", "BJ BJ LJ LJ"]),
        ("5C 6C 7C 8C 9C JD", "4S", ["J", "5 6 7 8 9"]),
        ("6S 9C 9D 2H", "5S 5D", ["9 9", "6 2"]),
        ("7S 7D 7C 9S 9D 9C 4S 4D KS KD", "5S 5D 5C 3S 3D", ["7 7 7 4 4", "9 9 9 4 4"]),
        ("6S 6D 6C 6H 2H", "9S 9D 9C 9H", ["6 6 6 6 2"]),
        ("3S 4D", "5S", []),
    ],
)
def test_follows_come_smallest_first_then_wilds_then_whole_bombs(hand, top, expected):
    assert ranks(facing(hand, top)) == expected


def test_a_single_is_taken_from_outside_a_straight_flush():
    assert GAME.hints(facing("5C 6C 7C 8C 9C 7D", "6S"))[0].pieces == ("7D",)


def test_a_bomb_is_broken_only_when_nothing_else_would_do():
    view = facing("5C 5D 5H 5S 6C 7C 8C 9C", "KS KD KC KH")
    assert ranks(view) == ["5 6 7 8 9"]


def test_a_lead_offers_whole_sets_from_the_smallest_then_longer_plays():
    view = facing("3S 3D 4C 5D 6S 7H 9S 9D 9C 9H", "")
    assert ranks(view) == ["3 3", "4", "5", "6", "7", "3 4 5 6 7", "9 9 9 9"]


def test_a_returned_card_does_not_come_out_of_a_bomb():
    state = dealt({0: "3S 3D 3C 3H 8D AS", 3: "KS 4D 5D"}, order=(0, 1, 2, 3))
    while not (prompts := GAME.waiting(state).prompts).get(0):
        play(state, *([f"{seat} {p.default}" for seat, p in prompts.items()] or ["timer"]))
    assert ranks(GAME.view(state, 0)) == ["8"]


def test_there_is_no_hint_out_of_turn():
    assert GAME.hints(replace(facing("6S", "5S"), prompt=None)) == []
