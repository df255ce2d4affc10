"""The description of a move, which a search's figure is put beside."""

from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from games.guandan.coach.advice import contrast, describe
from games.guandan.coach.facts import Estimate, Known
from tests.games.guandan.positions import GAME, facing, rules
from tools.coach_check.checking import checks_of, fault_of
from tools.coach_check.scenes import decisions


def claims(view, action):
    [advice] = describe(view, [action])
    return [reason.fact.claim for reason in advice.reasons]


@pytest.mark.parametrize("preset", ["classic", "competition"])
def test_every_fact_about_any_legal_move_is_true_and_none_recommends(preset):
    rng, checks = Random(0), checks_of(GAME)
    for scene in islice(decisions(GAME, rules(preset=preset), seed=3), 0, 400, 5):
        legal = list(islice(GAME.legal_actions(scene.view), 200))
        actions = rng.sample(legal, min(3, len(legal)))
        options = tuple(describe(scene.view, actions))

        assert [option.action for option in options] == actions
        for option in options:
            about = replace(scene, action=option.action, options=options)
            assert option.label and option.reasons
            for text in (*option.reasons, *option.badges):
                assert fault_of(about, text, checks) == "", text
                assert text.fact.claim is not Known.RECOMMENDED


def test_a_pass_is_described_without_being_advised():
    assert claims(facing("3S 9C KD", "5D", maker=2), "pass") == [Known.LEAVES_PARTNER]
    assert claims(facing("3S 9C KD", "5D"), "pass") == [Known.YIELDS_LEAD, Known.PARTNER_TO_PLAY]


def test_a_lead_names_both_seats_that_could_go_out_on_it():
    said = claims(facing("3S 9C 9D", "", held=(1, 1, 9)), "play 3S")

    assert said == [Known.BREAKS_NOTHING, Estimate.LETS_OUT, Estimate.FEEDS]


def contrasted(view, move, better):
    said = contrast(view, move, better)
    return [dict(text.params).get("reason", text).fact.claim for text in said]


def test_a_drawback_of_the_better_move_is_never_given_as_its_reason():
    view = facing("3S 4D 5C 6S 7D 9C 9D", "3C")

    assert contrasted(view, "pass", "play 4D") == [Known.YIELDS_LEAD]
    assert contrasted(view, "play 4D", "pass")[0] is Known.ADDS_PLAYS
    assert Known.YIELDS_LEAD not in contrasted(view, "play 4D", "pass")


def test_a_contrast_leaves_out_what_is_true_of_both_moves():
    view = facing("3S 6D 9C BJ", "", held=(20, 20, 1))

    assert contrasted(view, "play 3S", "play 6D") == [Known.BREAKS_NOTHING]
    assert contrasted(view, "play 3S", "play BJ")[:2] == [Known.BREAKS_NOTHING, Estimate.LETS_OUT]
