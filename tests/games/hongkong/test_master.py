"""The master's choices in positions that a club player can judge, and its training."""

import numpy as np
import pytest

from games.hongkong.game import HongKong
from games.hongkong.rules import Rules
from games.hongkong.view import view
from games.mahjong.tiles import parse
from tests.games.hongkong.positions import old_style, play, position

pytestmark = pytest.mark.journey

GAME = HongKong()
MASTER = GAME.bot("master")


def first_turn(hand, flowers=""):
    state = position({0: hand}, wall="9s" * 88)
    state.flowers[0] = parse(flowers)
    return view(state, 0)


def test_it_does_not_break_up_a_fair_hand_to_force_a_half_flush():
    seen = first_turn("18s347p1689m24445z")

    assert GAME.bot("expert").choose(seen) == "discard 4p"
    assert MASTER.choose(seen) in ("discard 1s", "discard 8s")


def test_a_half_flush_from_five_tiles_and_four_honours_is_no_mistake():
    analysis = MASTER.analyse(first_turn("268s12p13489m3467z", "3f4f"))

    assert analysis.best == analysis.expert_move == "discard 6s"
    losses = [analysis.loss(f"discard {tile}") for tile in parse("3467z")]
    assert all(loss.mean > loss.error for loss in losses)


@pytest.mark.parametrize("make", [position, old_style])
def test_a_poor_hand_discards_nothing_into_a_flush_with_three_sets(make):
    state = make({0: "147s2458p1479m256z"}, wall="9s" * 30, melds={2: "123p 678p 999p"})
    state.discards[2] = parse("6s2m8s4m9s1m3s7m5s3m")

    assert MASTER.choose(view(state, 0))[-1] in "sm"


@pytest.mark.parametrize("make", [position, old_style])
def test_it_takes_a_large_win(make):
    state = make({0: "7z", 1: "123456789m1177z"}, wall="9s" * 52)
    for seat, thrown in enumerate(
        ("23z19p18s2p5s7p", "28s357p46s89p", "456z19s2m3s6p8m", "234z91m8p7s4p3m")
    ):
        state.discards[seat] = parse(thrown)
    play(state, "0 discard 7z")

    assert MASTER.choose(view(state, 1)) == "win"


def test_it_turns_down_the_smallest_win_early_in_a_hand_that_is_near_a_full_flush():
    state = position({0: "123456789m11s"}, wall="9s" * 80, melds={0: "999m"}, dealer=1)
    state.flowers[0] = ["1f"]
    analysis = MASTER.analyse(view(state, 0))

    assert "win" in view(state, 0).prompt.actions
    assert analysis.best == "discard 1s"


def test_a_passed_win_bars_its_tile_only_under_old_style():
    def barred(make):
        state = make({0: "7z", 1: "123456789m1177z"}, wall="9s" * 60)
        play(state, "0 discard 7z")
        return MASTER.analyse(view(state, 1)).playouts.moves["pass"].barred

    assert (barred(position), barred(old_style)) == (0, 1 << 33)


def test_a_stake_multiplies_every_score():
    def scores(stake):
        state = old_style({0: "123456s78p11m257z9m"}, wall="9s" * 60, stake=stake)
        return MASTER.analyse(view(state, 0)).playouts.play(["discard 2z", "discard 1m"], 1, 4)

    assert scores(10) == pytest.approx(10 * scores(1))


@pytest.mark.parametrize("book", list(Rules.presets))
def test_the_shipped_value_network_fits_fresh_self_play(book):
    from games.hongkong.bots.master.networks import trained
    from games.learning.network import Examples
    from tools.train_hongkong.hands import SelfPlay, random_styles
    from tools.train_hongkong.losses import ValueNetwork

    rng, found = np.random.default_rng(5), []
    table = SelfPlay(trained(book), rng)
    for _ in range(20):
        game = table.play(Rules.from_json({"preset": book}), random_styles(rng), is_training=True)
        assert game.changes.sum() == pytest.approx(0)
        found.append(table.last_examples()["value"])
    inputs, targets = Examples.joined(found)

    values = ValueNetwork(trained(book)["value"].layers)(inputs).sum(axis=1)

    assert np.corrcoef(values, targets[:, 0])[0, 1] > 0.9
