"""The coach's entry: each difficulty's advice, the overview and the verdict on a move."""

from collections.abc import Sequence
from typing import Any

from games.core.coaching import Advice, Coaching, Verdict
from games.core.moves import Action
from games.shengji.coach.explanations import Explainer
from games.shengji.coach.plays import forced_advice
from games.shengji.state import Phase
from games.tractor.coach import lower_levels
from games.tractor.coach.burials import BurialExplainer
from games.tractor.coach.declarations import DeclarationExplainer
from games.tractor.coach.labels import TractorWording
from games.tractor.coach.overview import overview
from games.tractor.coach.plays import PlayExplainer
from games.tractor.view import TractorView


def explainer(view: TractorView) -> Explainer[TractorView, Any]:
    """Return the coach for the decision that the seat is asked to make."""
    wording = TractorWording(view)
    if view.is_declaring:
        return DeclarationExplainer(view, wording)
    if view.phase is Phase.BURYING:
        return BurialExplainer(view, wording)
    return PlayExplainer(view, wording)


def advise(view: TractorView, level: str) -> list[Advice]:
    if not view.prompt or view.prompt.is_idle:
        return []
    if level != "expert":
        return lower_levels.advise(view, level)
    return [forced_advice(TractorWording(view))] if view.forced_play else explainer(view).advise()


def describe(view: TractorView, actions: Sequence[Action]) -> list[Advice]:
    """Return what each of those legal actions does, with no comparison of their worth."""
    return list(map(explainer(view).describe, actions))


def coach(view: TractorView) -> Coaching:
    return Coaching(TractorWording(view).say_all(overview(view)), tuple(advise(view, "expert")))


def assess(view: TractorView, action: Action) -> Verdict | None:
    if not view.prompt or view.prompt.is_idle or view.forced_play:
        return None
    return explainer(view).assess(action)
