from collections import Counter

import pytest

from games.mahjong.tiles import parse
from tools.coach_check import mahjong


@pytest.mark.parametrize(
    ("hand", "declared", "wild", "shanten"),
    [
        ("123789m345p456s22s", 0, None, -1),
        ("66s88m", 3, None, 0),
        ("34567s24p66m5z", 1, None, 1),
        ("123456789m1111z", 0, None, 1),
        ("123789m34p22p56s9s", 0, "9s", 0),
        ("123789m34p22p56s9s", 0, None, 1),
    ],
)
def test_the_distance_counts_declared_sets_and_wild_tiles(hand, declared, wild, shanten):
    assert mahjong.shanten(parse(hand), declared, wild=wild) == shanten


def test_special_hands_have_their_own_distances():
    assert mahjong.seven_pairs_lacking(parse("1111m2255p7799s1z")) == 3
    assert mahjong.seven_pairs_lacking(parse("1111m2255p7799s1z"), four_is_two_pairs=True) == 1
    assert mahjong.thirteen_orphans_lacking(parse("19m19p19s1234566z")) == 1


def test_live_tiles_are_the_unseen_copies_of_those_that_help():
    hand = parse("123789m34p456s22s")
    helpful = mahjong.helpful_tiles(hand, mahjong.sets_lacking)
    assert helpful == ["2p", "5p"]
    assert mahjong.live_count(helpful, Counter([*hand, "5p"])) == 7
