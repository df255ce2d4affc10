"""The search that every master shares, on playouts whose true worth is known."""

import pytest

from games.core.bot import Budget
from games.registry import GAMES
from games.search.analysis import Analysis, Gap
from games.search.facts import Unit, worth
from games.search.master import Master
from tests.support.fake_playouts import Noisy
from tests.support.guandan_leads import opening_lead

SEEDS = range(40)


def search(playouts, seed=0):
    return Analysis(playouts, playouts.budget, seed)


def test_the_best_of_many_moves_is_found_under_luck_that_they_share():
    playouts = Noisy({"expert": 0, "a": -1, "b": 0.1, "best": 0.6, "c": -0.2})
    assert {search(playouts, seed).best for seed in SEEDS} == {"best"}


def test_an_equal_move_seldom_replaces_the_experts():
    playouts = Noisy({"expert": 0, "equal": 0})
    assert sum(search(playouts, seed).best == "equal" for seed in SEEDS) <= len(SEEDS) // 8


def test_a_move_that_playouts_flatter_must_gain_more_than_its_handicap():
    worths = {"expert": 0, "flattered": 0.5}
    assert search(Noisy(worths, handicaps={"flattered": 0.8})).best == "expert"
    assert search(Noisy(worths, handicaps={"flattered": 0.2})).best == "flattered"


def test_a_clear_decision_takes_one_batch_and_a_lone_candidate_none():
    clear, lone = search(Noisy({"expert": 5, "a": 0, "b": 1})), search(Noisy({"expert": 0}))
    assert (clear.best, clear.spent) == ("expert", 3 * Noisy.batch_size)
    assert (lone.best, lone.spent) == ("expert", 0)


@pytest.mark.parametrize("budget", [64, 100, 1000, 5000])
def test_a_search_keeps_within_its_budget(budget):
    for seed in range(5):
        analysis = search(Noisy(dict.fromkeys("abcdefgh", 0), budget=budget), seed)
        assert analysis.best
        assert 0 < analysis.spent <= budget


def test_a_loss_is_within_its_error_of_the_truth_even_for_a_move_that_was_not_searched():
    playouts = Noisy({"expert": 1, "a": -3, "stray": 0.7}, candidates=["expert", "a"])
    gaps = [search(playouts, seed).loss("stray") for seed in SEEDS]
    assert sum(abs(gap.mean - 0.3) <= gap.error for gap in gaps) >= 0.8 * len(SEEDS)


def test_a_loss_does_not_depend_on_what_was_asked_before():
    playouts = Noisy({"expert": 0, "a": -0.05, "b": -1})
    asked = search(playouts)
    asked.loss("a")
    assert asked.loss("b") == search(playouts).loss("b")


def test_a_gap_within_its_error_or_too_slight_to_matter_is_not_real():
    analysis = search(Noisy({"expert": 0}))
    gaps = Gap(0.3, 0.1, 64), Gap(0.15, 0.1, 64), Gap(0.005, 0.0001, 64)
    assert [analysis.is_real(gap) for gap in gaps] == [True, False, False]


@pytest.mark.parametrize(
    ("budget", "playouts"),
    [(Budget(0.5), 4000), (Budget(0.1), 800), (Budget(iterations=70), 70), (Budget(0.1, 900), 800)],
)
def test_seconds_are_turned_into_playouts_without_a_clock(budget, playouts):
    expert = GAMES["guandan"].bot("expert")
    master = Master(expert, "tests.support.fake_playouts:favouring_the_runner_up")
    assert master.analyse(opening_lead(), budget).budget == playouts


@pytest.mark.parametrize(
    ("gap", "unit", "said"),
    [
        (Gap(0.354, 0.06, 64), Unit.LEVELS, "0.35 levels (±0.12)"),
        (Gap(1, 0, 64), Unit.LEVELS, "1.0 levels"),
        (Gap(123.4, 5, 64), Unit.CHIPS, "123 chips (±10)"),
    ],
)
def test_a_gap_is_worded_in_the_games_unit(gap, unit, said):
    assert str(worth(gap, unit)) == said


def test_losses_shrink_in_proportion_when_the_best_move_is_rated_above_the_ceiling():
    playouts = Noisy({"a": 6000, "b": 4500, "c": 0}, candidates=["b", "a", "c"])
    playouts.ceiling = 400
    analysis = Analysis(playouts, playouts.budget)

    assert analysis.best == "a"
    assert analysis.loss("b").mean == pytest.approx(100, rel=0.02)
    assert analysis.loss("c").mean == pytest.approx(400, rel=0.02)
