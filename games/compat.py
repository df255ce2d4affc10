"""Keeps the import paths of earlier releases working. New code never imports an old path.

`MOVED` is the whole list. An old module is made when it is first imported, and it forwards each
name to the module that holds the name now.
"""

import pkgutil
import sys
from collections.abc import Sequence
from functools import partial
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import ModuleType

MOVED = {
    "games.arena": "games.ai.arena",
    "games.cards": "games.cards.deck",
    "games.dealing": "games.cards.dealing",
    "games.guandan.advice": "games.guandan.coach.advice",
    "games.guandan.faults": "games.guandan.refusals",
    "games.guandan.prices": "games.guandan.split_costs",
    "games.hongkong.advice": "games.hongkong.coach.advice",
    "games.hongkong.baseline": "games.hongkong.bots.baseline",
    "games.hongkong.beginner": "games.hongkong.bots.beginner",
    "games.hongkong.bot": "games.hongkong.bots.intermediate",
    "games.hongkong.chips": "games.hongkong.payments",
    "games.hongkong.plans": "games.hongkong.bots.plans",
    "games.inputs": "games.core.inputs",
    "games.kitty": "games.cards.kitty",
    "games.learning.checkpoint": "games.ai.training.checkpoint",
    "games.learning.courses": "games.ai.training.courses",
    "games.learning.trainer": "games.ai.training.trainer",
    "games.lessons": "games.core.lessons",
    "games.protocol": "games.core.game",
    "games.review": "games.ai.review",
    "games.selfplay": "games.core.selfplay games.ai.jobs",
    "games.switches": "games.core.switches",
    "games.taojiang.advice": "games.taojiang.coach.advice",
    "games.taojiang.baseline": "games.taojiang.bots.baseline",
    "games.taojiang.beginner": "games.taojiang.bots.beginner",
    "games.taojiang.bot": "games.taojiang.bots.intermediate",
    "games.taojiang.expert": "games.taojiang.bots.expert",
    "games.taojiang.expert.course": "games.taojiang.bots.expert.course",
    "games.taojiang.moves": "games.taojiang.coach.moves",
    "games.taojiang.outlook": "games.taojiang.bots.outlook",
    "games.taojiang.plans": "games.taojiang.bots.plans",
    "games.text": "games.core.text",
    "games.tractor.declaring": "games.shengji.declaring",
    "games.tractor.following": "games.shengji.following",
    "games.tractor.leading": "games.shengji.leading",
    "games.tractor.levels": "games.shengji.scoring",
    "games.tractor.tricks": "games.shengji.tricks",
    "games.tractor.trumps": "games.shengji.trumps",
    "games.tractor.units": "games.shengji.units",
    "games.values": (
        "games.core.moves games.core.views games.core.results games.core.coaching games.core.traits"
    ),
    "games.worker": "games.ai.worker",
}
"""A key is an old module, whose value lists the modules that now hold its names, or else it is
`module:name`, whose value is the new `module:name`."""

_OLD_MODULES = {key.partition(":")[0] for key in MOVED}


def install() -> None:
    sys.meta_path.insert(0, _Finder())


def _resolve(module: str, name: str) -> object:
    if moved := MOVED.get(f"{module}:{name}"):
        return pkgutil.resolve_name(moved)
    if name == "__all__":
        return _public_names(module)
    if not name.startswith("_"):
        for successor in _successors(module):
            if hasattr(successor, name):
                return getattr(successor, name)
    raise AttributeError(f"module {module!r} has no attribute {name!r}")


def _successors(module: str) -> list[ModuleType]:
    return [import_module(name) for name in MOVED.get(module, "").split()]


def _public_names(module: str) -> list[str]:
    renamed = [key.partition(":")[2] for key in MOVED if key.startswith(f"{module}:")]
    found = [name for each in (sys.modules[module], *_successors(module)) for name in vars(each)]
    return [name for name in (*renamed, *found) if not name.startswith("_")]


class _Finder(MetaPathFinder):
    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name not in _OLD_MODULES:
            return None
        spec = PathFinder.find_spec(name, path)
        # A folder that an upgrade left behind, holding only `__pycache__`, has no origin.
        if spec and spec.origin:
            spec.loader = _KeptModuleLoader(name, spec.origin)
            return spec
        return ModuleSpec(name, _RemovedModuleLoader(), is_package=True)


class _RemovedModuleLoader(Loader):
    def exec_module(self, module: ModuleType) -> None:
        vars(module)["__getattr__"] = partial(_resolve, module.__name__)


class _KeptModuleLoader(SourceFileLoader):
    """Loads a module that still exists, but has lost some of its names."""

    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)
        vars(module)["__getattr__"] = partial(_resolve, module.__name__)
