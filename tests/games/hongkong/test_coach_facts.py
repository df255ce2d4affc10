"""The coach says only what is so, and the checker can tell when it does not."""

from dataclasses import replace
from random import Random

import pytest

from games.hongkong.coach.advice import describe
from games.hongkong.coach.facts import Aim, Estimate, Fact, Known
from games.hongkong.game import HongKong
from games.hongkong.view import view
from games.mahjong.tiles import parse
from tests.games.hongkong.positions import old_style, play, position
from tools.coach_check.checking import fault_of
from tools.coach_check.hongkong import CHECKS
from tools.coach_check.hongkong.hands import shown
from tools.coach_check.scenes import Scene, sentences

GAME = HongKong()
WALL = "9s" * 60


def scene(hand, melds=None, discards=None, wall=WALL, make=position, **rules):
    state = make({0: hand}, wall=wall, melds=melds, **rules)
    state.flowers[0] = ["2f"]
    for seat, thrown in (discards or {}).items():
        state.discards[seat] = parse(thrown)
    seen = view(state, 0)
    options = GAME.coach(seen).options
    return Scene(GAME, state, seen, options[0].action, options[1].action, options)


def said(about, action):
    return " ".join(map(str, GAME.assess(about.view, action).reasons))


def flush():
    return scene("13s19p133346m2446z")


def threatened():
    melds, discards = {2: "123p 678p 999p"}, {2: "6s2m8s4m9s1m"}
    return scene("2345678s45m99m4p11z", melds, discards, "9s" * 20)


def test_each_claim_has_a_check():
    assert set(CHECKS) == {*Known, *Estimate}


@pytest.mark.parametrize("make", [position, old_style])
def test_a_hand_with_its_fan_in_hand_is_never_called_hopeless(make):
    words = said(scene("34567s24p66m56z", {0: "777z"}, make=make, min_fan=1), "discard 6z")
    assert "the hand is 1 from ready" in words
    assert "safety" not in words


@pytest.mark.parametrize("make", [position, old_style])
def test_a_ready_hand_is_called_ready_whatever_larger_hand_is_in_sight(make):
    about = scene("66s188m", {0: "222m 567m 999m"}, make=make, min_fan=1)
    assert "Without the One of Characters the hand is ready" in said(about, "discard 1m")


def test_the_distance_to_a_larger_hand_follows_the_true_one():
    assert "3 from ready regardless of pattern, but 5 for Half flush" in said(flush(), "discard 1p")


def test_each_count_of_fan_is_given_with_its_own_chips():
    [_, chances] = scene("135m456p55s", {0: "345s 678p"}, {2: "222m"}).options[0].reasons[:2]
    assert "2 fan and 12 chips on a discard, or 3 fan and 24 chips by self-draw" in str(chances)


def test_a_wait_that_needs_a_self_draw_is_told_from_one_that_does_not():
    about = scene("234s678p556m11z", {0: "777z"}, make=old_style, min_fan=2)
    assert "but the Five of Characters only by self-draw" in said(about, "discard 6m")


def test_a_fold_saves_more_than_it_gives_up():
    about = threatened()
    fold = shown(about, about.action, Estimate.TIME_TO_FOLD)
    assert "Fold" in map(str, about.options[0].badges)
    assert (fold.rival, fold.risk > fold.worth) == ("discard 4p", True)


def test_a_verdict_sets_the_coachs_move_against_the_one_played():
    assert said(flush(), "discard 1m").endswith("Discarding the One of Characters would leave 14.")


def test_no_distance_is_given_to_a_hand_that_a_claim_rules_out():
    state = old_style({0: "7s", 1: "5589s223p446m33z7p"}, wall=WALL, seven_pairs=True)
    play(state, "0 discard 7s")
    seen = view(state, 1)
    reasons = " ".join(map(str, GAME.assess(seen, "chow 789s").reasons))
    assert "If you chow 7-8-9 of Bamboo, it can no longer make Seven pairs" in reasons


def test_all_that_is_said_under_a_threat_passes_its_check():
    found = list(sentences(threatened(), Random(1)))
    assert {fault_of(about, text, CHECKS) for about, text in found} == {""}


@pytest.mark.parametrize(
    ("make", "claim", "changes"),
    [
        (flush, Known.FARTHER_FOR, [{"near": 2}, {"away": 4}, {"live": ("5m",)}, {"aim": Aim()}]),
        (flush, Known.FARTHER_FOR, [{"claim": Known.AWAY_FOR}, {"move": "discard 3m"}]),
        (flush, Known.DISCARD_WIN, [{"chips": 1}, {"claim": Known.DRAWN_WIN}, {"aim": Aim()}]),
        (flush, Estimate.CHANCES, [{"claim": Estimate.NO_WAY}, {"claim": Known.FASTEST}]),
        (threatened, Estimate.TIME_TO_FOLD, [{"risk": 0.1}, {"rival_tile": "9m"}]),
    ],
)
def test_the_checker_catches_a_wrong_fact(make, claim, changes):
    about = make()
    fact = shown(about, about.action, claim)
    assert CHECKS[claim](about, fact)
    for wrong in (replace(fact, **change) for change in changes):
        assert not CHECKS[wrong.claim](about, wrong), wrong


def described(state):
    seen = view(state, 0)
    options = tuple(describe(seen, seen.prompt.actions))
    for option in options:
        about = Scene(GAME, state, seen, option.action, options[0].action, options)
        assert [fault_of(about, text, CHECKS) for text in option.reasons] == [""] * len(
            option.reasons
        )
    return {option.action: [text.fact.claim for text in option.reasons] for option in options}


def test_any_move_is_described_by_the_hand_that_it_leaves_and_what_that_pays():
    claims = described(position({0: "123456s789p11m23m7z"}, wall=WALL))

    assert claims["discard 7z"] == claims["discard 1s"] == [Known.AFTER_DISCARD, Known.PAYS]


def test_a_move_that_gives_up_a_win_is_described_as_doing_so():
    claims = described(position({0: "123456s789p11m234m"}, wall=WALL))

    assert claims["win"] == [Known.WINS_NOW]
    assert claims["discard 1s"][0] is Known.DECLINES_WIN


@pytest.mark.parametrize(("wall", "is_true"), [("9s", True), (WALL, False)])
def test_a_hand_with_the_fan_has_no_way_to_a_win_only_if_the_wall_is_too_short(wall, is_true):
    about = scene("12256678p", {0: "777z 555z"}, wall=wall, make=old_style, min_fan=1)
    fact = Fact(Estimate.NO_WAY, "discard 7p", "7p")

    assert CHECKS[Estimate.NO_WAY](replace(about, action="discard 7p"), fact) == is_true
