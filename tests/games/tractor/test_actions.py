"""Legal actions and candidates."""

from itertools import islice
from random import Random

import pytest

from games.cards.deck import parse
from games.shengji.state import Phase
from tests.games.tractor.positions import GAME, dealing, middle, play, position
from tests.support.brute_force import accepted_selections, unordered

POOL = parse("7H 7H 7S 7S 7C 7C AH AH LJ LJ 9S 9S 8S 8S 6S 6S 5S 5S KS KS 2D 2D 3D 4D")


def assert_complete(state, seat, verb):
    listed = list(GAME.legal_actions(GAME.view(state, seat)))
    assert unordered(listed) == unordered(accepted_selections(GAME, state, seat, verb))
    return listed


@pytest.mark.parametrize("throws", [True, False])
def test_the_legal_leads_and_follows_are_those_that_the_engine_accepts(throws):
    rng = Random(0)
    for _ in range(8):
        cards = rng.sample(POOL, 16)
        state = position(" ".join(cards[:8]), " ".join(cards[8:]), "", "", throws=throws)
        GAME.apply(state, 0, rng.choice(assert_complete(state, 0, "play")[-6:]))
        assert assert_complete(state, 1, "play")


def test_with_throws_off_a_tractor_may_use_either_pair_of_equal_level_cards():
    state = position("7H 7H 7S 7S 7C 7C AH AH", "", "", "", throws=False)
    assert sum(len(action.split()) == 7 for action in assert_complete(state, 0, "play")) == 2


def test_the_legal_burials_are_those_that_the_engine_accepts():
    state = position("AS AS KS 9S 9S 2D 3D 4D 7H BJ", "", "", "")
    state.phase = Phase.BURYING
    assert len(assert_complete(state, 0, "bury")) > 20


def test_the_legal_declarations_are_those_that_the_engine_accepts():
    state = dealing({0: "7S 7S 7D BJ BJ LJ", 1: "7H"}, dealt=24)
    assert len(assert_complete(state, 0, "declare")) == 4
    play(state, "1 declare 7H")
    assert len(assert_complete(state, 0, "declare")) == 2


def test_a_whole_hands_burials_are_listed_lazily():
    state = dealing({0: "7H"})
    play(state, "0 declare 7H", "timer")
    assert len(set(islice(GAME.legal_actions(GAME.view(state, 0)), 1000))) == 1000


def test_the_likeliest_candidate_comes_first():
    state = middle("10S 3S", "QS 2S", "AS 5S", "2S 6S", turn=1)
    play(state, "1 play QS", "2 play AS", "3 play 2S")
    assert GAME.candidates(GAME.view(state, 0)) == ["play 10S", "play 3S"]
