"""Compiled code is loaded only where it is needed, and is never stale."""

import subprocess
import sys

import pytest

from tests.support.servers import ROOT


def python(code, folder):
    done = subprocess.run([sys.executable, "-c", code], cwd=folder, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout.strip()


def test_loading_the_games_does_not_load_numba():
    assert python("import sys, games.ai.jobs; print('numba' in sys.modules)", ROOT) == "False"


@pytest.mark.journey
def test_a_function_is_compiled_again_when_a_module_that_it_imports_changes(tmp_path):
    games = tmp_path / "games"
    (games / "search").mkdir(parents=True)
    (games / "__init__.py").touch()
    (games / "search/jit.py").write_bytes((ROOT / "games/search/jit.py").read_bytes())
    (games / "kernel.py").write_text(
        "from games.search.jit import compiled\nfrom games.table import BONUS\n"
        "@compiled\ndef score():\n    return BONUS\n"
    )
    call = "from games.kernel import score; print(score(), len(score.stats.cache_hits))"

    answers = []
    for bonus in (1, 1, 20):
        (games / "table.py").write_text(f"BONUS = {bonus}\n")
        answers.append(python(call, tmp_path))

    assert answers == ["1 0", "1 1", "20 0"]
