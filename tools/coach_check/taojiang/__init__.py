"""The checks of the Taojiang coach's facts."""

from collections.abc import Callable

from games.taojiang.coach.facts import Choice, Fact
from games.taojiang.prompts import PLAY_ON
from tools.coach_check.scenes import Scene
from tools.coach_check.taojiang import comparisons, estimates, moves, position

Check = Callable[[Scene, Fact], bool]


def _is_about_the_scene(scene: Scene, fact: Fact) -> bool:
    """Return whether the fact speaks of the move that it is shown beside."""
    if not fact.move:
        return scene.action is None or fact.seat is not None
    about = {scene.action, scene.rival} if scene.is_verdict else {scene.action}
    # Playing on is explained by the best move that would follow it.
    is_shown = fact.move.action in about or scene.action == PLAY_ON
    return is_shown and all(_is_offered(scene, each) for each in (fact.move, fact.other) if each)


def _is_offered(scene: Scene, move: Choice) -> bool:
    verb, _, tile = move.action.partition(" ")
    is_its_tile = verb != "discard" or move.discard in (tile, None)
    return move.action in scene.view.prompt.actions and is_its_tile


def _in_its_scene(check: Check) -> Check:
    return lambda scene, fact: _is_about_the_scene(scene, fact) and bool(check(scene, fact))


CHECKS = {
    claim: _in_its_scene(check)
    for module in (position, moves, comparisons, estimates)
    for claim, check in module.CHECKS.items()
}
