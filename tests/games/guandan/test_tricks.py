from itertools import permutations

import pytest

from games.guandan.checks import Why
from games.guandan.view import HANDED_ON, HANDED_TO_YOU
from tests.games.guandan.positions import GAME, asked, play, position
from tests.support.refusals import refused


def test_the_leader_must_play_and_is_never_asked_to_pass_on_their_own_play():
    state = position({0: "5S 5D 9S"})
    with refused(Why.MUST_LEAD):
        play(state, "0 pass")
    assert play(state, "0 play 5S 5D", "1 pass", "2 pass", "3 pass")[-1] == "trick"
    assert (asked(state), state.top) == ([0], None)


def test_a_seat_that_passed_may_play_later_in_the_trick_and_partners_may_beat_each_other():
    state = position({0: "5S KS 3D"})
    play(state, "0 play 5S", "1 pass", "2 play 9S", "3 pass", "0 pass", "1 play JC")
    assert state.top.seat == 1


def test_three_passes_after_a_player_goes_out_give_the_partner_the_lead():
    state = position({0: "KS"})
    kinds = play(state, "0 play KS", "1 pass", "2 pass", "3 pass")
    assert kinds == ["single", "first", "pass", "pass", "pass", "handover"]
    assert (asked(state), state.top) == ([2], None)
    notes = [GAME.view(state, seat).note.message for seat in (2, 1, None)]
    assert notes == [HANDED_TO_YOU, HANDED_ON, HANDED_ON]


def test_the_lead_passes_to_the_partner_of_the_second_out_too():
    state = position({1: "KS"}, turn=1, out=[0])
    play(state, "1 play KS", "2 pass", "3 pass")
    assert asked(state) == [3]


def test_a_last_play_that_is_beaten_passes_no_lead():
    state = position({0: "5S"})
    kinds = play(state, "0 play 5S", "1 play 9C", "2 pass", "3 pass")
    assert "handover" not in kinds
    assert (asked(state), state.top) == ([1], None)


@pytest.mark.parametrize("order", list(permutations(range(4))), ids=str)
def test_the_lead_never_goes_to_a_seat_that_is_out(order):
    """Each seat holds one card, and those who go out later hold higher ones and wait."""
    cards = dict(zip(order, ["4S", "6S", "8S", "10S"], strict=True))
    state = position(cards, turn=order[0])
    while not GAME.result(state):
        [seat] = asked(state)
        assert state.hands[seat]
        is_next = seat == order[len(state.out)]
        play(state, f"{seat} play {cards[seat]}" if is_next or not state.top else f"{seat} pass")
    is_double = order[1] == (order[0] + 2) % 4
    assert state.out == list(order[:2] if is_double else order)
    assert asked(state) == []


def test_with_several_legal_readings_the_player_chooses_and_that_is_what_must_be_beaten():
    cards = "5S 6D 7C 8S 2H"
    state = position({0: f"{cards} 3D", 1: "5D 6S 7D 8C 9C 3C"})
    preview = GAME.preview(GAME.view(state, 0), cards.split())
    assert [reading for reading, _ in preview.readings] == ["straight:5:9", "straight:5:8"]
    with refused(Why.WHICH_READING):
        play(state, f"0 play {cards}")
    with refused(Why.NO_SUCH_READING):
        play(state, f"0 play {cards} as bomb:5:8")
    play(state, f"0 play {cards} as straight:5:8")
    assert state.top.play.cards == ("2H", "5S", "6D", "7C", "8S")
    assert play(state, "1 play 5D 6S 7D 8C 9C") == ["straight"]


def test_the_only_legal_reading_is_taken():
    state = position({0: "4S 5D 6S 7D 8C 3C", 1: "5S 6D 7C 8S 2H 3D"})
    play(state, "0 play 4S 5D 6S 7D 8C", "1 play 5S 6D 7C 8S 2H")
    assert str(state.top.play.reading) == "straight:5:9"


def test_a_selection_out_of_turn_is_named_but_cannot_be_played():
    state = position({2: "KS KD"})
    preview = GAME.preview(GAME.view(state, 2), ["KS", "KD"])
    assert (preview.legal, str(preview.text)) == (False, "pair of kings")
    with refused(Why.NOT_NOW):
        play(state, "2 play KS KD")


@pytest.mark.parametrize(("report_at", "flagged"), [(6, True), (5, False)])
def test_a_seat_is_flagged_when_it_comes_down_to_the_alert(report_at, flagged):
    state = position({}, report_at=report_at)
    assert ("report" in play(state, "0 play 3S")) == flagged
    assert [side.reported for side in GAME.view(state, None).sides] == [flagged, *[False] * 3]


def test_the_last_trick_is_the_latest_that_is_over():
    state = position({})
    play(state, "0 play 3S", "1 pass", "2 pass")
    assert GAME.view(state, 0).last_trick == ()
    play(state, "3 pass", "0 play 4S")
    assert [turn.seat for turn in GAME.view(state, 0).last_trick] == [0, 1, 2, 3]
