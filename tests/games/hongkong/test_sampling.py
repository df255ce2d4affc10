"""A sampled state agrees with everything that the viewer has seen."""

from random import Random

import pytest

from games.hongkong import engine
from games.hongkong.game import HongKong
from games.hongkong.rules import Rules
from games.mahjong.seating import SEATS
from games.mahjong.tiles import BONUS, parse
from tests.games.hongkong.positions import play
from tests.support.hongkong_deals import PUNGS_5M, discarding_5m, stacked
from tests.support.playouts import Playout

GAME = HongKong()


def started(wall):
    return engine.start(Rules(), 0, "1z", parse(wall))[0]


def sample(state, seat):
    view = GAME.view(state, seat)
    found = GAME.sample_state(view, Random(0))
    assert GAME.view(found, seat) == view
    return found


@pytest.mark.parametrize("seed", range(3))
def test_every_position_can_be_sampled_and_no_hand_holds_a_bonus_tile(seed):
    for number, state in enumerate(Playout(GAME, seed)):
        if not state.over:
            hands = sample(state, (None, *SEATS)[number % 5]).hands
            assert not any(tile in BONUS for hand in hands for tile in hand)


def test_an_answer_to_a_discard_is_known_only_to_the_seat_that_gave_it():
    state = started(discarding_5m(seat2=PUNGS_5M))
    play(state, "0 discard 5m")
    before = [GAME.view(state, seat) for seat in (None, 0, 1, 3)]
    play(state, "2 pung")
    assert [GAME.view(state, seat) for seat in (None, 0, 1, 3)] == before
    assert sample(state, 2).window.answers == {2: "pung"}


def test_a_win_on_a_kongs_replacement_scores_the_same_in_a_sample():
    state = started(stacked({0: "123789p999s8p5555m"}, replacements="8p"))
    play(state, "0 kong 5m")
    sampled = sample(state, 0)
    play(sampled, "0 win")
    assert "kong_replacement" in sampled.win.score.patterns


def test_a_finished_hand_cannot_be_sampled():
    *_, state = Playout(GAME, 0)
    with pytest.raises(ValueError, match="over"):
        sample(state, 0)
