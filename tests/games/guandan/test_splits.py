from collections import Counter
from functools import cache
from itertools import combinations
from random import Random

import pytest

from games.cards.deck import RANK, RANKS, TWO_DECKS, without
from games.guandan import split_costs
from games.guandan.plays import readings
from games.guandan.splits import fewest_plays, split
from tests.games.guandan.positions import GAME, likely_cards, position
from tests.support.playouts import random_rules


def stacks(hand, arrangement):
    view = GAME.view(position({0: hand}), 0)
    return [" ".join(stack) for stack in GAME.arrange(view, arrangement)]


@pytest.mark.parametrize(
    "cost", [split_costs.shedding_cost, split_costs.count, split_costs.bombs_first]
)
def test_a_split_is_legal_plays_that_use_every_card_once(cost):
    rng = Random(0)
    for number in range(80):
        level, rules = rng.choice(RANKS), random_rules(GAME, rng)
        hand = rng.sample(TWO_DECKS, 27) if number % 3 else likely_cards(rng, level, 16)
        found = split(tuple(hand), level, rules, cost, 4)
        assert Counter(card for play in found for card in play.cards) == Counter(hand)
        for play in found:
            assert play.reading in [each.reading for each in readings(play.cards, level, rules)]


@pytest.mark.journey
def test_fewest_plays_is_the_least_that_brute_force_finds_where_no_bomb_is_held():
    rng, compared = Random(1), 0
    while compared < 60:
        level, rules = rng.choice(RANKS), random_rules(GAME, rng)
        hand = tuple(sorted(likely_cards(rng, level, 9)))
        if max(Counter(RANK[card] for card in hand).values(), default=4) > 3:
            continue

        @cache
        def fewest(cards, level=level, rules=rules):
            others = {part for size in range(len(cards)) for part in combinations(cards[1:], size)}
            legal = [part for part in others if readings((cards[0], *part), level, rules)]
            return min((1 + fewest(tuple(without(cards[1:], part))) for part in legal), default=0)

        assert len(split(hand, level, rules, split_costs.count)) == fewest(hand), (
            hand,
            level,
            rules,
        )
        compared += 1


def test_fewest_plays_is_the_least_that_puts_no_part_of_a_bomb_into_a_full_house():
    rng, compared = Random(2), 0
    while compared < 15:
        level, rules = rng.choice(RANKS), random_rules(GAME, rng)
        hand = tuple(sorted(likely_cards(rng, level, 10)))
        held = Counter(RANK[card] for card in hand if card != f"{level}H")
        in_bombs = {card for card in hand if card != f"{level}H" and held[RANK[card]] > 3}
        if not in_bombs or len(held) < 3:
            continue

        def is_allowed(play, in_bombs=in_bombs):
            return play.reading.kind != "full_house" or in_bombs.isdisjoint(play.cards)

        @cache
        def is_play(cards, level=level, rules=rules, is_allowed=is_allowed):
            return any(map(is_allowed, readings(cards, level, rules)))

        @cache
        def fewest(cards, is_play=is_play):
            others = {part for size in range(len(cards)) for part in combinations(cards[1:], size)}
            legal = [part for part in others if is_play((cards[0], *part))]
            return min((1 + fewest(tuple(without(cards[1:], part))) for part in legal), default=0)

        found = fewest_plays(hand, level, rules)
        assert sorted(card for play in found for card in play.cards) == list(hand)
        assert all(map(is_allowed, found))
        assert len(found) == fewest(hand), (hand, level, rules)
        compared += 1


@pytest.mark.parametrize(
    ("hand", "sizes"),
    [
        ("3S 4D 5C 6S 7D 7S 7C 7H KS KD", [2, 3, 5]),
        ("4S 4D 5S 5D 6S 6D 7D 7S 7C 7H KS KD KC", [3, 4, 6]),
    ],
)
def test_what_a_bomb_has_left_after_a_sequence_joins_no_full_house(hand, sizes):
    assert sorted(len(stack.split()) for stack in stacks(hand, "plays")) == sizes


def test_the_three_arrangements():
    hand = "3S 4D 5C 6S 7D 7S 7C 7H 8D 9C 10S JD"
    assert stacks(hand, "rank") == ["JD", "10S", "9C", "8D", "7S 7H 7C 7D", "6S", "5C", "4D", "3S"]
    assert [len(stack.split()) for stack in stacks(hand, "plays")] == [5, 5, 2]
    assert sorted(stacks(hand, "bombs")[0].split()) == ["7C", "7D", "7H", "7S"]


def test_bombs_first_finds_a_straight_flush_with_a_wild():
    assert stacks("3S 4S 6S 7S 2H 7D 6D", "bombs")[0] == "3S 4S 2H 6S 7S"
