"""The two presets and their switches, and what `judge` makes of each preset's inputs."""

import json

import pytest

from games import judge
from games.core.inputs import BadInput
from games.hongkong.rules import Rules

FIRST_SIX = list(Rules.declared())
SETTLE = {"ask": "settle", "dealer": 0, "winner": 1, "discarder": 2, "fan": 3}
SCORE = {"ask": "score", "hand": "345m111777999m22z", "by": "discard"}


def ask(question, preset="old_style", **rules):
    return judge.answer({"game": "hongkong", **question, "rules": {"preset": preset, **rules}})


def test_house_rules_are_stored_as_they_were_before_there_were_presets():
    assert json.dumps(Rules.from_json({"preset": "house", "stake": 9}).to_json()) == (
        '{"min_fan": 1, "limit_fan": 7, "kong_chips": 1, "thirteen_orphans": true,'
        ' "strict_terminals": false, "concealed_kong_ok": false}'
    )


def test_old_styles_own_switches_have_no_effect_under_house():
    own = Rules.from_json({"preset": "old_style"}).to_json()
    assert Rules.from_json({k: own[k] for k in own.keys() - {"preset", *FIRST_SIX}}) == Rules()


def test_the_book_survives_json_when_the_switches_are_those_of_the_other():
    rules = Rules.from_json(Rules().to_json() | {"preset": "old_style", "limit_fan": 8})
    again = Rules.from_json(json.loads(json.dumps(rules.to_json())))
    assert (again, again.book, again.preset) == (rules, "old_style", Rules.presets["old_style"])


@pytest.mark.parametrize(
    ("preset", "switch", "message"),
    [
        ("old_style", {"min_fan": 6}, "from 0 to 5"),
        ("old_style", {"limit_fan": 9}, "8 or 10 or 13"),
        ("old_style", {"rounds": 3}, "1 or 2 or 4"),
        ("house", {"min_fan": 0}, "from 1 to 13"),
    ],
)
def test_a_switch_has_the_range_of_its_preset(preset, switch, message):
    with pytest.raises(BadInput, match=message):
        Rules.from_json({"preset": preset, **switch})


def test_the_flower_switches_are_not_in_force_without_flowers():
    rules = Rules.from_json({"preset": "old_style", "flowers": False})
    moot = Rules.declared("old_style").keys() - rules.in_force().keys()
    assert moot == {"flower_wins", "flowers_count", "concealed_with_flowers"}


@pytest.mark.parametrize(
    ("question", "extra"),
    [(SETTLE, {"by": 7, "also": {"3": 9}, "sets": "x"}), (SCORE, {"passed": 1, "last_tile": "x"})],
)
def test_house_still_ignores_old_styles_inputs(question, extra):
    assert ask(question | extra, "house") == ask(question, "house")


@pytest.mark.parametrize(
    ("question", "message"),
    [
        (SCORE | {"winning_tile": "9p"}, "winning_tile must be a tile of hand"),
        (SCORE | {"passed": "1f"}, "passed cannot hold a bonus tile"),
        (SETTLE | {"by": "self_draw"}, "has no discarder"),
        (SETTLE | {"by": "robbed_kong", "discarder": None}, "needs a discarder"),
        (SETTLE | {"also": {"2": 3}}, "neither the discarder nor the winner"),
        (SETTLE | {"also": {"4": 3}}, "each key of also"),
        (SETTLE | {"also": {"3": -1}}, "at least 0"),
        (SETTLE | {"sets": [{"tiles": "124m", "from": 0}]}, "not a chow, pung or kong"),
        (SETTLE | {"discarder": None, "sets": [{"tiles": "111m", "from": 1}]}, "their own set"),
    ],
)
def test_an_impossible_ask_names_its_fault(question, message):
    with pytest.raises(BadInput, match=message):
        ask(question)


def test_a_limit_hand_is_worth_the_limit_even_if_its_other_patterns_come_to_more():
    question = SCORE | {"hand": "555666777z111m99m", "by": "self_draw"}
    assert ask(question, limit_fan=8)["patterns"] == {"concealed_pungs": 8}
    assert ask(question, limit_fan=8, limit_hands="graded")["fan"] == 22
