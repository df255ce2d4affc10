from itertools import permutations

import pytest

from games.core.text import Stale
from games.hongkong.engine import Why
from games.hongkong.prompts import waiting
from games.hongkong.settlement import result
from games.hongkong.view import view
from tests.games.hongkong.positions import meld, offered, play, position
from tests.support.refusals import refused

READY = "46m123789p999s66z"


def play_what_is_still_asked(state, moves):
    for move in moves:
        if state.window:
            play(state, move)


@pytest.mark.parametrize("moves", list(permutations(["1 chow 345m", "2 pung", "timer"])))
def test_a_pung_beats_a_chow_whoever_answers_first(moves):
    state = position({0: "5m", 1: "34m1z", 2: "55m1z"})
    play(state, "0 discard 5m")
    play_what_is_still_asked(state, moves)
    assert state.melds[2] == [meld("555m")]
    assert state.melds[1] == []
    assert (state.turn, state.discards[0]) == (2, [])


@pytest.mark.parametrize("moves", list(permutations(["1 pung", "3 win", "timer"])))
def test_a_win_beats_a_pung_whoever_answers_first(moves):
    state = position({0: "5m", 1: "55m1z", 3: READY})
    play(state, "0 discard 5m")
    play_what_is_still_asked(state, moves)
    assert (state.win.seat, state.win.payer, state.melds[1]) == (3, 0, [])


@pytest.mark.parametrize("moves", list(permutations(["2 win", "3 win", "timer"])))
def test_of_two_winners_the_first_after_the_discarder_wins(moves):
    state = position({0: "5m", 2: READY, 3: READY})
    play(state, "0 discard 5m")
    play_what_is_still_asked(state, moves)
    assert state.win.seat == 2


def test_every_discard_is_held_for_the_same_beat():
    quiet, claimed = position({0: "5m"}), position({0: "5m", 2: "55m1z"})
    play(quiet, "0 discard 5m")
    play(claimed, "0 discard 5m", "2 pung")
    assert waiting(quiet) == waiting(claimed)
    assert view(quiet, None).last == view(claimed, None).last
    assert claimed.melds[2] == []


def test_a_claim_does_not_wait_for_one_that_could_not_beat_it():
    state = position({0: "5m", 1: "34m1z", 2: "55m1z"})
    play(state, "0 discard 5m", "timer", "2 pung")
    assert state.melds[2] == [meld("555m")]


def test_a_chow_waits_for_a_possible_pung():
    state = position({0: "5m", 1: "34m1z", 2: "55m1z"})
    play(state, "0 discard 5m", "timer", "1 chow 345m")
    assert state.melds[1] == []
    play(state, "2 pass")
    assert state.melds[1] == [meld("345m")]


def test_an_answer_is_final():
    state = position({0: "5m", 2: "55m1z"})
    play(state, "0 discard 5m", "2 pass")
    with pytest.raises(Stale):
        play(state, "2 pung")


def test_only_the_next_seat_may_chow_and_it_picks_which():
    state = position({0: "5m", 1: "3467m", 2: "3467m"})
    play(state, "0 discard 5m")
    assert offered(state, 1) == ["chow 345m", "chow 456m", "chow 567m", "pass"]
    with refused(Why.NEXT_SEAT_ONLY):
        play(state, "2 chow 345m")


def test_after_a_pung_one_may_kong_but_not_win():
    state = position({0: "5m", 1: "555m67m123p789s11z"})
    play(state, "0 discard 5m", "1 pung", "timer")
    assert offered(state, 1) == ["kong 5m"]
    with refused(Why.DRAW_FIRST):
        play(state, "1 win")


def test_the_last_discard_may_be_punged_but_not_konged():
    state = position({0: "5m", 2: "555m1z"}, wall="")
    play(state, "0 discard 5m")
    assert offered(state, 2) == ["pung", "pass"]
    with refused(Why.WALL_EMPTY):
        play(state, "2 kong")


def test_passing_a_win_has_no_penalty():
    state = position({0: "5m", 1: "1z", 3: READY}, wall="5m9s")
    play(state, "0 discard 5m", "3 pass", "timer", "1 discard 5m")
    assert "win" in offered(state, 3)


def test_a_robbed_kong_stays_a_pung_earns_nothing_and_its_owner_pays():
    state = position({0: "1z5m", 1: "34m1z", 2: READY}, melds={0: "555m"})
    play(state, "0 kong 5m")
    assert (offered(state, 1), offered(state, 2)) == ([], ["win", "pass"])
    play(state, "2 win", "timer")
    assert (state.melds[0], state.hands[0]) == ([meld("555m")], ["1z"])
    assert [share.change for share in result(state).shares] == [-16, 0, 16, 0]


def test_a_concealed_kong_cannot_be_robbed():
    state = position({0: "1z5555m", 2: READY})
    play(state, "0 kong 5m")
    assert list(waiting(state).prompts) == [0]


def test_a_hand_below_the_minimum_is_told_why_until_its_next_discard():
    state = position({0: "5m", 1: READY}, min_fan=4)
    play(state, "0 discard 5m")
    reason = "The Five of Characters completes your hand for 3 fan, but this table needs 4."
    assert "win" not in offered(state, 1)
    with refused(Why.TOO_FEW_FAN) as caught:
        play(state, "1 win")
    assert str(caught.value) == reason
    play(state, "1 pass", "timer")
    assert [str(view(state, seat).note) for seat in (0, 1)] == ["None", reason]
    play(state, "1 discard 6z")
    assert view(state, 1).note is None
