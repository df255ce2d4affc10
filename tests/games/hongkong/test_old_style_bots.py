"""Every level and the baseline under Old Style."""

from random import Random

import pytest

from games.core.selfplay import next_move
from games.hongkong.bots.expert import old_style_targets
from games.hongkong.bots.expert.evaluation import Evaluation
from games.hongkong.bots.plans import plans
from games.hongkong.game import HongKong
from games.hongkong.scoring import By, counted_fan, score
from games.hongkong.view import view
from games.mahjong.tiles import count, parse
from tests.games.hongkong.old_style_views import (
    WALL,
    flower_offer,
    offered,
    on_turn,
    random_old_style,
)
from tests.games.hongkong.positions import old_style, play

GAME = HongKong()
NAMES = ["baseline", "beginner", "intermediate", "expert"]
every_bot = pytest.mark.parametrize("bot", [GAME.bot(name).choose for name in NAMES], ids=NAMES)
expert = GAME.bot("expert").choose


@every_bot
def test_it_waits_for_all_pungs_and_not_for_a_chicken_hand(bot):
    assert bot(on_turn("99s555p334m", {0: "222s 888m"})) == "discard 4m"


@pytest.mark.parametrize("name", ["baseline", "intermediate", "expert"])
def test_with_no_minimum_it_takes_a_wait_that_is_alive(name):
    seen = on_turn("99s555p334m", {0: "222s 888m"}, {1: "99s3m", 2: "3m"}, min_fan=0)
    assert GAME.bot(name).choose(seen) == "discard 3m"


@pytest.mark.parametrize("name", ["baseline", "intermediate", "expert"])
def test_it_keeps_the_pair_whose_pung_reaches_the_minimum(name):
    assert GAME.bot(name).choose(on_turn("234s678p556m11z", {0: "777z"})) == "discard 6m"


@every_bot
def test_it_passes_a_chow_that_leads_away_from_the_minimum(bot):
    assert bot(offered("45s12356799p557z", "6s")) == "pass"


@pytest.mark.parametrize("name", ["baseline", "intermediate", "expert"])
@pytest.mark.parametrize(("counts", "discards"), [(True, ["7z"]), (False, ["4s", "5s"])])
def test_it_leans_on_flowers_only_if_they_count(name, counts, discards):
    seen = on_turn(
        "45s56799p7z", {0: "555z 123p"}, flowers_held="15f", flowers_count=counts, limit_fan=8
    )
    if name == "expert":
        assert bool(Evaluation(seen).options["discard 7z"].forecast.waits) == counts
    else:
        assert GAME.bot(name).choose(seen).removeprefix("discard ") in discards


@pytest.mark.parametrize("allowed", [True, False])
def test_seven_pairs_is_planned_only_if_it_may_win(allowed):
    seen = on_turn("1144s2277p3399m57z", seven_pairs=allowed)
    assert any(p.shape == "seven_pairs" for p in plans(seen.setting, count(seen.hand))) == allowed
    assert bool(Evaluation(seen).best.forecast.waits) == allowed


@pytest.mark.parametrize(
    ("hand", "melds", "rules", "fan"),
    [
        ("123456s789p234m55z", "", {"flowers": False, "min_fan": 2}, 2),
        ("234s678p55m111z", "777z", {}, 3),
        ("123789p55566z", "456p", {"min_fan": 4}, 4),
        ("111999s111p99m", "999p", {"min_fan": 4}, 4),
    ],
)
def test_a_finished_plan_scores_at_least_its_fan(hand, melds, rules, fan):
    seen = on_turn(hand, {0: melds}, **rules)
    held = count(seen.hand)
    finished = [plan for plan in plans(seen.setting, held) if not plan.lacking(held)]
    scored = score(seen.hand, By.DISCARD, seen.setting)
    assert min(plan.fan for plan in finished) == fan <= counted_fan(seen.rules, scored.patterns)


@pytest.mark.parametrize(
    ("rules", "chips"),
    [
        ({}, 768),
        ({"stake": 2}, 1536),
        ({"limit_fan": 8}, 384),
        ({"ladder": "full_spicy"}, 6144),
        ({"limit_hands": "graded"}, 576),
    ],
)
def test_the_expert_values_a_win_as_the_table_pays_it(rules, chips):
    state = old_style({0: "222s555p888999m33z"}, wall=WALL, **rules)
    state.flowers[0] = parse("2f")
    assert Evaluation(view(state, 0)).winnings() == chips
    play(state, "0 win")
    assert GAME.result(state).shares[0].change == chips


def test_dealing_in_costs_half_under_half_payment_unless_the_discarder_is_liable():
    def cost(tile, wall=WALL, **rules):
        seen = on_turn("2345678s45m99m4p11z", {2: "123p 678p 999p"}, {2: "6s2m8s4m"}, wall, **rules)
        return Evaluation(seen).deal_in_cost(tile)

    assert cost("4p", payment="half", liability=[]) == pytest.approx(cost("4p") / 2)
    assert cost("4p") / 2 < cost("4p", payment="half") < cost("4p")
    assert cost("1z", payment="half") == pytest.approx(cost("1z") / 2)
    fresh = {"payment": "half", "liability": ["fresh_tile"]}
    assert cost("1z", "9s" * 5, **fresh) == pytest.approx(cost("1z", "9s" * 5))
    assert cost("1z", "9s" * 6, **fresh) == pytest.approx(cost("1z", "9s" * 6) / 2)


@pytest.mark.parametrize(
    ("melds", "tile", "rule"),
    [
        ({2: "555z 666z"}, "7z", "dragons"),
        ({2: "222s 555m 888m"}, "4p", "twelve_tiles"),
        ({2: "123p 678p 999p"}, "4p", "twelve_flush"),
        ({2: "222s"}, "4p", "kong"),
    ],
)
def test_feeding_a_liable_set_has_a_price_only_under_its_rule(melds, tile, rule):
    def risk(*liability):
        return Evaluation(on_turn("345678s23499m4p17z", melds, liability=list(liability))).risk(
            tile
        )

    assert risk(rule) > risk("nine_tiles") == risk()


def test_a_set_can_be_fed_only_if_the_seat_could_claim_it():
    def is_fed(seat, wall=WALL):
        seen = on_turn("345678s23499m4p17z", {seat: "222s 555m 888m"}, {3: "44p"}, wall)
        return bool(Evaluation(seen).feeds("4p"))

    assert (is_fed(1), is_fed(2), is_fed(1, wall="")) == (True, False, False)


@pytest.mark.parametrize("name", NAMES[:-1])
def test_the_simpler_bots_take_any_flower_win(name):
    assert GAME.bot(name).choose(flower_offer(7)) == "win"


def test_the_expert_declines_seven_flowers_only_while_the_eighth_is_worth_the_wait():
    assert expert(flower_offer(7)) == "pass"
    assert expert(flower_offer(7, others="8f")) == "win"
    assert expert(flower_offer(7, wall="")) == "win"
    assert expert(flower_offer(8)) == "win"


def test_three_lone_dragons_are_a_long_shot_beside_two_pairs_of_them():
    def chance(hand, pattern):
        seen = offered(hand, "9m")
        forecaster = Evaluation(seen).forecaster
        every = old_style_targets.targets(seen.setting, count(seen.hand))
        paths = forecaster.forecast(seen.hand, seen.setting, every).paths
        return max(path.chance for path in paths if pattern in path.smallest.patterns)

    assert chance("345s124p11m24567z", "small_three_dragons") < 0.01
    assert chance("345s124p11m55667z", "small_three_dragons") > 0.02


def test_the_expert_does_not_pass_a_fair_win_in_hope_of_a_self_draw():
    assert expert(offered("12356799p555z34p", "2p")) == "win"


def test_a_passed_win_lowers_the_chance_of_winning_only_where_it_bars():
    def chance(passed_win):
        seen = offered("12356799p555z34p", "2p", wall="9s" * 12, passed_win=passed_win)
        paths = Evaluation(seen).options["pass"].forecast.paths
        return next(path.chance for path in paths if not path.target)

    assert chance("any") < chance("tile") < chance("off")


@pytest.mark.parametrize("seed", range(6))
def test_no_bot_makes_an_illegal_move_under_random_switches(seed):
    rng = Random(seed)
    state, _ = GAME.start(GAME.deal(random_old_style(rng), range(4), None, rng))

    def choose(seat, seen):
        action = GAME.bot(NAMES[(seat + seed) % 4]).choose(seen)
        assert action in seen.prompt.actions
        return action

    while not state.over:
        GAME.apply(state, *next_move(GAME, state, choose))
