"""A sampled state agrees with everything that the viewer has seen."""

from dataclasses import replace
from random import Random

import pytest

from games.core.selfplay import next_move, play_out
from games.mahjong.seating import SEATS
from games.taojiang import scoring
from games.taojiang.state import Phase
from tests.games.taojiang.positions import GAME, dealt, play
from tests.support.playouts import Playout
from tests.support.taojiang_deals import READY_BESIDE_FOUR

WAITS_5M = "46m123789p22456s"


def samples(state, seat, number=20):
    view, rng = GAME.view(state, seat), Random(0)
    found = [GAME.sample_state(view, rng) for _ in range(number)]
    assert all(GAME.view(sample, seat) == view for sample in found)
    return found


def is_ready(state, seat):
    hand = state.hands[seat]
    return bool(scoring.waits(hand[: len(hand) - (len(hand) % 3 == 2)], state.setting(seat)))


def never_wins(seat, view):
    return next(action for action in view.prompt.actions if action.startswith(("discard", "pass")))


@pytest.mark.parametrize("seed", range(6))
def test_every_position_of_a_hand_can_be_sampled(seed):
    for number, state in enumerate(Playout(GAME, seed)):
        if state.phase is not Phase.OVER:
            samples(state, (None, *SEATS)[number % 5], 1)


def test_declared_hands_are_ready_even_when_few_tiles_are_left():
    state = dealt({1: WAITS_5M, 2: "334455m88p34567s", 3: "1177m47799p1133s"})
    play(state, "timer", "timer", "1 ready", "2 ready", "3 ready")
    while len(state.wall) > 6:
        GAME.apply(state, *next_move(GAME, state, never_wins))
    found = samples(state, 0)
    assert all(is_ready(sample, seat) for sample in found for seat in (1, 2, 3))
    assert len({tuple(sorted(sample.hands[1])) for sample in found}) > 10


def test_play_that_waits_for_a_declaration_has_a_seat_that_may_declare():
    state = dealt({1: WAITS_5M})
    play(state, "timer", "timer")
    for sample in samples(state, 2):
        assert set(GAME.waiting(sample).prompts) & {1, 3}


def test_a_seat_that_declined_is_not_asked_again():
    state = dealt({1: WAITS_5M})
    play(state, "timer", "1 pass")
    assert all(sample.declined == {1} for sample in samples(state, 1))


def test_a_face_down_kong_is_four_alike_and_leaves_its_hand_ready():
    state = dealt({0: READY_BESIDE_FOUR})
    play(state, "timer", "timer", "0 kong 5m")
    found = samples(state, 2)
    for sample in found:
        [tile] = set(sample.face_down[0])
        assert (len(sample.face_down[0]), is_ready(sample, 0)) == (4, True)
        assert tile not in (sample.king, sample.wall.earth, *state.hands[2])
    assert len({sample.face_down[0][0] for sample in found}) > 1


def test_the_earth_tile_is_drawn_from_its_place_and_stays_with_the_seat_that_drew_it():
    state = dealt({})
    play(state, "timer", "timer")
    for sample in samples(state, None):
        assert [sample.wall.take() for _ in range(32)][-1] == "8s"
    while not state.drew_earth:
        GAME.apply(state, *next_move(GAME, state, never_wins))
    holder = state.turn
    assert all(sample.hands[holder][-1] == "8s" for sample in samples(state, None))
    play(state, f"{holder} discard {state.hands[holder][0]}")
    assert all("8s" in sample.hands[holder] for sample in samples(state, None))
    while (state.phase, state.turn) != (Phase.TURN, holder):
        GAME.apply(state, *next_move(GAME, state, never_wins))
    play(state, f"{holder} discard 8s")
    assert not all("8s" in sample.hands[holder] for sample in samples(state, None))


def test_while_the_bird_is_shown_the_winners_hand_wins_on_the_tile_that_was_called():
    state = dealt({0: "1129m2579p12457s5m", 1: WAITS_5M})
    play(state, "timer", "timer", "1 pass", "0 discard 5m", "1 win", "timer")
    for sample in samples(state, 2):
        *hand, tile = sample.hands[1]
        assert tile == "5m" and scoring.score(hand, tile, scoring.By.DISCARD, sample.setting(1))
        shares = play_out(GAME, sample, never_wins).shares
        assert [share.outcome for share in shares] == ["dealt_in", "discard_win", "lost", "lost"]


def test_an_answer_to_a_discard_is_known_only_to_the_seat_that_gave_it():
    state = dealt({0: "1129m2579p12457s5m", 1: WAITS_5M})
    play(state, "timer", "timer", "1 pass", "0 discard 5m")
    before = [GAME.view(state, seat) for seat in (None, 0, 2, 3)]
    play(state, "1 win")
    assert [GAME.view(state, seat) for seat in (None, 0, 2, 3)] == before
    assert all(sample.window.answers == {1: "win"} for sample in samples(state, 1))


def test_a_view_that_no_deal_could_give_is_refused():
    state = dealt({0: READY_BESIDE_FOUR})
    play(state, "timer", "timer", "0 kong 5m")
    view = GAME.view(state, None)
    one_of_each = replace(view.sides[1], discards=GAME.faces)
    with pytest.raises(ValueError, match="no deal"):
        GAME.sample_state(
            replace(view, sides=(view.sides[0], one_of_each, *view.sides[2:])), Random(0)
        )
