"""The deal, declaring and burying."""

import pytest

from games.cards import kitty
from games.core.text import Late
from games.shengji import engine
from games.shengji.declaring import Why
from tests.games.tractor.positions import GAME, dealing, play
from tests.support.refusals import refused

HANDS = {0: "7S 7S 7D", 1: "7H 7H LJ LJ", 2: "7C 7D", 3: "BJ BJ 7C"}


def test_cards_come_one_at_a_time_from_the_dealer_at_the_dealers_level():
    state = dealing({}, dealt=3, dealer=3, levels="29")
    assert [len(hand) for hand in state.hands.values()] == [1, 1, 0, 1]
    assert state.trump.level == "9"


def test_only_a_card_that_has_arrived_can_be_shown():
    state = dealing(HANDS, dealt=4)
    assert GAME.view(state, 0).prompt.actions == ("declare 7S",)
    assert GAME.view(state, 3).prompt.is_idle


@pytest.mark.parametrize("showing", ["LJ", "7H LJ", "7H 7H LJ LJ"])
def test_a_showing_is_a_level_card_their_pair_or_a_pair_of_jokers(showing):
    with refused(Why.NO_SHOWING):
        play(dealing(HANDS), f"1 declare {showing}")


def test_each_stronger_showing_overturns_and_an_equal_one_does_not():
    state = dealing(HANDS)
    assert play(state, "2 declare 7C", "0 declare 7S 7S") == ["declare", "overturn"]
    with refused(Why.TOO_WEAK):
        play(state, "1 declare 7H 7H")
    assert state.trump.suit == "S"
    play(state, "1 declare LJ LJ", "3 declare BJ BJ", "timer")
    assert (state.trump.suit, state.dealer) == ("NT", 3)


def test_the_declarer_may_only_reinforce():
    state = dealing(HANDS)
    play(state, "1 declare 7H")
    with refused(Why.OWN):
        play(state, "1 declare LJ LJ")
    assert play(state, "1 declare 7H 7H") == ["reinforce"]


def test_a_new_declaration_resets_the_passes_and_the_five_seconds():
    state = dealing(HANDS)
    first = GAME.waiting(state).timer
    play(state, "0 pass", "1 pass", "3 pass", "2 declare 7C")
    assert (first.delay, first.is_window) == (5, True)
    for actor, late in [(None, first.action), (0, "pass 0")]:
        with refused(Late.STALE):
            GAME.apply(state, actor, late)
    assert play(state, "2 pass", "0 pass", "1 pass", "3 pass")[-1] == "take"
    with refused(engine.Why.CLOSED):
        play(state, "3 declare BJ BJ")


def test_after_the_first_hand_declaring_does_not_change_the_dealer():
    state = dealing(HANDS, dealer=0)
    play(state, "1 declare 7H", "timer")
    assert (state.dealer, len(state.hands[0])) == (0, 33)


def test_with_no_declaration_the_kitty_is_turned_up_to_its_first_suit():
    state = dealing({}, kitty="BJ LJ 4D 5S")
    play(state, "timer")
    view = GAME.view(state, None)
    assert (view.turned_up, view.trump.suit, view.dealer) == (("BJ", "LJ", "4D"), "D", 0)


def test_the_dealer_buries_any_eight_unseen_and_leads():
    state = dealing(HANDS)
    play(state, "1 declare 7H", "timer")
    hand = GAME.view(state, 1).hand
    with refused(kitty.Why.TOO_FEW):
        play(state, f"1 bury {' '.join(hand[:7])}")
    with refused(engine.Why.NOT_DEALER):
        play(state, f"0 bury {' '.join(state.hands[0][:8])}")
    [event] = GAME.apply(state, 1, f"bury {' '.join(hand[:8])}")
    assert [GAME.view(state, seat).kitty for seat in (0, 1, 3, None)] == [(), hand[:8], (), ()]
    assert (event.pieces, state.turn, len(state.hands[1])) == ((), 1, 25)
