"""The coach's entry points: each bot's moves with reasons, the overview and the verdict."""

from collections.abc import Sequence

from games.core.coaching import Advice, Coaching, Verdict
from games.core.moves import Action
from games.core.text import Text
from games.hongkong.bots.expert.evaluation import Evaluation
from games.hongkong.coach import beginner, description, intermediate
from games.hongkong.coach.choices import Choices
from games.hongkong.coach.explainer import Explainer
from games.hongkong.coach.overview import overview
from games.hongkong.coach.verdict import verdict
from games.hongkong.coach.wording import say, say_all
from games.hongkong.view import HongKongView
from games.mahjong.coaching import advice


def advise(view: HongKongView, level: str) -> list[Advice]:
    if not view.prompt:
        return []
    if level == "expert":
        return Explainer(Evaluation(view)).options()
    return beginner.advise(view) if level == "beginner" else intermediate.advise(view)


def coach(view: HongKongView) -> Coaching:
    evaluation = Evaluation(view)
    explainer = Explainer(evaluation) if view.prompt else None
    said = say_all(view, overview(evaluation, explainer.choices if explainer else None))
    return Coaching(tuple(said), tuple(explainer.options()) if explainer else ())


def describe(view: HongKongView, actions: Sequence[Action]) -> list[Advice]:
    """Say what each of these legal actions does, and leave their worth to a search."""
    choices = Choices(Evaluation(view))
    return [
        advice(view, each, say_all(view, description.move_facts(choices, each))) for each in actions
    ]


def merit(view: HongKongView, move: Action, other: Action) -> Text | None:
    fact = description.merit(Choices(Evaluation(view), move), other)
    return say(view, fact) if fact else None


def assess(view: HongKongView, action: Action) -> Verdict | None:
    return verdict(Evaluation(view), action) if view.prompt else None
