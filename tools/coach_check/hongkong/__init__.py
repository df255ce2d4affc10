"""The checks of Hong Kong mahjong's coach."""

from collections.abc import Callable

from games.hongkong.coach.facts import Fact
from tools.coach_check.checking import Checks
from tools.coach_check.hongkong import badges, comparisons, danger, distances, levels, wins
from tools.coach_check.hongkong.hands import is_about_scene
from tools.coach_check.scenes import Scene

_Check = Callable[[Scene, Fact], bool]


def _about_its_move(check: _Check) -> _Check:
    return lambda scene, fact: is_about_scene(scene, fact) and check(scene, fact)


CHECKS: Checks = {
    claim: _about_its_move(check)
    for module in (badges, comparisons, danger, distances, levels, wins)
    for claim, check in module.CHECKS.items()
}
