"""The names that a release offered still resolve at their old paths."""

import ast
import json
import subprocess
import sys
from importlib import import_module

import pytest

from games import compat
from games.core.views import View
from tests.support.servers import ROOT

RELEASED = json.loads((ROOT / "tests/releases/1-names.json").read_text())


def exists(module, name):
    """A dotted name is a method or a field of a class."""
    owner, _, member = name.partition(".")
    if not hasattr(module, owner):
        return False
    found = getattr(module, owner)
    declared = (vars(base).get("__annotations__", ()) for base in getattr(found, "__mro__", ()))
    return not member or hasattr(found, member) or any(member in each for each in declared)


@pytest.mark.parametrize("path", RELEASED)
def test_every_released_name_resolves(path):
    module = import_module(path)
    assert [name for name in RELEASED[path].split() if not exists(module, name)] == []


def test_an_old_name_is_the_same_object_as_the_new():
    assert import_module("games.values").View is View


def test_every_form_of_import_works_in_a_fresh_process():
    program = """
from games import values, cards
from games.values import *
from games.tractor import units
import games.protocol
from games.cards import kitty, parse
assert Select is values.Select and parse is cards.parse and games.protocol.Game and kitty.Kitty
"""
    subprocess.run([sys.executable, "-c", program], cwd=ROOT, check=True)


def test_a_name_that_never_existed_is_an_import_error():
    with pytest.raises(ImportError):
        exec("from games.values import Nothing")


def test_the_project_itself_imports_no_removed_module():
    def is_there(name):
        path = ROOT.joinpath(*name.split("."))
        return path.with_suffix(".py").exists() or (path / "__init__.py").exists()

    removed = {key for key in compat.MOVED if ":" not in key and not is_there(key)}
    used = set()
    for package in ("accounts", "cardhall", "games", "lobby", "tools", "tests"):
        for path in (ROOT / package).rglob("*.py"):
            for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
                if isinstance(node, ast.ImportFrom):
                    used |= {node.module, *(f"{node.module}.{each.name}" for each in node.names)}
    assert removed
    assert used & removed == set()
