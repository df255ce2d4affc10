"""The packages keep to their places."""

import ast
import subprocess
import sys

import pytest

from games.registry import GAMES
from tests.support.servers import ROOT


def imports(package):
    for path in (ROOT / package).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.Import):
                yield from ((path, alias.name) for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield from ((path, f"{node.module}.{alias.name}") for alias in node.names)


@pytest.mark.parametrize(
    ("package", "forbidden"),
    [
        ("games", ("lobby", "accounts", "cardhall")),
        ("accounts", ("lobby", "games", "cardhall")),
        ("lobby", ("cardhall", "games.mahjong")),
        ("games/hongkong", ("games.taojiang",)),
        ("games/taojiang", ("games.hongkong",)),
        ("games/mahjong", tuple(f"games.{game}" for game in GAMES)),
    ],
)
def test_nothing_imports_back(package, forbidden):
    found = list(imports(package))
    assert found
    assert [(path, name) for path, name in found if name.startswith(forbidden)] == []


def test_engines_load_no_django():
    modules = "games.registry, games.judge, games.ai.arena, games.ai.worker"
    code = f"import sys, {modules}; sys.exit('django' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], cwd=ROOT).returncode == 0


def test_the_lobby_names_no_game():
    paths = [*(ROOT / "lobby").rglob("*.py"), *(ROOT / "templates/table").glob("*.html")]
    paths += (ROOT / "templates/lobby").glob("*.html")
    assert [(p, game) for p in paths for game in GAMES if game in p.read_text().lower()] == []
