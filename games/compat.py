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

from games.core.seating import Seating

MOVED = {
    "games.arena": "games.ai.arena",
    "games.cards": "games.cards.deck",
    "games.dealing": "games.cards.dealing",
    "games.guandan.advice": "games.guandan.coach.advice",
    "games.guandan.faults": "games.guandan.refusals",
    "games.guandan.levels:FAILS_ALLOWED": "games.guandan.levels:MAX_FAILS",
    "games.guandan.levels:FIRST": "games.guandan.levels:FIRST_LEVEL",
    "games.guandan.levels:LAST": "games.guandan.levels:LAST_LEVEL",
    "games.guandan.prices": "games.guandan.split_costs",
    "games.guandan.prices:burden": "games.guandan.split_costs:shedding_cost",
    "games.guandan.ranks:PLACE": "games.guandan.ranks:RANK_INDEX",
    "games.guandan.splits:Price": "games.guandan.splits:CostFunction",
    "games.guandan.state:BEATS": "games.guandan.state:PHASE_SECONDS",
    "games.guandan.words:outlook": "games.guandan.words:plays_and_bombs",
    "games.hongkong.advice": "games.hongkong.coach.advice",
    "games.hongkong.baseline": "games.hongkong.bots.baseline",
    "games.hongkong.beginner": "games.hongkong.coach.beginner games.hongkong.bots.beginner",
    "games.hongkong.beginner:NOTICES_A_CHOW": "games.hongkong.bots.beginner:CHOW_PROBABILITY",
    "games.hongkong.bot": "games.hongkong.coach.intermediate",
    "games.hongkong.chips": "games.hongkong.payments",
    "games.hongkong.plans": "games.hongkong.bots.plans",
    "games.hongkong.state": "games.hongkong.prompts",
    "games.hongkong.state:completed": "games.hongkong.prompts:complete_hand",
    "games.inputs": "games.core.inputs",
    "games.kitty": "games.cards.kitty",
    "games.learning.checkpoint": "games.ai.training.checkpoint",
    "games.learning.courses": "games.ai.training.courses",
    "games.learning.network:BATCH": "games.learning.network:BATCH_SIZE",
    "games.learning.trainer": "games.ai.training.trainer",
    "games.learning.trainer:FIRST_RATE": "games.ai.training.trainer:INITIAL_LEARNING_RATE",
    "games.learning.trainer:PASSES": "games.ai.training.trainer:EPOCHS",
    "games.learning.trainer:Practice": "games.ai.training.trainer:HandExamples",
    "games.learning.trainer:REMEMBERED": "games.ai.training.trainer:MAX_KEPT_ROUNDS",
    "games.learning.trainer:TRIALS": "games.ai.training.trainer:TRIAL_ROUNDS",
    "games.lessons": "games.core.lessons",
    "games.mahjong.claims": "games.mahjong.seating",
    "games.mahjong.claims:BEAT": "games.mahjong.claims:BEAT_SECONDS",
    "games.mahjong.distance:Build": "games.mahjong.distance:AllowedGroups",
    "games.mahjong.distance:lacking_built": "games.mahjong.distance:lacking_in_suits",
    "games.mahjong.progress": "games.mahjong.efficiency",
    "games.mahjong.progress:Prospect": "games.mahjong.efficiency:DiscardOutcome",
    "games.mahjong.progress:changed": "games.mahjong.efficiency:add_copies",
    "games.mahjong.turns": "games.mahjong.seating",
    "games.mahjong.turns:DEALT": "games.mahjong.turns:DEALT_TILES",
    "games.mahjong.turns:fours": "games.mahjong.turns:kong_candidates",
    "games.mahjong.view:Shown": "games.mahjong.view:LastTile",
    "games.mahjong.words:MOST_NAMED": "games.mahjong.words:MAX_NAMED_KINDS",
    "games.mahjong.words:live": "games.mahjong.words:live_tiles",
    "games.mahjong.words:move": "games.mahjong.words:move_name",
    "games.mahjong.words:who": "games.mahjong.words:seat_name",
    "games.protocol": "games.core.game",
    "games.review": "games.ai.review",
    "games.review:MOVES_A_TURN": "games.ai.review:MOVES_PER_BATCH",
    "games.selfplay": "games.core.selfplay games.ai.jobs",
    "games.switches": "games.core.switches",
    "games.taojiang.advice": "games.taojiang.coach.advice",
    "games.taojiang.baseline": "games.taojiang.bots.baseline",
    "games.taojiang.beginner": "games.taojiang.coach.beginner",
    "games.taojiang.bot": "games.taojiang.coach.intermediate games.taojiang.bots.intermediate",
    "games.taojiang.bot:AIMS": "games.taojiang.coach.facts:Known.AIMS.value",
    "games.taojiang.bot:BETTER": "games.taojiang.coach.facts:Known.SET_IS_NEARER.value",
    "games.taojiang.bot:DECLARES": "games.taojiang.coach.facts:Known.DECLARES.value",
    "games.taojiang.bot:FIRST_MELD": "games.taojiang.bots.intermediate:FIRST_MELD_FACTOR",
    "games.taojiang.bot:KONGS": "games.taojiang.coach.facts:Known.KONGS.value",
    "games.taojiang.bot:LEAST_LIVE_TO_LOCK": "games.taojiang.bots.intermediate:MIN_LIVE_TO_LOCK",
    "games.taojiang.bot:NO_HELP": "games.taojiang.coach.facts:Known.UNCHANGED.value",
    "games.taojiang.bot:WINS": "games.taojiang.coach.facts:Known.WINS.value",
    "games.taojiang.expert": "games.taojiang.bots.expert",
    "games.taojiang.expert.course": "games.taojiang.bots.expert.course",
    "games.taojiang.flow": "games.taojiang.transitions",
    "games.taojiang.game:MOST_KONGS": "games.taojiang.wall:MAX_KONGS",
    "games.taojiang.moves": "games.taojiang.coach.moves",
    "games.taojiang.moves:IS_LOCKED": "games.taojiang.coach.facts:Known.IS_LOCKED.value",
    "games.taojiang.moves:UNCHANGED": "games.taojiang.coach.facts:Known.UNCHANGED.value",
    "games.taojiang.moves:WINS": "games.taojiang.coach.facts:Known.WINS.value",
    "games.taojiang.moves:because": "games.taojiang.coach.moves:advice_for",
    "games.taojiang.moves:named": "games.taojiang.coach.wording:move_name",
    "games.taojiang.moves:wins": "games.taojiang.coach.moves:win_advice",
    "games.taojiang.offers": "games.taojiang.prompts",
    "games.taojiang.outlook": "games.taojiang.bots.estimates",
    "games.taojiang.outlook:EARTH_PLAN": "games.taojiang.bots.estimates:EARTH_PLAN_WEIGHT",
    "games.taojiang.outlook:ON_DISCARDS": "games.taojiang.bots.estimates:DISCARD_WIN_FACTOR",
    "games.taojiang.outlook:Outlook": "games.taojiang.bots.estimates:Estimate",
    "games.taojiang.outlook:PACES": "games.taojiang.bots.estimates:PATTERN_SPEEDS",
    "games.taojiang.outlook:Pace": "games.taojiang.bots.estimates:PatternSpeed",
    "games.taojiang.outlook:SECOND_PLAN": "games.taojiang.bots.estimates:SECOND_PLAN_WEIGHT",
    "games.taojiang.outlook:SPARED": "games.taojiang.bots.estimates:AVOIDED_LOSS",
    "games.taojiang.outlook:outlooks": "games.taojiang.bots.estimates:estimates",
    "games.taojiang.plans": "games.taojiang.bots.plans",
    "games.taojiang.readings": "games.taojiang.grouping",
    "games.taojiang.readings:as_they_are": "games.taojiang.grouping:without_wilds",
    "games.taojiang.scoring:MOST_KINGS_ON_A_DISCARD": (
        "games.taojiang.scoring:MAX_KINGS_ON_A_DISCARD"
    ),
    "games.taojiang.scoring:PAIRINGS": "games.taojiang.scoring:COMBINED_FAN",
    "games.taojiang.scoring:worth": "games.taojiang.scoring:penalty_fan",
    "games.taojiang.wall:LEFT_UNDRAWN": "games.taojiang.wall:DEAD_WALL_TILES",
    "games.teams:SEATS": "games.compat:_TWO_PAIRS.seats",
    "games.teams:TEAMS": "games.compat:_TEAM_NUMBERS",
    "games.teams:after": "games.compat:_after",
    "games.teams:partner": "games.compat:_partner",
    "games.teams:team": "games.compat:_team",
    "games.text": "games.core.text",
    "games.tractor.asks": "games.shengji.asks",
    "games.tractor.declaring": "games.shengji.declaring",
    "games.tractor.following": "games.tractor.released games.shengji.following",
    "games.tractor.leading": "games.shengji.leading",
    "games.tractor.levels": "games.shengji.scoring games.tractor.standing",
    "games.tractor.levels:BAND": "games.shengji.scoring:POINTS_PER_LEVEL",
    "games.tractor.levels:FIRST": "games.shengji.scoring:FIRST_LEVEL",
    "games.tractor.levels:LEAST_POINTS": "games.shengji.scoring:MIN_CARD_POINTS",
    "games.tractor.levels:TO_WIN": "games.shengji.scoring:POINTS_TO_WIN",
    "games.tractor.preview": "games.shengji.preview",
    "games.tractor.rules:NO_STOPS": "games.shengji.rules:NO_STOPS",
    "games.tractor.settlement": "games.shengji.settlement",
    "games.tractor.state": "games.shengji.state",
    "games.tractor.state:LAST_CALL": "games.shengji.state:LAST_CALL_SECONDS",
    "games.tractor.state:TRICK_SHOWN_FOR": "games.shengji.state:TRICK_PAUSE_SECONDS",
    "games.tractor.tricks": "games.shengji.tricks",
    "games.tractor.trumps": "games.shengji.trumps",
    "games.tractor.trumps:CHOICES": "games.shengji.trumps:TRUMP_CHOICES",
    "games.tractor.units": "games.shengji.units games.tractor.released games.shengji.fits",
    "games.tractor.view": "games.shengji.view",
    "games.tractor.view:captured": "games.tractor.released:captured",
    "games.tractor.words": "games.shengji.words",
    "games.tractor.words:listed": "games.tractor.released:listed",
    "games.tractor.words:who": "games.tractor.coach.labels:seat_name",
    "games.tractor_free.rules:CROSSED": "games.tractor_free.rules:MIN_ABOVE_MAX",
    "games.tractor_free.view:ALL_CHOSEN": "games.tractor_free.preview:ALL_CHOSEN",
    "games.tractor_free.view:CHOSEN": "games.tractor_free.preview:CHOSEN",
    "games.tractor_free.view:preview": "games.tractor_free.preview:preview",
    "games.values": (
        "games.core.moves games.core.views games.core.results games.core.coaching games.core.traits"
    ),
    "games.worker": "games.ai.worker",
    "games.worker:serve_parent": "games.ai.worker:init_worker",
    "games.worker:serve_parent_meekly": "games.ai.worker:init_low_priority_worker",
}
"""A key is an old module, whose value lists the modules that now hold its names, or else it is
`module:name`, whose value is the new `module:name`."""

_OLD_MODULES = {key.partition(":")[0] for key in MOVED}


# `games.teams` offered functions where `Seating` has methods.
_TWO_PAIRS = Seating.alternating(4)
_TEAM_NUMBERS = range(len(_TWO_PAIRS.teams))


def _team(seat: int) -> int:
    return _TWO_PAIRS.team(seat)


def _partner(seat: int) -> int:
    return _TWO_PAIRS.partner(seat)


def _after(seat: int) -> tuple[int, ...]:
    return _TWO_PAIRS.after(seat)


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
