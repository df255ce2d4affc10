"""The coach's entry: each difficulty's advice, the overview and the verdict on a move."""

from collections.abc import Sequence
from typing import Any

from games.core.coaching import Advice, Coaching, Verdict
from games.core.moves import Action
from games.friends.coach import lower_levels
from games.friends.coach.burials import BurialExplainer
from games.friends.coach.calls import CallExplainer
from games.friends.coach.declarations import DeclarationExplainer
from games.friends.coach.labels import FriendsWording
from games.friends.coach.overview import overview
from games.friends.coach.plays import PlayExplainer
from games.friends.view import FriendsView
from games.shengji.coach.explanations import Explainer
from games.shengji.coach.plays import forced_advice
from games.shengji.state import Phase


def explainer(view: FriendsView) -> Explainer[FriendsView, Any]:
    """Return the coach for the decision that the seat is asked to make."""
    wording = FriendsWording(view)
    if view.is_declaring:
        return DeclarationExplainer(view, wording)
    if view.phase is Phase.BURYING:
        return BurialExplainer(view, wording)
    if view.phase is Phase.CALLING:
        return CallExplainer(view, wording)
    return PlayExplainer(view, wording)


def advise(view: FriendsView, level: str) -> list[Advice]:
    if not view.prompt or view.prompt.is_idle:
        return []
    if level != "expert":
        return lower_levels.advise(view, level)
    return [forced_advice(FriendsWording(view))] if view.forced_play else explainer(view).advise()


def describe(view: FriendsView, actions: Sequence[Action]) -> list[Advice]:
    """Return what each of those legal actions does, with no comparison of their worth."""
    return list(map(explainer(view).describe, actions))


def coach(view: FriendsView) -> Coaching:
    return Coaching(FriendsWording(view).say_all(overview(view)), tuple(advise(view, "expert")))


def assess(view: FriendsView, action: Action) -> Verdict | None:
    if not view.prompt or view.prompt.is_idle or view.forced_play:
        return None
    return explainer(view).assess(action)
