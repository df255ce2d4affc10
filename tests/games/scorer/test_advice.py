"""A Hong Kong hand that is put to the coach, from the scorer and through `judge`."""

from random import Random

import pytest

from games import judge
from games.core.inputs import BadInput
from games.mahjong.tiles import KINDS, notation, parse, without
from tests.games.scorer.reports import house, old_style, taojiang


def ask(kind, hand, **others):
    return judge.answer({"game": "hongkong", "ask": kind, "hand": hand, **others})


def test_a_discard_that_leaves_the_hand_ready_is_said_to():
    [best, *others] = ask("advise", "66s188m", melds=["222m", "567m", "999m"])["options"]
    by_tile = {option["discard"]: option for option in (best, *others)}

    assert by_tile["1m"]["shanten"] == 0
    assert "from ready" not in by_tile["1m"]["text"].split(".")[0]


@pytest.mark.parametrize("seed", range(6))
def test_each_option_is_a_held_tile_with_the_distance_that_waits_gives(seed):
    rng = Random(seed)
    melds, rules = ["777z"] * (seed % 2), {"preset": "old_style" if seed > 2 else "house"}
    hand = rng.sample([tile for tile in KINDS if tile != "7z"] * 4, 14 - 3 * len(melds))

    options = ask("advise", notation(hand), melds=melds, rules=rules)["options"]

    assert len({option["discard"] for option in options}) == len(options) > 1
    for option in options:
        left = notation(without(hand, [option["discard"]]))
        assert option["shanten"] == ask("waits", left, melds=melds, rules=rules)["shanten"]
        assert option["text"]


@pytest.mark.parametrize("hand", ["123m456p789s111z22z", "1111m456p789s1235z"])
def test_a_hand_that_could_win_or_declare_a_kong_is_still_given_discards(hand):
    options = ask("advise", hand)["options"]

    assert {option["discard"] for option in options} <= set(parse(hand))
    assert options


def test_a_hand_without_its_drawn_tile_is_refused():
    with pytest.raises(BadInput, match="must be 14 tiles"):
        ask("advise", "45m456p123789s11z")


def test_the_scorer_advises_only_a_full_hand_that_does_not_win():
    assert house("123m456p789s77z45m1z").advice[0].pieces == ("1z",)
    assert old_style("123m456p789s222s55m", flowers="1f").advice
    assert house("123m456p789s777z55m").advice == house("123m456p789s77z45m").advice == ()
    assert taojiang("123m456p78s22s45m19p").advice == ()
