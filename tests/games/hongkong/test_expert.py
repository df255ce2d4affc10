from math import comb, prod
from random import Random

import pytest

from games.core.lessons import LEARNER, attempt
from games.core.selfplay import next_move
from games.hongkong.bots.expert import completions
from games.hongkong.bots.expert.evaluation import Evaluation
from games.hongkong.game import HongKong
from games.hongkong.lessons import LESSONS
from games.hongkong.rules import Rules
from games.hongkong.view import view
from games.mahjong.distance import AllowedGroups
from games.mahjong.tiles import parse
from tests.games.hongkong.positions import play, position
from tests.support.playouts import reshuffled

GAME = HongKong()
WALL = "9s" * 60


def seat(hand, melds=None, discards=None, wall=WALL, **rules):
    state = position({0: hand}, wall, melds, **rules)
    state.flowers[0] = ["2f"]
    for other, thrown in (discards or {}).items():
        state.discards[other] = parse(thrown)
    return view(state, 0)


def offered(hand, tile, **rules):
    state = position({0: tile, 1: hand}, WALL, **rules)
    state.flowers[1] = ["1f"]
    play(state, f"0 discard {tile}")
    return view(state, 1)


def best(seen):
    return GAME.advise(seen, "expert")[0]


def told(reasons):
    return " ".join(map(str, reasons))


def test_the_ways_to_a_set_and_a_pair_are_those_that_a_plain_count_finds():
    held, live = (1, 2, 1, 0, 1, 1, 0, 0, 2), (3, 1, 0, 4, 2, 3, 4, 1, 2)
    sets = [(n, n + 1, n + 2) for n in range(7)] + [(n,) * 3 for n in range(9)]
    total = 0
    for group in sets:
        for pair in range(9):
            lacking = [max(0, (*group, pair, pair).count(n) - held[n]) for n in range(9)]
            total += prod(
                comb(live[n], k) * completions.LIVE_COPY_WEIGHT**k for n, k in enumerate(lacking)
            )
    found = completions.in_suit(held, live, AllowedGroups(tuple(range(7)), ((0, 2, 3),) * 9), False)
    assert found[5] == pytest.approx(total, rel=1e-3)


@pytest.mark.parametrize(("gone", "discard"), [("222m", "1m"), ("444m", "5m")])
def test_it_keeps_the_wait_with_more_live_tiles_and_says_how_many(gone, discard):
    advice = best(seat("135m456p55s", {0: "345s 678p"}, {2: gone}))
    assert (advice.action, advice.pieces) == (f"discard {discard}", (discard,))
    assert "4 live tiles" in told(advice.reasons)
    assert "would leave 1." in told(advice.reasons)


def test_it_gives_up_a_cheap_ready_hand_for_a_flush_unless_the_limit_makes_them_equal():
    melds = {0: "777z"}
    assert best(seat("234567p99p56s5z", melds)).action in ("discard 5s", "discard 6s")
    assert best(seat("234567p99p56s5z", melds, limit_fan=1)).action == "discard 5z"


def test_it_claims_only_if_the_hand_can_still_reach_the_minimum():
    assert best(offered("123s55789p3467m9s", "8m", limit_fan=1)).action == "chow 678m"
    assert best(offered("123s55789p3467m9s", "8m", min_fan=3)).action == "pass"


def test_it_folds_a_poor_hand_against_a_flush_and_names_the_threat():
    seen = seat("2345678s45m99m4p11z", {2: "123p 678p 999p"}, {2: "6s2m8s4m9s1m"}, "9s" * 20)
    assert "p" not in best(seen).action.removeprefix("discard")
    verdict = GAME.assess(seen, "discard 4p")
    assert not verdict.agrees
    assert "Four of Dots is dangerous" in told(verdict.reasons)
    assert "West seat has declared 3 sets" in told(verdict.reasons)
    assert best(seat("2345678s45m99m4p11z")).action == "discard 4p"


def test_a_tile_that_a_seat_has_thrown_is_safer_against_it():
    def danger(thrown):
        return Evaluation(seat("2345678s45m99m4p11z", {2: "123p 678m"}, {2: thrown})).danger("4p")

    assert danger("4p6z7z5z") < danger("3z6z7z5z") / 3


def test_it_gives_up_a_small_early_win_for_a_full_flush_and_says_so():
    advice = best(seat("123456789m123p99s"))
    assert advice.action.startswith("discard")
    assert "gives up 12 sure chips" in told(advice.reasons)


def test_it_takes_a_win_and_a_kong_that_costs_nothing():
    assert best(seat("123789m456p34599s")).action == "win"
    assert best(offered("555m46p123789s11z", "5m", kong_chips=20)).action == "kong"


@pytest.mark.parametrize("rules", [Rules(), Rules(min_fan=13, strict_terminals=True)])
def test_the_coach_judges_every_legal_action_and_sees_nothing_hidden(rules):
    rng, judged = Random(7), 0
    state, _ = GAME.start(GAME.deal(rules, range(4), None, rng))
    while not state.over:
        actor, action = next_move(GAME, state, lambda _, v: GAME.advise(v, "beginner")[0].action)
        if actor is not None and rng.random() < 0.03:
            seen, other = view(state, actor), view(reshuffled(GAME, state, actor, rng), actor)
            coaching, tried = GAME.coach(seen), rng.choice(seen.prompt.actions)
            assert coaching == GAME.coach(other)
            assert 1 <= len(coaching.options) <= 6
            assert all(o.reasons and o.action in seen.prompt.actions for o in coaching.options)
            assert GAME.assess(seen, coaching.options[0].action).cost == 0
            assert GAME.assess(seen, tried) == GAME.assess(other, tried)
            assert GAME.assess(seen, tried).cost >= 0
            for level in GAME.traits.quick_levels:
                assert GAME.advise(seen, level) == GAME.advise(other, level)
            judged += 1
        GAME.apply(state, actor, action)
    assert judged
    assert all(GAME.coach(view(state, each)).overview for each in range(4))


def test_each_exercise_is_solved_by_the_answers_meant_and_no_others():
    def answers(exercise):
        actions = view(exercise.position(), LEARNER).prompt.actions
        return {a.removeprefix("discard ") for a in actions if attempt(GAME, exercise, a).solved}

    assert [answers(exercise) for lesson in LESSONS for exercise in lesson.exercises] == [
        {"7z"},
        {"5m"},
        {"chow 678m"},
        {"win"},
        {"8s"},
        {"pass"},
        set(parse("169s2589m")),
        {"4m"},
        {"6m"},
        {"pass"},
    ]
