"""The search may prefer any move to any other, so the coach's contrast must hold for each pair."""

from itertools import combinations, permutations
from random import Random

import pytest

from games.core.selfplay import play_out
from games.puzzles import library
from games.registry import GAMES
from games.shengji.state import Phase, action
from tests.support.shengji_coach import descriptions
from tools.coach_check.checking import checks_of, fault_of, parts
from tools.coach_check.scenes import Scene

LAST_CARDS = 4


def false_sentences(game, state, view):
    plays = (cards for size in range(LAST_CARDS) for cards in combinations(view.hand, size + 1))
    moves = sorted({action("play", cards) for cards in plays if game.preview(view, cards).legal})
    return [
        (pair, str(text))
        for pair in permutations(moves, 2)
        for whole in descriptions(Scene(game, state, view), list(pair))
        for scene, text in parts(*whole)
        if fault_of(scene, text, checks_of(game))
    ]


@pytest.mark.parametrize("game_id", ["tractor", "friends"])
def test_every_contrast_of_two_leads_in_an_ending_is_true(game_id):
    game, checked = GAMES[game_id], []
    seats = range(max(game.sizes(game.rules())))
    state, _ = game.start(game.deal(game.rules(), seats, None, Random(0)))

    def choose(seat, view):
        if view.phase is Phase.PLAY and len(view.hand) <= LAST_CARDS and not view.trick:
            checked.append(false_sentences(game, state, view))
        return view.prompt.default and game.bot("intermediate").choose(view)

    play_out(game, state, choose)
    assert checked and not any(checked)


def test_a_throw_of_the_whole_hand_is_not_said_to_win_the_next_lead():
    puzzle = library.load("tractor", "e83c6155")
    assert len(puzzle.best.split()[1:]) == len(puzzle.view.hand)
    assert false_sentences(puzzle.game, puzzle.position()[0], puzzle.view) == []
