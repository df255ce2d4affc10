from collections import Counter
from itertools import permutations
from random import Random

import pytest

from games.cards.deck import FACES
from games.cards.sampling import deal_hidden


def test_a_deal_is_found_exactly_when_brute_force_finds_one():
    rng, outcomes = Random(0), Counter()
    sizes, places = {"a": 2, "b": 1, "c": 2, "d": 0}, "aabcc"
    for _ in range(200):
        cards = rng.choices(FACES[:5], k=rng.choice([5, 6]))
        allowed = {(holder, card) for holder in sizes for card in FACES[:5] if rng.random() < 0.55}

        def may_hold(holder, card, allowed=allowed):
            return (holder, card) in allowed

        exists = any(all(map(may_hold, places, order)) for order in permutations(cards, 5))
        outcomes[exists] += 1
        if not exists:
            with pytest.raises(ValueError, match="no deal"):
                deal_hidden(cards, sizes, may_hold, rng)
            continue
        hands = deal_hidden(cards, sizes, may_hold, rng)
        assert {holder: len(hand) for holder, hand in hands.items()} == sizes
        assert all(may_hold(holder, card) for holder in hands for card in hands[holder])
        assert Counter(card for hand in hands.values() for card in hand) <= Counter(cards)
    assert min(outcomes[True], outcomes[False]) > 20


def test_a_card_goes_to_each_hand_in_proportion_to_the_room_in_it():
    rng, sizes = Random(0), {0: 1, 1: 3, 2: 4}
    deals = [
        deal_hidden(FACES[:8], sizes, lambda seat, card: (seat, card) != (2, "2S"), rng)
        for _ in range(800)
    ]
    assert 160 < sum("2S" in hands[0] for hands in deals) < 240
