"""The master's advice and verdicts, on playouts whose true worth is known."""

import pytest

from games.ai.review import Finding, costliest
from games.core.coaching import Verdict
from games.core.text import Text
from games.search.facts import Judgement, Searched
from tests.support.guandan_leads import GAME, opening_lead, use_playouts

VIEW = opening_lead()
EXPERT = GAME.advise(VIEW, "expert")


def test_the_masters_move_comes_first_with_what_it_gains_over_the_experts(monkeypatch):
    use_playouts(monkeypatch, "favouring_the_runner_up")

    first, second, *_ = options = GAME.advise(VIEW, "master")

    assert (first.action, second.action) == (EXPERT[1].action, EXPERT[0].action)
    assert first.action == GAME.bot("master").choose(VIEW)
    assert first.reasons[0].fact.claim is Searched.GAINS
    assert first.reasons[0].fact.gap == second.reasons[-1].fact.gap
    recommended = ["Recommended" in map(str, option.badges) for option in options]
    assert recommended == [True, *[False] * len(options[1:])]


def test_where_the_search_agrees_the_experts_order_and_first_reasons_stay(monkeypatch):
    use_playouts(monkeypatch, "favouring_the_expert")

    options = GAME.advise(VIEW, "master")

    assert [option.action for option in options] == [option.action for option in EXPERT]
    assert options[0].reasons == EXPERT[0].reasons
    assert [o.reasons[-1].fact.claim for o in options[1:3]] == [Searched.AS_GOOD, Searched.LOSES]


def test_a_verdict_gives_the_loss_in_the_games_unit_and_the_better_pieces(monkeypatch):
    use_playouts(monkeypatch, "favouring_the_runner_up")

    verdict = GAME.assess_by_search(VIEW, EXPERT[0].action)

    assert (verdict.agrees, verdict.better) == (False, EXPERT[1].pieces)
    assert verdict.cost == pytest.approx(0.5, abs=0.15)
    assert f"loses about {verdict.cost:.2f} levels" in str(verdict.reasons[0])


def test_the_masters_own_move_is_agreed_with_though_the_expert_would_not(monkeypatch):
    use_playouts(monkeypatch, "favouring_the_runner_up")

    verdict = GAME.assess_by_search(VIEW, EXPERT[1].action)

    assert (verdict.agrees, verdict.cost, verdict.text.fact.claim) == (True, 0, Judgement.SAME)


def test_a_gap_within_the_error_is_called_as_good(monkeypatch):
    use_playouts(monkeypatch, "favouring_the_expert")

    verdict = GAME.assess_by_search(VIEW, EXPERT[1].action)

    assert (verdict.agrees, verdict.cost, verdict.text.fact.claim) == (True, 0, Judgement.AS_GOOD)


def test_a_decision_that_is_not_searched_is_the_experts(monkeypatch):
    use_playouts(monkeypatch, "none")

    assert GAME.advise(VIEW, "master") == EXPERT
    assert GAME.bot("master").choose(VIEW) == EXPERT[0].action
    assert GAME.assess_by_search(VIEW, EXPERT[1].action) == GAME.assess(VIEW, EXPERT[1].action)


def test_costs_in_the_experts_unit_are_not_ranked_among_the_searchs():
    costs = [(12, False), (0.2, True), (0.7, True)]
    findings = [
        Finding(n, Verdict(False, Text("x"), (), *cost), ()) for n, cost in enumerate(costs)
    ]

    stored = [Finding.from_json(finding.to_json()) for finding in findings]

    assert [finding.move for finding in costliest(stored)] == [2, 1, 0]
