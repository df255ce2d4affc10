"""Typing and tapping a hand into the scorer, and what it says of an impossible one."""

import pytest

from games.core.text import Refused
from tests.games.scorer.reports import (
    HONGKONG,
    TAOJIANG,
    asked,
    house,
    old_style,
    taojiang,
    tapped,
)

PLAIN = "123m456p789234s55p"


@pytest.mark.parametrize(
    "typed",
    [
        "123M 456P, 11Z",
        "１２３ｍ４５６ｐ１１ｚ",
        "一二三万 四五六筒 东东",
        "一萬、二萬、三萬、456餅、東風、東風",
        "🀇🀈🀉🀜🀝🀞🀀🀀",
        "m123 p456 east east",
    ],
)
def test_every_spelling_gives_the_same_address(typed):
    assert house(typed).params == {"hand": "123m456p11z"}


@pytest.mark.parametrize(
    "typed", ["111m.123m", "111m，123m", "111123m", "1m 1m 1m 1m 2m 3m", "一一一万 三一二万"]
)
def test_sets_are_read_with_or_without_marks_between_them(typed):
    assert house("", melds=typed).params == {"melds": "111m.123m"}


def test_a_kong_is_told_from_a_pung_and_the_start_of_a_chow():
    assert house("", melds="1111234m").params == {"melds": "1111m.234m"}


def test_flowers_that_are_typed_with_the_hand_are_laid_out():
    assert house("春 123m 梅").params == {"hand": "123m", "flowers": "15f"}


def test_taps_enter_tiles_sets_and_flowers():
    taps = ["mode chow", "key 9s", "key 1m", "mode concealed", "key 7z", "key 2f", "key 2m"]
    taps += ["mode pung", "key 5p", "mode kong", "key 1z", "key 3f"]
    assert tapped(HONGKONG, *taps) == {
        "hand": "12m",
        "melds": "789s.555p.1111z",
        "kongs": "7777z",
        "flowers": "23f",
    }


def test_a_tap_takes_out_one_copy_a_set_or_a_flower():
    hand = {"hand": "1213m", "melds": "555p.789s", "flowers": "12f", "tile": "1m"}
    left = tapped(HONGKONG, "remove 1m", "remove 555p", "key 1f", "back", "remove 9p", **hand)
    assert left == {"hand": "12m", "melds": "789s", "flowers": "2f"}


def test_the_first_key_names_the_king_unless_tiles_are_chosen():
    assert tapped(TAOJIANG, "key 5m", "key 1s") == {"king": "5m", "hand": "1s"}
    keys = [f"key {number}{suit}" for suit in "mp" for number in range(1, 8)]
    found = tapped(TAOJIANG, "mode tile", *keys, "key 9s")
    assert found == {"hand": "1234567m1234567p", "king": "9s"}


@pytest.mark.parametrize(
    ("taps", "params", "cause"),
    [
        (["mode chow", "key 1z"], {}, "cannot be in a chow"),
        (["mode pung", "key 1z"], {"melds": "111222333444m"}, "at most four sets"),
        (["key 1z"], {"hand": PLAIN + "99m"}, "The hand is full"),
        (["key 1z"], {"hand": "12x"}, "“12x” is not a tile"),
    ],
)
def test_a_tap_that_cannot_be_kept_is_refused(taps, params, cause):
    with pytest.raises(Refused, match=cause):
        tapped(HONGKONG, *taps, **params)


@pytest.mark.parametrize(
    ("ask", "params", "cause"),
    [
        (house, {"hand": "11111m"}, "only four of the One of Characters"),
        (house, {"hand": "11m", "melds": "111m"}, "hold 5"),
        (house, {"hand": "2m", "kongs": "2222m"}, "hold 5"),
        (house, {"hand": PLAIN + "1z"}, "Too many tiles: 15"),
        (house, {"hand": PLAIN, "melds": "111z"}, "Too many tiles: 17"),
        (house, {"hand": "", "melds": "111m.222m.333m.444m.555m"}, "at most four sets"),
        (house, {"hand": "", "melds": "123p 135m 777z"}, "“135m” is not a chow"),
        (house, {"hand": "", "melds": "123z"}, "“123z” is not a chow"),
        (house, {"hand": "", "kongs": "555m"}, "“555m” is not a kong"),
        (house, {"hand": "", "flowers": "11f"}, "only one Plum"),
        (house, {"hand": "", "flowers": "1m"}, "not a flower"),
        (house, {"hand": "", "king": "1m"}, "no king"),
        (house, {"hand": "123t"}, "t could mean two things"),
        (house, {"hand": "8z"}, "“8z” is not a tile"),
        (house, {"hand": "1" * 30 + "m"}, "at most 24"),
        (house, {"hand": " " * 401}, "at most 400 characters"),
        (house, {"hand": PLAIN, "by": "kong_replacement"}, "needs a kong"),
        (house, {"hand": PLAIN, "by": "robbed_kong", "tile": "5p"}, "last of its four"),
        (old_style, {"hand": PLAIN, "by": "kong_on_kong"}, "needs two kongs"),
        (old_style, {"hand": PLAIN, "by": "flowers"}, "seven or eight"),
        (old_style, {"hand": PLAIN[4:], "melds": "123m", "first": "yes"}, "before any set"),
        (old_style, {"hand": PLAIN, "winner": "0", "first": "yes"}, "the dealer wins on the dealt"),
        (old_style, {"hand": PLAIN, "first": "yes", "last": "yes"}, "cannot be empty"),
        (taojiang, {"hand": "1z"}, "has no East Wind"),
        (taojiang, {"hand": "", "flowers": "1f"}, "have no flowers"),
        (taojiang, {"hand": "", "melds": "789s"}, "A king never goes"),
        (taojiang, {"hand": "", "king": "12s"}, "one tile"),
        (taojiang, {"hand": PLAIN, "by": "kong"}, "needs a kong"),
        (taojiang, {"hand": PLAIN[4:], "melds": "123m", "by": "deal"}, "no declared set"),
        (taojiang, {"hand": PLAIN, "by": "deal", "declared": "yes"}, "cannot declare"),
        (taojiang, {"hand": PLAIN[4:], "melds": "123m", "declared": "yes"}, "cannot chow"),
        (taojiang, {"hand": PLAIN[5:], "melds": "123m", "declared": "yes"}, "cannot chow"),
    ],
)
def test_an_impossible_hand_is_explained_and_kept(ask, params, cause):
    found = ask(**params)
    assert found.is_impossible and not found.outcome and cause in str(found.summary)
    assert {key: value for key, value in params.items() if value}.items() <= found.params.items()


def test_a_flower_is_shown_to_be_taken_out_when_the_rules_have_none():
    found = old_style("1m", {"flowers": False}, flowers="5f")
    assert "Take out the Spring" in str(found.summary) and found.held == ("1m", "5f")


def test_all_four_earth_tiles_may_be_held_because_the_one_turned_up_is_drawn():
    assert taojiang("8888s79s123m456p22m", king="9s").outcome.wins


def test_an_impossible_way_of_winning_can_be_answered_again():
    found = house(PLAIN, by="kong_replacement")
    assert asked(found) == {"by": ["discard", "self_draw", "kong_replacement"]}


@pytest.mark.parametrize(
    ("ask", "hand", "summary"),
    [
        (house, "123m", "Add 11 more tiles for the score, or 10 for the waits."),
        (house, "123m456p789s234s59p", "Not complete: one tile must change."),
        (house, "123m456p789s1234z7z", "Not complete: 3 tiles must change."),
        (house, "123m456p789s23s59p", "Not ready: one tile must change."),
        (taojiang, "123m456p123s456s11p", "Not complete: 2 tiles must change."),
    ],
)
def test_an_incomplete_hand_is_told_how_far_it_is(ask, hand, summary):
    assert str(ask(hand).summary) == summary
