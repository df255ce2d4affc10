from collections import Counter
from itertools import combinations
from random import Random

import pytest

from games import judge
from games.cards.deck import JOKERS, RANKS
from games.core.inputs import BadInput
from games.guandan.plays import plays, readings
from tests.games.guandan import reference
from tests.games.guandan.positions import GAME, likely_cards, play, position, rules
from tests.support.playouts import random_rules


def read(cards, level="2", **switches):
    return [str(found.reading) for found in readings(cards.split(), level, rules(**switches))]


@pytest.mark.journey
def test_readings_agree_with_brute_force():
    rng, kinds = Random(0), Counter()
    for _ in range(700):
        level, switches = rng.choice(RANKS), random_rules(GAME, rng)
        if cards := likely_cards(rng, level, rng.choice([1, 2, 3, 4, 5, 5, 5, 6, 6, 8, 9, 10])):
            found = [each.reading for each in readings(cards, level, switches)]
            assert sorted(map(str, found)) == sorted(reference.readings(cards, level, switches))
            kinds.update(reading.kind for reading in found)
    assert len(kinds) >= 9


def test_a_hand_has_the_readings_of_all_its_subsets_each_with_the_fewest_wilds():
    rng = Random(1)
    for _ in range(12):
        level, switches = rng.choice(RANKS), random_rules(GAME, rng)
        hand, fewest = sorted(likely_cards(rng, level, 7)), {}
        for cards in {part for size in range(1, 8) for part in combinations(hand, size)}:
            for reading in reference.readings(cards, level, switches):
                fewest[reading] = min(fewest.get(reading, 2), cards.count(level + "H"))
        listed = {}
        for reading, cards in plays(hand, level, switches):
            assert not Counter(cards) - Counter(hand)
            assert str(reading) in reference.readings(cards, level, switches)
            listed[str(reading)] = min(listed.get(str(reading), 2), cards.count(level + "H"))
        assert listed == fewest


def test_thirteen_pairs_read_two_ways():
    pairs = " ".join(f"{rank}S {rank}D" for rank in RANKS)
    assert read(pairs) == ["pair_run:26:A", "pair_run:26:K"]
    assert read(pairs, ace_low=False) == ["pair_run:26:A"]


def test_each_step_of_the_bomb_ladder_beats_all_below_it():
    eight = "3S 3S 3H 3H 3C 3C 3D 3D"
    ladder = ["BJ BJ", "AS AS AC AD", "2S 2S 2C 2D", "4S 4S 4C 4C 4D", "AS 2S 3S 4S 5S"]
    ladder += ["10S JS QS KS AS", eight[:17], eight[:20], eight, eight + " 2H", eight + " 2H 2H"]
    steps = [readings(c.split(), "2", rules(max_bomb=10))[0].reading for c in ladder]
    steps.append(readings(JOKERS * 2, "2", rules())[0].reading)
    for lower, higher in combinations(steps, 2):
        assert higher.beats(lower, "2")
        assert not lower.beats(higher, "2")
        assert not higher.beats(higher, "2")


@pytest.mark.parametrize(
    ("cards", "switches", "reason"),
    [
        ("3S 4D 5C 6S", {}, "A straight is exactly five cards"),
        ("3S 4D 5C 6S 7S 8D", {}, "A straight is exactly five cards"),
        ("AS 2D 3C 4S", {}, "A straight is exactly five cards"),
        ("3S 4D 5C 6S 8S", {}, "no gap"),
        ("3S 3D 4C 4S 6S 6D", {}, "no gap"),
        ("QS KD AC 2S 3S", {}, "cannot run on from K"),
        ("AS 2D 3C 4S 5S", {"ace_low": False}, "cannot sit below"),
        ("3S 4D", {}, "same rank"),
        ("3S 3D 4D", {}, "Three cards"),
        ("3S 3D 4D 4S", {}, "Two pairs"),
        ("3S 3D 3C 4S", {}, "with one pair"),
        ("3S 3D 3C 4S 5S", {}, "with one pair"),
        ("3S 3D 3C 3H 5S", {}, "carries no other"),
        ("3S 3D 4C 4S 5S 5D 6S 6D", {"long_runs": False}, "exactly three pairs"),
        ("3S 3D 3C 4C 4S 4D 5S 5D 5C", {"long_runs": False}, "exactly two triples"),
        ("3S 3S 3H 3H 3C 3C 3D 3D 2H", {}, "at most 8"),
        ("LJ BJ", {}, "not a pair"),
        ("LJ LJ", {"joker_pair": False}, "In this room two jokers"),
        ("LJ 2H", {}, "cannot stand for a joker"),
        ("3S 3D 3C LJ LJ", {}, "cannot carry jokers"),
        ("JS QD KC AS LJ", {}, "Jokers join no"),
    ],
)
def test_what_is_no_play_is_explained(cards, switches, reason):
    preview = GAME.preview(GAME.view(position({0: cards}, **switches), 0), cards.split())
    assert not preview.legal
    assert reason in str(preview.text)


@pytest.mark.parametrize(
    ("top", "cards", "said"),
    [
        ("9S 9D", "KS KD", "pair of kings: beats the pair of 9s"),
        ("9S 9D", "9C 9H", "only equals"),
        ("9S 9D", "8C 8H", "Your pair of 8s is below the pair of 9s."),
        ("9S 9D", "AS", "only a higher pair or a bomb"),
        ("BJ BJ LJ LJ", "3S 3D 3C 3H", "Nothing beats"),
        ("2S", "AS", "level cards rank above aces"),
        ("3S 3D 4C 4S 5S 5D", "6S 6D 7C 7S 8S 8D 9S 9D", "exactly 6 cards"),
        ("3S 3D 3C 3H", "AS AD", "Only a bigger bomb"),
        ("3S 4S 5S 6S 7S", "AS AD AC AH AS", "between five cards and six"),
    ],
)
def test_a_selection_is_set_against_the_play_on_the_table(top, cards, said):
    state = position({3: f"{top} 10C", 0: cards}, turn=3)
    play(state, f"3 play {top}")
    preview = GAME.preview(GAME.view(state, 0), cards.split())
    assert said in str(preview.text)
    assert preview.legal == (": beats" in said)


def test_any_selection_is_named_or_explained():
    rng = Random(2)
    for _ in range(1500):
        level = rng.choice(RANKS)
        if cards := likely_cards(rng, level, rng.randrange(1, 13)):
            state = position({0: " ".join(cards)}, level=level)
            state.rules = random_rules(GAME, rng)
            preview = GAME.preview(GAME.view(state, 0), cards)
            assert preview.legal == bool(readings(cards, level, state.rules))
            assert "%" not in str(preview.text)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"cards": "1S"}, "not a card"),
        ({"cards": "2S 2S 2S"}, "too many copies"),
        ({"level": "LJ"}, "level must be one of"),
        ({"against": "pair:3:9"}, "against must be a reading"),
        ({"against": "straight:5:4"}, "against must be a reading"),
        ({"rules": {"preset": "wild"}}, "preset must be one of"),
        ({"rules": {"max_bomb": 9}}, "max_bomb must be 8 or 10"),
        ({"ask": "result", "level0": "2", "level1": "2", "order": [0, 1]}, "must be partners"),
        ({"ask": "result", "level0": "2", "level1": "2", "order": [0, 1, 1, 2]}, "each once"),
        ({"ask": "tribute", "order": [0, 2], "hands": ["3S", "2H", "4S", "5S"]}, "not wild"),
    ],
)
def test_judge_names_what_is_wrong_with_an_ask(change, cause):
    with pytest.raises(BadInput, match=cause):
        judge.answer({"game": "guandan", "ask": "readings", "level": "2", "cards": "2S"} | change)
