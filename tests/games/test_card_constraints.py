from collections import Counter
from itertools import permutations
from random import Random

import pytest

from games.cards.constraints import KITTY, Bounds, Constraints
from games.cards.deck import FACES

CARDS = ["AS", "AS", "KS", "KS", "2D", "3D"]
SIZES = {0: 2, 1: 2, KITTY: 2}


def key(hands):
    return tuple(tuple(sorted(hand)) for hand in hands)


def fits(constraints, deal):
    hands = dict(zip(SIZES, deal, strict=True))
    return (
        all(hands[who].count(card) >= n for (who, card), n in constraints.minimum.items())
        and all(hands[who].count(card) <= n for (who, card), n in constraints.maximum.items())
        and "KS" in hands[1] + hands[KITTY]
    )


def test_a_deal_is_found_exactly_when_brute_force_finds_one():
    rng, solvable = Random(0), 0
    deals = {key([order[:2], order[2:4], order[4:]]) for order in permutations(CARDS)}
    for _ in range(300):
        constraints = Constraints(Counter(CARDS), SIZES)
        constraints.require(rng.choice([*SIZES]), rng.sample(CARDS, rng.randrange(2)))
        constraints.require_held_or_buried(1, ["KS"])
        for _ in range(7):
            constraints.limit(rng.choice([*SIZES]), rng.choice(CARDS), rng.randrange(2))
        if possible := {deal for deal in deals if fits(constraints, deal)}:
            solvable += 1
            assert key(constraints.deal(rng).values()) in possible
        else:
            with pytest.raises(ValueError, match="no deal"):
                constraints.deal(rng)
    assert 50 < solvable < 250


def test_with_no_constraints_every_deal_comes_up():
    rng = Random(0)
    seen = {key(Constraints(Counter(CARDS), SIZES).deal(rng).values()) for _ in range(1000)}
    assert seen == {key([order[:2], order[2:4], order[4:]]) for order in permutations(CARDS)}


def test_a_card_goes_to_each_hand_in_proportion_to_the_room_in_it():
    rng, constraints = Random(0), Constraints(Counter(FACES[:8]), {0: 1, 1: 3, 2: 4})
    constraints.limit(2, "2S", 0)
    assert 160 < sum("2S" in constraints.deal(rng)[0] for _ in range(800)) < 240


def test_a_search_that_meets_only_dead_ends_starts_afresh():
    visits = []

    def check(hands, rng):
        visits.append(hands)
        return [Bounds({(0, "AS"): 2})] * 10_000 if len(visits) == 1 else None

    constraints = Constraints(Counter(["AS"]), {0: 1}, checks=[check])
    assert constraints.deal(Random(0)) == {0: ["AS"]}


def test_a_search_still_ends_when_every_one_of_many_ways_fails():
    ways = [Bounds({(0, "AS"): 2})] * 200
    constraints = Constraints(Counter(["AS"]), {0: 1}, checks=[lambda hands, rng: ways])
    with pytest.raises(ValueError, match="no deal"):
        constraints.deal(Random(0))
