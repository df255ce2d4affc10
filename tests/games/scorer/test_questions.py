"""The scorer asks what can change the result, and nothing else."""

import pytest

from games.core.scorer import Worth
from games.core.text import Refused
from tests.games.scorer.reports import (
    HONGKONG,
    OLD_STYLE,
    PAD,
    asked,
    house,
    old_style,
    patterns,
    taojiang,
)

FLUSH = "12345678912355m"
FOUR_SETS = {"hand": "55m", "melds": "111m 222p 333s 444s", "by": "self_draw"}
SOFT_PLAIN = "123456m3467p229s5p"


def paid(found):
    return dict(zip(map(str, found.outcome.roles), found.outcome.changes, strict=True))


def test_winds_are_asked_only_of_a_hand_whose_fan_depends_on_them():
    assert not {"winner", "round"} & asked(old_style(FLUSH)).keys()
    assert {"winner", "round"} <= asked(old_style("123456789m33355z")).keys()
    assert {"winner", "round"} & asked(old_style(FLUSH, flowers="3f")).keys() == {"winner"}


def test_the_seat_is_asked_when_the_dealer_is_paid_double():
    assert asked(house(FLUSH)) == {"by": ["discard", "self_draw"], "winner": ["0", "1", "2", "3"]}


def test_a_rare_way_of_winning_is_offered_only_if_it_is_possible_and_counts_differently():
    assert asked(old_style(FLUSH))["by"] == ["discard", "self_draw", "robbed_kong"]
    with_kong = house("123456789m55m", kongs="1111p")
    assert asked(with_kong)["by"] == ["discard", "self_draw", "kong_replacement"]


def test_the_winning_tile_is_asked_only_when_it_decides_a_pattern():
    assert "tile" not in asked(old_style(FLUSH))
    pungs = "111m222p333s444s55z"
    assert old_style(pungs).winning_place == 13
    assert patterns(old_style(pungs)) == {"concealed_pungs": 10}
    assert patterns(old_style(pungs, tile="1m")) == {"no_flowers": 1, "all_pungs": 3}


def test_the_last_tile_is_asked_on_a_discard_only_if_the_rules_score_it():
    assert "last" not in asked(old_style(FLUSH))
    assert "last" in asked(old_style(FLUSH, {"last_discard": True}))
    assert "last" in asked(old_style(FLUSH, by="self_draw"))


def test_a_first_turn_win_assumes_the_seat_that_can_make_it():
    assert patterns(old_style(FLUSH, first="yes")) == {"earth": 10}
    assert patterns(old_style(FLUSH, first="yes", by="self_draw")) == {"heaven": 10}


def test_a_new_way_of_winning_removes_only_the_answer_that_contradicts_it():
    rules = HONGKONG.rules.from_json(OLD_STYLE)
    before = {"hand": FLUSH, "round": "3z", "first": "yes"}
    after = HONGKONG.scorer.tap(rules, before, "answer by robbed_kong")
    assert after == {"hand": FLUSH, "by": "robbed_kong", "round": "3z"}


def test_what_was_not_answered_is_listed_as_assumed():
    assumed = house(FLUSH, by="discard").assumed
    assert [(question.key, str(question.chosen.label)) for question in assumed] == [
        ("winner", "South")
    ]


def test_a_liable_player_is_named_by_role_and_only_a_pad_asks_who():
    found = old_style(**FOUR_SETS)
    assert paid(found) == {"The winner": 144, "The liable player": -144, "Another player": 0}
    assert not any(key.startswith(("fed", "last_set")) for key in asked(found))
    on_pad = old_style(**FOUR_SETS, pad=PAD, winner="0", last_set="222p", fed2="1")
    assert [key for key in asked(on_pad) if key.startswith("fed")] == ["fed2"]
    assert on_pad.outcome.changes == (144, -144, 0, 0)


def test_a_concealed_kong_that_was_made_last_leaves_nobody_liable():
    sets = {"hand": "55m", "melds": "111m 222p 333s", "kongs": "4444s", "by": "self_draw"}
    assert "last_set" in asked(old_style(**sets))
    assert old_style(**sets, last_set="4444s").outcome.liable is None


def test_the_last_dragon_set_decides_who_is_liable():
    sets = {"hand": "55m", "melds": "555z 666z 777z 123m", "by": "self_draw", "winner": "0"}
    feeders = {"fed1": "1", "fed2": "2", "fed3": "3", "last_dragon": "666z"}
    assert old_style(**sets, **feeders, switches={"liability": ["dragons"]}).outcome.liable == 2


def test_under_half_payment_another_winner_makes_the_discarder_pay_alone():
    switches = {"payment": "half", "multiple_winners": True}
    assert paid(old_style(FLUSH, switches))["The discarder"] == -192
    assert paid(old_style(FLUSH, switches, several="yes"))["The discarder"] == -384
    assert "several" not in asked(old_style(FLUSH, {"multiple_winners": True}))


def test_seven_flowers_win_whatever_the_hand():
    assert patterns(old_style("19m", flowers="1234567f")) == {"seven_flowers": 3}


def test_each_wait_says_whether_it_reaches_the_minimum():
    waits = old_style("23m456p789s234s55p").waits
    assert [(wait.face, wait.by_discard, wait.by_draw) for wait in waits] == [
        (tile, Worth(2, False), Worth(3, True)) for tile in ("1m", "4m")
    ]


def test_waits_ask_for_the_winds_that_change_their_worth():
    assert asked(old_style("23m456p789s234s55p")) == {}
    assert list(asked(old_style("123m456p789s33z55p"))) == ["winner", "round"]


def test_taojiang_asks_who_discarded_only_if_the_bird_can_tell_them_apart():
    hard = {"hand": "123456m345678p22s", "by": "discard"}
    share = {"discard_pays": "share"}
    assert list(asked(taojiang(**hard, bird="2"))) == ["by", "declared", "bird"]
    assert "from" not in asked(taojiang(**hard, switches=share, bird="1"))
    assert "from" in asked(taojiang(**hard, switches=share, bird="2"))


def test_a_complete_taojiang_hand_is_told_why_it_cannot_take_a_discard():
    assert "cannot win on a discard" in str(taojiang(SOFT_PLAIN, by="discard").summary)


def test_a_hand_with_no_shape_is_offered_the_first_draw():
    bare = "113467m13469p147s"
    assert "first_draw" in asked(taojiang(bare, king="5s"))["by"]
    assert patterns(taojiang(bare, king="5s", by="first_draw")) == {"black_heaven": 2}


def test_a_pad_gives_the_dealer_the_round_and_the_names():
    found = old_style("123456789m22255z", pad=PAD, winner="3", round="4z")
    assert {"seat_wind", "round_wind"} <= patterns(found).keys() and "round" not in asked(found)
    [payer] = (question for question in found.questions if question.key == "from")
    assert [choice.label for choice in payer.choices] == ["Ann", "Bo", "Cy"]


@pytest.mark.parametrize(
    ("params", "cause"),
    [
        ({"hand": FLUSH, "by": "discard", "winner": "1"}, "Still to answer: The discarder"),
        ({"hand": FLUSH, "by": "discard", "winner": "1", "from": "1"}, "The discarder"),
        ({"hand": "123m456p789s234s55p"}, "below the minimum of 3"),
        ({"hand": "123m"}, "Add 11 more"),
    ],
)
def test_a_pad_is_given_no_hand_that_is_not_a_known_win(params, cause):
    with pytest.raises(Refused, match=cause):
        HONGKONG.scorer.outcome(HONGKONG.rules.from_json(OLD_STYLE), params, PAD)
