"""What holds for the master of every game, with its own compiled playouts."""

import os
import subprocess
import sys
from itertools import islice
from random import Random

import pytest

from games.core.bot import Budget
from games.registry import GAMES
from tests.support.playouts import Playout
from tests.support.servers import ROOT

pytestmark = pytest.mark.journey

SMALL = Budget(seconds=0.02)
WITH_MASTERS = [game.id for game in GAMES.values() if "master" in game.traits.levels]


def decisions(game, seeds, every=5):
    """Yield states and views from hands under random switches, with many stray moves."""
    for seed in seeds:
        for state in islice(Playout(game, seed), seed % every, None, every):
            for seat, prompt in game.waiting(state).prompts.items():
                if prompt.default:
                    yield state, game.view(state, seat)


@pytest.mark.parametrize("game_id", WITH_MASTERS)
def test_its_move_is_legal_and_the_same_wherever_the_hidden_pieces_lie(game_id):
    game, searched = GAMES[game_id], 0
    master = game.bot("master")
    for _, view in decisions(game, range(8)):
        move = master.choose(view, SMALL)
        reshuffled = game.sample_state(view, Random(0))
        assert master.choose(game.view(reshuffled, view.seat), SMALL) == move
        game.apply(reshuffled, view.seat, move or view.prompt.default)
        searched += bool(master.analyse(view))
    assert searched > 20


@pytest.mark.parametrize("game_id", WITH_MASTERS)
def test_any_legal_move_has_a_finite_worth_whichever_others_are_played(game_id):
    game, checked = GAMES[game_id], 0
    for _, view in decisions(game, range(8, 12)):
        if analysis := game.bot("master").analyse(view):
            playouts, moves = analysis.playouts, list(islice(game.legal_actions(view), 5))
            assert playouts.candidates[0] == game.bot("expert").choose(view)
            scores = playouts.play(moves, 7, 4)
            assert (abs(scores) < 1e6).all()
            assert (scores[-1] == playouts.play(moves[-1:], 7, 4)[0]).all()
            checked += 1
    assert checked > 10


@pytest.mark.parametrize("game_id", WITH_MASTERS)
def test_a_seed_gives_the_same_hand_in_any_process(game_id):
    script = (
        "from games.ai.arena_runs import Run, play\n"
        f"run = Run({game_id!r}, '{{}}', 'master', 'beginner', 1, 0.03)\n"
        "print([(hand.score, hand.illegal, len(hand.seconds)) for hand in play(run, 2)])"
    )
    environments = ({**os.environ, "PYTHONHASHSEED": seed} for seed in "12")
    command = [sys.executable, "-c", script]

    first, second = (subprocess.check_output(command, cwd=ROOT, env=env) for env in environments)

    assert first == second
