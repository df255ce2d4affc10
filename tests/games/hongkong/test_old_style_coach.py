"""What the coach says under Old Style."""

from random import Random

import pytest

from games.core.selfplay import next_move
from games.hongkong.bots.expert.evaluation import Evaluation
from games.hongkong.coach.explainer import Explainer
from games.hongkong.game import HongKong
from games.hongkong.view import view
from games.mahjong.tiles import BONUS
from tests.games.hongkong.old_style_views import (
    WALL,
    flower_offer,
    offered,
    on_turn,
    random_old_style,
)
from tests.games.hongkong.positions import old_style, play
from tests.support.playouts import reshuffled

GAME = HongKong()


def told(sentences):
    return " ".join(map(str, sentences))


def overview(seen):
    return told(GAME.coach(seen).overview)


def reasons(seen, action):
    return told(GAME.assess(seen, action).reasons)


def test_the_overview_adds_up_the_fan_that_reach_the_minimum():
    assert overview(on_turn("234s678p556m11z", {0: "777z"})).endswith(
        "To reach the minimum of 3 fan: Dragon pung (1 fan), Seat wind pung (1 fan) "
        "and Round wind pung (1 fan)."
    )


def test_flowers_that_do_not_count_are_not_named_towards_the_minimum():
    def said(**rules):
        return overview(on_turn("12356799p555z34p9s", flowers_held="1f", **rules))

    assert "Seat flower" in said()
    assert "Half flush (3 fan)" in said(flowers_count=False)
    assert "Seat flower" not in said(flowers_count=False)


def test_a_hand_one_fan_short_is_ready_only_for_a_self_draw():
    seen = on_turn("234s67m55p9s", {0: "555z 666z"})
    assert "ready only for a self-draw" in reasons(seen, "discard 9s")
    seen = on_turn("234s67m55p9s", {0: "555z 666z"}, min_fan=2)
    assert "the hand is ready, with 8 live" in reasons(seen, "discard 9s")


def test_the_fastest_discard_is_the_nearest_to_a_hand_that_may_win():
    def fastest(**rules):
        options = GAME.coach(on_turn("45s12356799p5557z", **rules)).options
        return [option for option in options if "Fastest" in told(option.badges)]

    [option] = fastest(min_fan=1)
    assert option.action == "discard 7z"
    assert "the hand is ready, with 8 live" in told(option.reasons)
    assert not fastest(min_fan=3)


def test_a_robbed_kong_is_given_with_its_fan_and_its_whole_payment():
    state = old_style({0: "2p", 1: "13456p99p555z789p"}, wall=WALL, melds={0: "222p"})
    state.flowers[1] = ["1f"]
    play(state, "0 kong 2p")
    assert "5 fan and 144 chips" in reasons(view(state, 1), "win")


@pytest.mark.parametrize(
    ("melds", "tile", "rules", "warning"),
    [
        ("555z 666z", "7z", {"liability": ["dragons"]}, "for a third dragon set"),
        ("222s 555m 888m", "4p", {"liability": ["twelve_tiles"]}, "for a fourth set"),
        ("123p 678p 999p", "4p", {"payment": "half", "liability": ["nine_tiles"]}, "a full flush"),
        ("222s", "4p", {"payment": "half", "liability": ["fresh_tile"]}, "is fresh"),
    ],
)
def test_it_warns_of_a_liability_only_if_the_rule_is_in_force(melds, tile, rules, warning):
    def said(**more):
        seen = on_turn("345678s23499m4p17z", {2: melds}, wall="9s" * 5, **rules | more)
        return told(Explainer(Evaluation(seen)).explain(f"discard {tile}"))

    assert warning in said()
    assert warning not in said(liability=[])


def test_the_overview_and_the_verdict_warn_before_the_third_dragon_is_fed():
    seen = on_turn("345678s23499m4p17z", {2: "555z 666z"})
    assert "West seat has two dragon sets" in overview(seen)
    assert not GAME.assess(seen, "discard 7z").agrees
    assert "you become liable" in reasons(seen, "discard 7z")


def test_it_tells_of_the_bar_before_and_after_a_passed_win():
    assert "Two of Dots only by self-draw" in reasons(offered("12356799p555z34p", "2p"), "pass")
    assert "self-draw" not in reasons(offered("12356799p555z34p", "2p", passed_win="off"), "pass")
    state = old_style({0: "2p", 2: "12356799p555z34p"}, wall=WALL)
    play(state, "0 discard 2p", "2 pass", "timer")
    assert "Two of Dots only by self-draw" in overview(view(state, 2))


@pytest.mark.parametrize("level", GAME.traits.quick_levels)
def test_a_flower_win_is_not_called_a_complete_hand(level):
    seen = flower_offer(7)
    said = [reason for advice in GAME.advise(seen, level) for reason in advice.reasons]
    assert said
    assert "complete" not in told(said) + overview(seen)


def test_declining_seven_flowers_is_weighed_against_the_eighth():
    assert "eighth bonus tile" in reasons(flower_offer(7), "pass")
    assert "3 fan and 48 chips" in reasons(flower_offer(7), "win")
    assert "eighth" not in reasons(flower_offer(7, others="8f"), "pass")


@pytest.mark.parametrize("holder", [0, 1])
def test_every_seat_is_coached_while_a_flower_win_holds_up_the_deal(holder):
    state = old_style({0: "147s258p369m12345z", 1: "258s369p147m1234z"}, wall=WALL)
    state.flowers[holder] = list(BONUS[:7])
    state.turn, state.flower_offer, state.first_turn = holder, True, True
    assert {option.action for option in GAME.coach(view(state, holder)).options} == {"win", "pass"}
    assert overview(view(state, 1 - holder)).startswith("Aim:")


@pytest.mark.parametrize("seed", range(3))
def test_under_random_switches_it_judges_any_action_and_sees_nothing_hidden(seed):
    rng, judged = Random(f"coach {seed}"), 0
    state, _ = GAME.start(GAME.deal(random_old_style(rng), range(4), None, rng))
    while not state.over:
        actor, action = next_move(GAME, state, lambda _, v: GAME.advise(v, "beginner")[0].action)
        if actor is not None and rng.random() < 0.06:
            seen, other = view(state, actor), view(reshuffled(GAME, state, actor, rng), actor)
            coaching = GAME.coach(seen)
            assert coaching == GAME.coach(other)
            assert all(o.reasons and o.action in seen.prompt.actions for o in coaching.options)
            assert GAME.assess(seen, rng.choice(seen.prompt.actions)).cost >= 0
            judged += 1
        GAME.apply(state, actor, action)
    assert judged
