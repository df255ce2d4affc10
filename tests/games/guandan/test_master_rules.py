"""The playouts' own rules, against the engine's. Run as Python, they also check their bounds."""

from collections import Counter
from random import Random

import numpy as np
import pytest

from games.cards.deck import RANKS, SUIT, parse
from games.guandan.actions import play_of
from games.guandan.bots.master import playouts, weights
from games.guandan.bots.master.candidates import real_play
from games.guandan.bots.master.counts import contains
from games.guandan.bots.master.encoding import move_of, pack, pack_by_suit, tables_for
from games.guandan.bots.master.moves import BOMB, PASS, STRAIGHT, Move
from games.guandan.bots.master.options import Options, list_options, option
from games.guandan.bots.master.position import NOBODY, Position, advance
from games.guandan.bots.master.rollouts import Candidate, play_candidates
from games.guandan.bots.master.splitting import Hand, bomb_count, play_count, remove, split
from games.guandan.plays import plays
from tests.games.guandan.positions import GAME, facing, likely_cards, play, rules

pytestmark = pytest.mark.journey

SWITCHES = [
    {"preset": "classic"},
    {"preset": "competition"},
    {"ace_low": False, "max_bomb": 10},
    {"joker_pair": False},
    {"joker_kicker": True, "long_runs": False},
]


@pytest.fixture(autouse=True)
def wrapping_integers():
    with np.errstate(over="ignore"):
        yield


def started(seed, switches):
    rng = Random(seed)
    level = rng.choice(RANKS)
    deal = GAME.deal(rules(**switches), range(4), None, rng)
    state, _ = GAME.start(deal | {"level0": level, "level1": level})
    play(state, "timer")
    position = Position.zeros()
    position.turn, position.first_out = state.turn, NOBODY
    for seat, cards in enumerate(state.hands):
        split(tables_for(level, state.rules), position.hands[seat], pack_by_suit(cards, level))
        position.held[seat] = len(cards)
        position.unplayed += pack(cards, level)
    return state, position


def legal_moves(view, hand, options):
    """Return each option with its action, having checked that the engine allows it."""
    found = []
    for index in range(options.length):
        move = Move(*map(int, option(options, index)))
        if real := real_play(view, hand, move):
            assert play_of(view, real.action).reading == real.reading
            found.append((move, real.action))
        elif move.pattern == PASS:
            assert view.top
            found.append((move, "pass"))
        else:
            # The playouts do not know when a plain straight happens to be of one suit.
            assert move.pattern == STRAIGHT and contains(hand.cards, move.cards)
            assert max(Counter(SUIT[card] for card in view.hand).values()) >= 5
    return found


@pytest.mark.parametrize("seed", range(len(SWITCHES)))
def test_a_playout_has_the_engines_moves_turns_and_result(seed):
    state, position = started(seed, SWITCHES[seed])
    tables, options, rng = tables_for(state.level, state.rules), Options.zeros(), Random(seed)
    while not (result := GAME.result(state)):
        assert (position.turn, position.rise) == (state.turn, 0)
        assert (position.top_pattern == PASS) == (state.top is None)
        hand = position.hands[state.turn]
        assert hand.cards == pack(state.hands[state.turn], state.level)
        list_options(tables, position, options)
        move, action = rng.choice(legal_moves(GAME.view(state, state.turn), hand, options))

        GAME.apply(state, state.turn, action)
        if move.pattern != PASS:
            remove(tables, hand, move)
        advance(position, move)

    assert position.first_out == state.out[0]
    assert position.rise == result.shares[state.out[0]].change


def test_one_move_beats_another_as_in_the_engine():
    rng, level, bombs = Random(0), "7", 0
    hands = (likely_cards(rng, level, 12) for _ in range(60))
    found = [each for hand in hands for each in plays(hand, level, rules(max_bomb=10))]
    found = [each for each in found if each.reading.is_bomb or each.reading.size <= 9]
    for _ in range(5000):
        one, other = rng.sample(found, 2)
        ours, theirs = move_of(one, level), move_of(other, level)
        is_alike = ours.pattern == theirs.pattern
        beats = ours.height > theirs.height if is_alike else ours.pattern == BOMB
        bombs += is_alike and ours.pattern == BOMB

        assert beats == one.reading.beats(other.reading, level)
    assert bombs > 20


@pytest.mark.parametrize(
    ("cards", "play_total", "bombs"),
    [
        ("3S 4D 5C 6S 7D 9C 9D 9H JS JD", 2, 0),
        ("3S 4S 5S 2H 7S KD", 2, 1),
        ("9S 9D 9C 2H 4D", 2, 1),
        ("3S 3D 4S 4D 5S 5D 6C 6D", 1, 0),
        ("LJ LJ BJ BJ", 1, 1),
        ("3S 4S 5S 6S 7S 3S 4S 5S 6S 7S", 2, 2),
    ],
)
def test_a_hand_is_split_as_a_player_would(cards, play_total, bombs):
    hand = Hand.zeros()

    split(tables_for("2", rules()), hand, pack_by_suit(parse(cards), "2"))

    assert (play_count(hand.tally), bomb_count(hand.tally)) == (play_total, bombs)


def test_compiled_playouts_score_as_the_same_code_does_in_python():
    view = facing("3S 5D 5C 9S 9D 9C 9H KS", "4D", held=(6, 7, 5))
    search, tables = playouts(view).search, tables_for(view.level, view.rules)
    passing, (fast, slow) = Candidate.array(1), np.zeros((2, 1, 4))
    passing[0].kept[:] = pack_by_suit(view.hand, view.level)

    play_candidates(search, tables, weights.load(), passing, 1, fast)
    play_candidates.py_func(search, tables, weights.load(), passing, 1, slow)

    assert fast.all() and fast == pytest.approx(slow)
