"""Legal actions, candidates and sampled states."""

from random import Random

import pytest

from games.cards.deck import parse
from tests.games.tractor_free.positions import GAME, dealt, drawing, play, playing
from tests.support.brute_force import accepted_selections, unordered


def legal(state, seat):
    return GAME.legal_actions(GAME.view(state, seat))


def samples(state, seat):
    return [GAME.sample_state(GAME.view(state, seat), Random(seed)) for seed in range(40)]


@pytest.mark.parametrize("shown", ["", "2S", "2S 2S 9D", "3S 9D BJ"])
def test_the_legal_showings_are_those_that_the_engine_accepts(shown):
    state = drawing()
    state.hands[0], state.shown[0] = parse("2S 2S 3S 9D 9D BJ"), tuple(parse(shown))
    assert unordered(legal(state, 0)) == unordered(accepted_selections(GAME, state, 0, "show"))


def test_a_large_hand_that_is_all_on_display_has_nothing_to_show():
    state = drawing()
    play(state, *["timer"] * 100)
    play(state, f"0 show {' '.join(state.hands[0])}")
    assert list(legal(state, 0)) == GAME.candidates(GAME.view(state, 0)) == []


def test_the_legal_burials_and_plays_are_those_that_the_engine_accepts():
    state = dealt(kitty=2)
    state.hands[1] = parse("2S 2S 3S 9D")
    play(state, "0 name 1")
    assert unordered(legal(state, 1)) == unordered(accepted_selections(GAME, state, 1, "bury"))
    play(state, "1 bury 3S 9D")
    plays = accepted_selections(GAME, state, 1, "play")
    assert unordered(legal(state, 1)) == unordered(["pass", *plays])


def test_the_first_candidate_answers_with_as_many_cards_of_the_same_suit():
    state = playing()
    state.hands[3] = parse("2H 3H 6S 7S")
    play(state, "1 play 4S 5S")
    candidates = GAME.candidates(GAME.view(state, 3))
    assert (candidates[0], candidates[-1]) == ("play 6S 7S", "pass")


@pytest.mark.parametrize("seat", [None, 0])
def test_a_sample_remembers_cards_that_were_shown_or_taken_back(seat):
    state = drawing()
    play(state, *["timer"] * 100)
    shown = {other: state.hands[other][0] for other in (1, 3)}
    play(state, f"1 show {shown[1]}", f"3 show {shown[3]}", "timer", "0 name 1")
    assert all(shown[1] in sample.hands[1] for sample in samples(state, seat))
    play(state, f"1 bury {' '.join(state.hands[1][:8])}")
    slip = state.hands[1][-1]
    play(state, f"1 play {slip}")
    assert all(sample.may_take_back == 1 for sample in samples(state, seat))
    play(state, "1 take_back")
    for sample in samples(state, seat):
        assert shown[1] in sample.hands[1] + sample.kitty.cards
        assert shown[3] in sample.hands[3]
        assert slip in sample.hands[1]
    play(state, f"1 play {slip}")
    assert not all(slip in sample.hands[1] for sample in samples(state, seat))
