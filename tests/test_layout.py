"""The rules of the layout that import-linter, whose contracts are in pyproject.toml, cannot see."""

import re

import pytest

from games.registry import GAMES
from tests.support.servers import ROOT

ENGINE = ("game", "rules", "state", "engine", "view", "settlement")
WITH_BOTS = (
    *("asks", "lessons", "coach/advice"),
    *("bots/baseline", "bots/beginner", "bots/intermediate", "bots/expert/__init__"),
)


@pytest.mark.parametrize("game_id", GAMES)
def test_every_games_package_has_the_same_shape(game_id):
    wanted = ENGINE + (WITH_BOTS if GAMES[game_id].traits.levels else ())
    folder = ROOT / "games" / game_id
    assert [name for name in wanted if not (folder / f"{name}.py").exists()] == []


def test_the_lobby_names_no_game():
    paths = [*(ROOT / "lobby").rglob("*.py"), *(ROOT / "templates/table").rglob("*.html")]
    paths += (ROOT / "templates/lobby").glob("*.html")
    assert [(p, game) for p in paths for game in GAMES if game in p.read_text().lower()] == []


def test_no_test_module_imports_another():
    imports_a_test = re.compile(r"^(from|import) tests\b.*\btest_", re.MULTILINE)
    paths = list((ROOT / "tests").rglob("*.py"))
    assert paths
    assert [path for path in paths if imports_a_test.search(path.read_text())] == []
