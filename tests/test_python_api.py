"""The examples of docs/developers/python-api.md run as they are written."""

import re
import subprocess
import sys

from games.ai import arena
from games.core.bot import Budget
from games.registry import GAMES
from tests.support.servers import ROOT

PAGE = (ROOT / "docs/developers/python-api.md").read_text(encoding="utf-8")
EXAMPLES = re.findall(r"^```python\n(.*?)^```", PAGE, re.DOTALL | re.MULTILINE)


def test_the_examples_run_in_order_and_load_no_django():
    assert len(EXAMPLES) >= 5
    program = "\n".join([*EXAMPLES, "import sys", "assert 'django' not in sys.modules"])
    done = subprocess.run([sys.executable, "-c", program], cwd=ROOT, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")


def test_the_example_bot_plays_in_the_arena_as_a_module_of_its_own(tmp_path, monkeypatch):
    [source] = [example for example in EXAMPLES if "class MonteCarlo" in example]
    (tmp_path / "mine.py").write_text(source)
    monkeypatch.syspath_prepend(tmp_path)
    game = GAMES["guandan"]
    choose = arena.load_bot(game, "mine:MonteCarlo")

    def bot(view):
        # Searching only the end of the hand keeps the test quick.
        return choose(view, Budget(iterations=1)) if len(view.hand) < 8 else game.baseline(view)

    played = arena.play_one(game, game.rules(), bot, game.baseline, 0, 0)
    assert played.illegal == 0
    assert played.seconds
