from collections import Counter
from dataclasses import replace
from itertools import combinations, islice
from random import Random

import pytest

from games.cards.deck import RANKS, TWO_DECKS
from games.core.game import MAX_CANDIDATES
from games.guandan.plays import plays
from games.guandan.readings import Kind, Play
from games.guandan.state import Turn
from tests.games.guandan import reference
from tests.games.guandan.positions import GAME, dealt, facing, likely_cards, play, position
from tests.support.playouts import random_rules


def listed(view):
    """Count each legal play as its sorted cards and its reading."""
    parts = (action.split() for action in GAME.legal_actions(view) if action != "pass")
    return Counter((tuple(sorted(words[1:-2])), words[-1]) for words in parts)


def brute_force(view):
    hand = sorted(view.hand)
    subsets = {cards for size in range(len(hand)) for cards in combinations(hand, size + 1)}
    return Counter(
        (cards, reading)
        for cards in subsets
        for reading in reference.readings(cards, view.level, view.rules)
    )


@pytest.mark.parametrize(
    ("hand", "switches"),
    [
        ("3S 4S 5S 6S 7S 7D 2H", {}),
        ("AS 2S 3S 4S 5S 2H 2H", {}),
        ("9S 9D 9C 2S 2H 2H", {}),
        ("9S 9D 9C BJ BJ LJ LJ 2H", {"joker_kicker": True}),
        ("9S 9D 9C BJ BJ LJ LJ", {"joker_kicker": True, "joker_pair": False}),
        ("9S 9S 9D 9D 9C 9C 9H 9H 2H", {"max_bomb": 10}),
        ("3S 3D 4S 4C 5D 5D 6S 2H", {}),
    ],
)
def test_the_leads_of_a_hand_with_wilds_or_jokers_are_those_of_brute_force(hand, switches):
    view = GAME.view(position({0: hand}, **switches), 0)
    assert listed(view) == brute_force(view)


@pytest.mark.journey
def test_leads_and_follows_are_those_of_brute_force_under_any_rules():
    rng, kinds = Random(1), set()
    for _ in range(20):
        level = rng.choice(RANKS)
        state = position({0: " ".join(likely_cards(rng, level, 7))}, level=level)
        state.rules = random_rules(GAME, rng)
        view = GAME.view(state, 0)
        leads = brute_force(view)
        assert listed(view) == leads
        kinds |= {reading.partition(":")[0] for _, reading in leads}
        for top in rng.sample(view.options, min(4, len(view.options))):
            beating = {str(p.reading) for p in view.options if p.reading.beats(top.reading, level)}
            following = GAME.view(replace(state, top=Turn(3, top)), 0)
            assert listed(following) == Counter(lead for lead in leads if lead[1] in beating)
    assert kinds >= set(Kind) - {Kind.JOKER_BOMB}


def test_passing_is_legal_only_when_following():
    assert list(GAME.legal_actions(facing("4S", "AS"))) == ["pass"]
    assert list(GAME.legal_actions(facing("4S", ""))) == ["play 4S as single:1:4"]


def test_a_hand_with_very_many_plays_yields_the_first_without_listing_them_all(monkeypatch):
    pairs = " ".join(f"{rank}S {rank}D" for rank in RANKS[1:])
    view, built = facing(f"{pairs} 2H 2H", ""), []
    monkeypatch.setattr(Play, "action", property(built.append))
    assert len(list(islice(GAME.legal_actions(view), 5))) == len(built) == 5


def test_every_card_that_may_be_given_is_legal_and_a_candidate_stands_for_each_rank():
    state = dealt({0: "4S 5D 6C 7S 8D 10C 10D JS", 3: "AS AD 3C"}, (0, 1, 2, 3))
    play(state, "timer")
    assert list(GAME.legal_actions(GAME.view(state, 3))) == ["tribute AS", "tribute AD"]
    play(state, "3 tribute AS")
    view = GAME.view(state, 0)
    assert len(list(GAME.legal_actions(view))) == 7
    assert len(GAME.candidates(view)) == 6


@pytest.mark.parametrize(
    ("hand", "top", "maker", "first"),
    [
        ("KS KD", "9S 9D", 2, ["pair:2:K", "pass"]),
        ("KS KD 3C", "9S 9D", 2, ["pass", "pair:2:K"]),
        ("4S 5D 6C 7S 8D 10C", "3C", 3, ["single:1:10", "pass", "single:1:4"]),
        ("9S 9D 9C 9H 3C KS KD", "", 3, ["single:1:3", "pair:2:K", "bomb:4:9"]),
    ],
)
def test_candidates_go_out_first_and_put_whole_groups_before_broken_ones(hand, top, maker, first):
    found = [action.split()[-1] for action in GAME.candidates(facing(hand, top, maker))]
    assert found[: len(first)] == first


def test_a_full_hand_keeps_its_bombs_among_a_limited_number_of_leads():
    rest = Random(0).sample([card for card in TWO_DECKS if card[0] != "K"], 21)
    view = facing(" ".join(["KS KS KD KD KC KC", *rest]), "")
    assert len({each.reading for each in plays(view.hand, "2", view.rules)}) > MAX_CANDIDATES
    found = GAME.candidates(view)
    assert len(found) == MAX_CANDIDATES
    assert any(" as bomb:" in action and action.endswith(":K") for action in found)
