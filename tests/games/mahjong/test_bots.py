"""The bots of both mahjongs choose their moves without the coach."""

import subprocess
import sys

import pytest

from games.core.coaching import Advice
from games.core.text import Text
from games.registry import GAMES
from tests.support.playouts import Playout
from tests.support.servers import ROOT


@pytest.mark.parametrize("game_id", ["hongkong", "taojiang"])
def test_choosing_a_move_builds_no_sentence(game_id, monkeypatch):
    game = GAMES[game_id]
    states = Playout(game, 0).sample(every=7)
    views = [game.view(state, seat) for state in states for seat in game.waiting(state).prompts]
    for kind in (Text, Advice):
        monkeypatch.setattr(kind, "__init__", None)
    assert views
    for view in views:
        for level in game.traits.quick_levels:
            assert game.bot(level).choose(view) in view.prompt.actions


def test_importing_the_games_does_not_load_numpy():
    program = "import sys, games.hongkong.game, games.taojiang.game; exit('numpy' in sys.modules)"
    subprocess.run([sys.executable, "-c", program], cwd=ROOT, check=True)
