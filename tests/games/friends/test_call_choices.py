"""The calls as the dealer is offered them."""

import pytest

from tests.support.friends_positions import GAME, position


def choices(hand="AS AS 3D", calls="", kitty="AS AD", levels=None, **switches):
    state = position([hand, *[""] * 7], calls, kitty, levels, **switches)
    return GAME.view(state, 0).call_choices


@pytest.mark.parametrize(
    ("options", "first"),
    [
        ({}, {"AS", "AC", "AD"}),
        ({"levels": "A" * 8}, {"KS", "KC", "KD"}),
        ({"callable": "no_top"}, {"KS", "KC", "KD"}),
        ({"callable": "any"}, {"AS", "AC", "AD", "BJ"}),
    ],
)
def test_the_highest_callable_card_of_each_suit_comes_first(options, first):
    assert {choice.card for choice in choices(**options)[: len(first)]} == first


def test_each_card_says_how_many_copies_the_dealer_holds_and_has_buried():
    copies = {choice.card: (choice.held, choice.buried) for choice in choices()}

    assert [copies[card] for card in ("AS", "AD", "AC", "3D")] == [(2, 1), (0, 1), (0, 0), (1, 0)]


def test_a_call_that_was_made_keeps_its_place_but_is_not_offered():
    ace = next(choice for choice in choices(calls="AS 2") if choice.card == "AS")

    assert [is_legal for _, is_legal in ace.calls] == [True, False, True, True]
