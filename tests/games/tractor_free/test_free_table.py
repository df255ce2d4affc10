from copy import deepcopy

import pytest

from games.cards import deck, kitty
from games.core.inputs import BadInput
from games.tractor_free.engine import Why
from tests.games.tractor_free.positions import GAME, dealt, drawing, play, playing
from tests.support.refusals import refused


@pytest.mark.parametrize(
    ("seats", "size", "held"),
    [((0, 1, 3), 8, [34, 33, 33]), ((1, 2, 3), 4, [35, 35, 34]), ((2, 3), 1, [54, 53])],
)
def test_uneven_deals_stand_and_begin_at_the_lowest_seat(seats, size, held):
    state = dealt(seats, kitty=size)
    assert [len(state.hands[seat]) for seat in seats] == held


def test_drawing_ends_one_interval_after_the_last_card():
    state = drawing(deal_ms=250)
    play(state, *["timer"] * 100)
    assert (state.phase, GAME.waiting(state).timer.delay) == ("drawing", 0.25)
    assert play(state, "timer") == ["dealt"]


def test_a_hand_sorts_by_hearts_diamonds_clubs_spades_and_jokers():
    state = drawing()
    state.hands[0] = deck.parse("BJ 2S AH 10C LJ 2H 3D")
    assert " ".join(GAME.view(state, 0).hand) == "2H AH 3D 10C 2S LJ BJ"


def test_shown_cards_stay_in_hand_and_on_display_until_burying_ends():
    state = drawing()
    play(state, *["timer"] * 100)
    twin = next(card for card in state.hands[3] if state.hands[3].count(card) == 2)
    play(state, f"3 show {twin}")
    with refused(Why.ON_DISPLAY):
        play(state, f"3 show {twin}")
    play(state, f"3 show {twin} {twin}", "timer", "0 name 0")
    with refused(Why.NOT_NOW):
        play(state, f"0 show {state.hands[0][0]}")
    side = GAME.view(state, None).sides[3]
    assert (side.shown, side.held) == ((twin, twin), 33)
    play(state, f"0 bury {' '.join(state.hands[0][:8])}")
    assert GAME.view(state, None).sides[3].shown == ()


def test_the_host_names_one_burier_who_alone_sees_the_kitty_and_buries_as_many():
    state = dealt(kitty=3)
    for move, why in [("1 name 1", Why.NOT_HOST), ("0 name 2", Why.NOT_DEALT_IN)]:
        with refused(why):
            play(state, move)
    play(state, "0 name 3")
    assert [len(GAME.view(state, seat).kitty) for seat in (0, 1, 3, None)] == [0, 0, 3, 0]
    for move, why in [
        ("0 name 1", Why.NOT_NOW),
        (f"0 bury {' '.join(state.hands[0][:3])}", Why.NOT_BURIER),
        (f"3 bury {' '.join(state.hands[3][:2])}", kitty.Why.TOO_FEW),
        (f"3 bury {' '.join(state.hands[3][:4])}", kitty.Why.TOO_MANY),
    ]:
        with refused(why):
            play(state, move)
    assert str(GAME.preview(GAME.view(state, 3), state.hands[3][:1]).text) == "Chosen 1, 2 to go"


def test_any_cards_may_be_played_in_turn_and_a_pass_gives_up_only_that_turn():
    state = playing()
    for move, why in [("0 pass", Why.NOT_YOUR_TURN), ("1 play 2S", deck.Why.NOT_HELD)]:
        with refused(why):
            play(state, move)
    assert play(state, "1 pass", "3 play", "0 pass") == ["pass", "pass", "pass", "round"]
    assert (state.turn, state.round) == (1, 2)


def test_an_empty_hand_is_skipped_and_the_round_rises_as_the_turn_skips_the_burier():
    state = playing()
    assert play(state, "1 play 4S 5S", "3 pass", "0 play 2S 3S")[-3:] == ["play", "out", "round"]
    assert (state.turn, state.round) == (3, 2)
    play(state, "3 play 6S")
    assert (state.turn, state.round) == (3, 3)


@pytest.mark.parametrize("slip", ["play 2S 3S", "pass"])
def test_a_take_back_restores_the_turn_and_the_round(slip):
    state = playing()
    play(state, "1 play 4S", "3 play 6S")
    before = deepcopy(state)
    play(state, f"0 {slip}")
    assert (state.turn, state.round) == (1, 2)
    assert play(state, "0 take_back")[0].startswith("take_back")
    assert (state.turn, state.round) == (0, 1)
    assert GAME.view(state, 0) == GAME.view(before, 0)
    with refused(Why.TOO_LATE):
        play(state, "3 take_back")


def test_a_turn_cannot_be_taken_back_once_the_next_seat_acts_or_the_kitty_is_seen():
    state = playing()
    play(state, "1 play 4S 5S", "3 play 6S 7S")
    with refused(Why.TOO_LATE):
        play(state, "1 take_back")
    assert play(state, "0 play 2S 3S")[-1] == "kitty"
    with refused(Why.NOT_NOW):
        play(state, "0 take_back")


@pytest.mark.parametrize("ending", [["1 confirm", "0 confirm"], ["0 move_on"]])
def test_the_reveal_lasts_until_all_confirm_or_the_host_moves_on(ending):
    state = playing()
    play(state, "1 play 4S 5S", "3 play 6S 7S", "0 play 2S 3S", "3 confirm")
    with refused(Why.NOT_HOST):
        play(state, "3 move_on")
    assert (len(GAME.view(state, None).kitty), GAME.result(state)) == (8, None)
    play(state, *ending)
    assert [share.change for share in GAME.result(state).shares] == [0, 0, 0]


def test_the_fewest_players_cannot_exceed_the_most():
    with pytest.raises(BadInput, match="fewest players"):
        GAME.rules.from_json({"min_players": 4, "max_players": 3})
