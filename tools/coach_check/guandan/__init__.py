"""The checks of Guandan's coach. They use the engine's rules, and none of the bots' code."""

from collections.abc import Callable

from games.core.facts import Claim
from games.guandan.coach.facts import Fact
from tools.coach_check.guandan import choices, comparisons, groups, overview, tactics
from tools.coach_check.guandan.position import Check, Position
from tools.coach_check.scenes import Scene


def _in_scene(check: Check) -> Callable[[Scene, Fact], bool]:
    def run(scene: Scene, fact: Fact) -> bool:
        position = Position(scene)
        return position.agrees_with(fact) and bool(check(position, fact))

    return run


CHECKS: dict[Claim, Callable[[Scene, Fact], bool]] = {
    claim: _in_scene(check)
    for module in (overview, groups, comparisons, tactics, choices)
    for claim, check in module.CHECKS.items()
}
