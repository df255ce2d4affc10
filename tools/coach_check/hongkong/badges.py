"""The checks that a badge holds by the figures that are shown beside it."""

from games.hongkong.coach.facts import Estimate, Fact, Known
from tools.coach_check.checking import Checks
from tools.coach_check.hongkong.danger import DANGER_CLAIMS
from tools.coach_check.hongkong.hands import after, shown
from tools.coach_check.scenes import Scene

_SHAPES = (
    Known.READY,
    Known.READY_TO_DRAW,
    Known.PARTLY_READY,
    Known.MUST_CHANGE,
    Known.AWAY_FOR,
    Known.FARTHER_FOR,
)


def _discards(scene: Scene) -> list[str]:
    return [option.action for option in scene.options if option.action.startswith("discard")]


def _recommended(scene: Scene, fact: Fact) -> bool:
    return fact.move == scene.options[0].action in scene.view.prompt.actions


def _fastest(scene: Scene, fact: Fact) -> bool:
    moves, best = _discards(scene), scene.options[0].action
    shapes = {move: shown(scene, move, *_SHAPES) for move in moves}
    speeds = {move: (shape.away, -len(shape.live)) for move, shape in shapes.items() if shape}
    nearest = {move: after(scene, move, move.split()[1]).shanten for move in moves}
    if fact.move not in speeds or fact.move == best:
        return False
    mine, theirs = (shown(scene, move, Estimate.CHANCES) for move in (fact.move, best))
    return (
        speeds[fact.move] == min(speeds.values())
        and nearest[fact.move] == min(nearest.values())
        and (best not in speeds or speeds[fact.move][0] < speeds[best][0])
        and not (mine and theirs and mine.chance < theirs.chance)
    )


def _safest(scene: Scene, fact: Fact) -> bool:
    mine = shown(scene, fact.move, *DANGER_CLAIMS)
    others = [shown(scene, move, *DANGER_CLAIMS) for move in _discards(scene)]
    return mine is not None and all(mine.chance <= other.chance for other in others if other)


CHECKS: Checks = {
    Known.RECOMMENDED: _recommended,
    Known.FASTEST: _fastest,
    Estimate.SAFEST: _safest,
    Estimate.FOLD: lambda scene, fact: shown(scene, fact.move, Estimate.TIME_TO_FOLD) is not None,
}
