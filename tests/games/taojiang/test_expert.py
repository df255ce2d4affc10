import json
from random import Random

import numpy as np
import pytest

from games.ai import arena
from games.mahjong.tiles import INDEX, SUITED, count, parse
from games.taojiang import scoring
from games.taojiang.bots.expert.course import TaojiangCourse
from games.taojiang.bots.expert.distances import TARGETS, Distances
from games.taojiang.bots.expert.evaluation import Evaluation
from games.taojiang.bots.expert.hands import HandBatch, counted
from games.taojiang.bots.expert.networks import SHIPPED, trained
from games.taojiang.bots.expert.opponents import Prediction, drawable_tiles
from games.taojiang.bots.plans import plans
from games.taojiang.rules import Rules
from games.taojiang.scoring import By, Setting
from tests.games.taojiang.positions import GAME, dealt, melds, play, position, under_way
from tests.games.taojiang.random_hands import near_win


def distances(hand, setting):
    return Distances(HandBatch.of(hand, setting, 4 - counted(hand), 40, is_locked=False))


def expert(state, seat=0):
    return Evaluation(GAME.view(state, seat), trained())


def choice(state, seat=0):
    return GAME.advise(GAME.view(state, seat), "expert")[0].action


@pytest.mark.parametrize("kings", range(5))
def test_the_arrays_measure_each_pattern_as_the_plans_do(kings):
    rng = Random(kings)
    for _ in range(12):
        tiles, setting = near_win(rng, kings)
        hand = [*tiles[3:], *rng.sample(SUITED, 2)][: len(tiles) - 1]
        if max(count(hand)) > 3:
            continue
        for pattern, target in zip(TARGETS, distances(hand, setting).by_target, strict=True):
            lacks = [p.lacking(count(hand)) for p in plans(setting) if p.pattern == pattern]
            assert target.lacking == min(lacks) if lacks else target.lacking > 14


@pytest.mark.parametrize(
    ("hand", "shown", "switches"),
    [
        ("123789m34p456s22s", "", {}),
        ("123789m34p456s33s", "", {}),
        ("789m34p22p56s9s", "123m", {}),
        ("111777m33p22s66s9s", "", {}),
        ("111777m33p22s444s", "", {"big_hand_pair": "eyes"}),
        ("1233457799m", "678m", {}),
        ("1144m3366p227s99s", "", {}),
        ("2258m2558p25s", "555m", {}),
        ("123789m34p22p888s", "", {}),
        ("1479m1369p124s88s", "", {}),
        ("123456m34p22p789s", "", {"hard_kings": "any"}),
    ],
)
def test_the_arrays_score_each_tile_as_the_table_does(hand, shown, switches):
    hand, setting = parse(hand), Setting(Rules(**switches), "8s", tuple(melds(shown)))
    found = distances(hand, setting)
    for by, fans in ((By.DRAW, found.fan_on_draw()), (By.DISCARD, found.fan_on_discard())):
        scores = (scoring.score(hand, tile, by, setting) for tile in SUITED[:-1])
        assert fans[:-1, 0].tolist() == [score.fan if score else 0 for score in scores]


@pytest.mark.parametrize(("gone", "dead"), [("1111444p", "p"), ("1111444s", "s")])
def test_it_gives_up_the_run_whose_tiles_are_gone(gone, dead):
    state = under_way("123m88m23p23s67s777p", thrown={2: gone})
    assert choice(state) in (f"discard 2{dead}", f"discard 3{dead}")


def test_the_earth_tile_in_the_wall_is_not_live_until_it_is_near():
    state = dealt({})
    play(state, "timer", "timer")
    assert drawable_tiles(GAME.view(state, 0))[INDEX["8s"]] == 3
    del state.wall.places[:29]
    assert drawable_tiles(GAME.view(state, 0))[INDEX["8s"]] == 4


def test_it_kongs_on_a_wide_wait_and_declares_on_one():
    assert choice(under_way("111m789m34p22p9s56s1m")) == "kong 1m"
    state = dealt({1: "123789m34p22p56s9s"})
    play(state, "timer")
    assert choice(state, 1) == "ready"


@pytest.mark.parametrize(
    ("hand", "answer"), [("123789m34p22p77s1s", "pung"), ("123m67p22p567s789m", "pass")]
)
def test_it_claims_its_way_to_ready_but_does_not_break_a_ready_hand(hand, answer):
    state = under_way(hand)
    state.turn, state.hands[2][-1:] = 2, ["1p", tile := "7s" if answer == "pung" else "2p"]
    play(state, f"2 discard {tile}")
    assert choice(state) == answer


def test_melds_of_one_suit_make_that_suit_more_dangerous():
    dots, bamboo = (
        expert(under_way("1469m1469p13467s5m", shown={1: melded})).risks.reshape(3, 9).sum(axis=1)
        for melded in ("123p 567p 345p", "123s 567s 345s")
    )
    assert dots[1] > bamboo[1] and bamboo[2] > dots[2]


def test_a_hand_with_no_hope_throws_its_safest_tile():
    thrown = {1: "9m1s2m6s5m8m7s", 2: "1p9p1s9m3s7m4s2p", 3: "1m9p2s8p3m6m2p3s"}
    state = under_way("1479m1469p13467s5m", shown={1: "123p 567p"}, thrown=thrown, left=14)
    risks = expert(state).risks
    assert choice(state) == f"discard {min(state.hands[0], key=lambda tile: risks[INDEX[tile]])}"


def test_a_discard_win_counts_for_less_when_the_discarder_pays_one_share():
    whole, share = (
        expert(under_way("123789m34p456s22s9p", discard_pays=pays)).ranked()[0]
        for pays in ("all", "share")
    )
    assert whole.action == share.action == "discard 9p"
    assert share.points < 0.7 * whole.points


def test_nothing_is_hoped_from_a_draw_that_the_wall_will_not_give():
    ranked = expert(position({0: "123789m34p22p56s9s9p"}, wall="1m2m3m4m")).ranked()
    assert [option.chance for option in ranked] == [0] * len(ranked)


def test_practice_marks_its_guesses_with_what_was_true():
    course = TaojiangCourse(GAME)
    examples = course.practise(trained(), Random(3))
    for name, (inputs, targets) in examples.items():
        assert (inputs.shape[1], targets.shape[1]) == course.sizes[name][::3]
        assert 0 <= targets.min() < targets.max() <= 1
        assert trained()[name].error(examples[name]) < course.untrained(0)[name].error(
            examples[name]
        )
    truths = examples["table"].targets
    assert np.all(truths[:, Prediction.WINS] <= truths[:, Prediction.COMPLETES])


def test_the_untrained_expert_can_be_named_in_the_arena():
    bot = arena.load_bot(GAME, "games.taojiang.bots.expert.course:untrained")
    state = under_way("123789m34p22p56s9s9p")
    view = GAME.view(state, 0)
    assert bot(view) in set(view.prompt.actions) - {choice(state)}


def test_the_shipped_weights_are_small_and_say_what_made_them():
    assert SHIPPED.stat().st_size < 2_000_000
    assert json.loads(SHIPPED.read_text())["command"].startswith("train taojiang --seed ")
