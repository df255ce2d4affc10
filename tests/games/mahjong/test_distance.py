from itertools import combinations_with_replacement
from random import Random

import pytest

from games.mahjong.distance import lacking_orphans, lacking_pairs, lacking_sets, limits_beside
from games.mahjong.shapes import sets_and_pair
from games.mahjong.tiles import KINDS, count, parse, run_from

ANY = limits_beside([])


def by_brute_force(hand, declared, sets):
    """Try every complete hand of that many sets."""
    held, limits = count(hand), limits_beside(declared)
    groups = [(tile,) * 3 for tile in KINDS] + [run for t in KINDS if (run := run_from(t))]
    return min(
        sum(max(0, need - have) for need, have in zip(target, held, strict=True))
        for chosen in combinations_with_replacement(groups, sets)
        for pair in {*hand, "7z"}
        for target in [count([pair, pair, *(tile for group in chosen for tile in group)])]
        if all(need <= limit for need, limit in zip(target, limits, strict=True))
    )


@pytest.mark.parametrize("seed", range(30))
def test_the_distance_is_that_to_the_nearest_complete_hand(seed):
    rng = Random(seed)
    # The hand uses few kinds, so that fourth and fifth copies matter.
    tiles = rng.sample(parse("123459m1z") * 4, 16)
    sets = 1 + (seed % 5 == 0)
    hand, declared = tiles[: 3 * sets + 1], tiles[7:]
    found = lacking_sets(count(hand), limits_beside(declared), sets)
    assert found == by_brute_force(hand, declared, sets)


def test_nothing_is_lacking_exactly_when_the_tiles_can_be_read():
    rng, complete = Random(0), 0
    for _ in range(1500):
        hand = rng.sample(parse("123456789p") * 4, 14)
        readable = any(sets_and_pair(hand))
        complete += readable
        assert (lacking_sets(count(hand), ANY, 4) == 0) == readable
    assert complete > 50


def test_runs_neither_wrap_nor_use_honours():
    assert lacking_sets(count(parse("891m55p")), ANY, 1) == 1
    assert lacking_sets(count(parse("123z55p")), ANY, 1) == 2


def test_without_runs_only_three_alike_count():
    assert lacking_sets(count(parse("123m55p")), ANY, 1, runs=False) == 2


def test_four_alike_are_one_pair_of_seven():
    assert lacking_pairs(count(parse("1111m2233p4455s6z")), ANY) == 3


def test_orphans_need_one_doubled():
    assert lacking_orphans(count(parse("19m19p19s1234567z"))) == 1
    assert lacking_orphans(count(parse("199m19p19s1234567z"))) == 0
