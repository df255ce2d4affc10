"""Each game's questions, examples and objections, and rules as text for an address."""

import re
from random import Random

import pytest

from games.core import presets
from games.core.inputs import BadInput
from games.core.switches import Conflict
from games.registry import GAMES

EVERY_PRESET = [(game.id, key) for game in GAMES.values() for key in presets.keys(game.rules)]


def rules_of(game_id, code):
    return presets.decode(GAMES[game_id].rules, code)


def random_value(switch, rng):
    if switch.is_list:
        return [choice for choice in switch.choices if rng.random() < 0.4]
    return rng.choice(switch.span or list(switch.choices or (True, False)))


def random_rules(kind, key, rng):
    values = {name: random_value(switch, rng) for name, switch in kind.declared(key).items()}
    try:
        return kind.from_json(presets.plain(kind, key).to_json() | values)
    except Conflict:
        return random_rules(kind, key, rng)


@pytest.mark.parametrize(("game_id", "key"), EVERY_PRESET)
def test_a_preset_asks_three_or_four_questions_and_is_never_refused(game_id, key):
    game = GAMES[game_id]
    rules = presets.plain(game.rules, key)
    asked = {question.switch for question in game.questionnaire.questions(rules)}
    assert len(asked) in (3, 4)
    assert asked <= rules.in_force().keys()
    assert rules.objection() is None
    assert presets.encode(rules) == key


@pytest.mark.parametrize(("game_id", "key"), EVERY_PRESET)
def test_any_rules_survive_an_address_and_have_an_example_and_charts(game_id, key):
    game, rng = GAMES[game_id], Random(key)
    for _ in range(25):
        rules = random_rules(game.rules, key, rng)
        code = presets.encode(rules)
        assert re.fullmatch(r"[\w.-]+", code, re.ASCII)
        assert presets.decode(game.rules, code) == rules
        assert all(str(line) for line in game.questionnaire.example(rules))
        for chart in game.questionnaire.charts(rules):
            assert {len(row) for row in chart.rows} == {len(chart.columns) or 2}


def test_an_address_is_read_whatever_its_case_width_or_final_full_stop():
    assert rules_of("tractor", " STANDARD．stops-k-５.").stops == ("5", "K")


@pytest.mark.parametrize(
    "code",
    [
        *("", "old", "old_style.min_fan", "old_style.min_fan-6", "old_style.flowers-maybe"),
        *("house.flowers-no", "house.min_fan-2.min_fan-3", "old_style.liability-x", "house" * 300),
    ],
)
def test_a_damaged_address_is_refused(code):
    with pytest.raises(BadInput):
        rules_of("hongkong", code)


@pytest.mark.parametrize(
    ("game_id", "code", "said"),
    [
        ("hongkong", "old_style", "3 fan: the discarder pays 32. On a self-draw all pay 16 each"),
        ("hongkong", "old_style", "5 fan: the discarder pays 96."),
        ("hongkong", "old_style.ladder-full_spicy", "5 fan: the discarder pays 128."),
        ("hongkong", "old_style.payment-half.stake-2", "pays 32, and the other two 16 each"),
        ("hongkong", "house", "pays 4. On a self-draw the dealer pays 2, and the others 1 each"),
        ("taojiang", "standard", "is 1 fan. It wins only by self-draw"),
        ("taojiang", "standard.hard_kings-any", "is 2 fan. The discarder pays 6."),
        ("taojiang", "standard.discard_pays-share", "is 4 fan. The discarder pays 4."),
        ("taojiang", "standard.big_hand_pair-eyes", "pair of threes does not win"),
        ("guandan", "classic", "to 5 if their partner is second"),
        ("guandan", "classic", "a third time next plays 2"),
        ("guandan", "competition", "a third time next plays A"),
        ("tractor", "standard.kitty_multiplier-power", "10 buried points count as 160"),
        (
            "tractor",
            "standard.stops-5",
            "at 3 give away no points and earn 3 levels, but halt at 5",
        ),
        ("tractor_free", "standard.kitty-6", "3 players get 34 cards each"),
    ],
)
def test_the_example_follows_the_answers(game_id, code, said):
    lines = GAMES[game_id].questionnaire.example(rules_of(game_id, code))
    assert said in " ".join(map(str, lines))


@pytest.mark.parametrize(
    ("game_id", "code", "said"),
    [
        ("hongkong", "house.min_fan-8", "above the limit"),
        ("hongkong", "old_style.flowers-no.concealed_with_flowers-yes", "without flowers"),
        ("hongkong", "old_style.liability-fresh_tile", "let the discarder pay half"),
        ("guandan", "classic.joker_pair-no.joker_kicker-yes", "two jokers are not a pair"),
        ("tractor", "standard.stops-5-K.last_level-10", "Level K must be played"),
    ],
)
def test_a_contradiction_has_its_reason_but_can_still_be_read(game_id, code, said):
    assert said in str(rules_of(game_id, code).objection())


@pytest.mark.parametrize(
    ("game_id", "code"),
    [
        ("hongkong", "old_style.flowers-no"),
        ("hongkong", "old_style.flowers-no.flower_wins-no.flowers_count-no"),
        ("hongkong", "old_style.payment-half.liability-fresh_tile"),
        ("guandan", "competition.joker_pair-no"),
        ("tractor", "standard.stops-10.last_level-10"),
    ],
)
def test_rules_that_only_leave_a_switch_unused_are_not_refused(game_id, code):
    assert rules_of(game_id, code).objection() is None
