"""The coach's entry points: each bot's moves with reasons, the overview and the verdict."""

from games.core.coaching import Advice, Coaching, Verdict
from games.core.moves import Action
from games.hongkong.bots.expert.evaluation import Evaluation
from games.hongkong.coach import beginner, intermediate
from games.hongkong.coach.explainer import Explainer
from games.hongkong.coach.overview import overview
from games.hongkong.view import HongKongView


def advise(view: HongKongView, level: str) -> list[Advice]:
    if not view.prompt:
        return []
    if level == "expert":
        return _options(Evaluation(view))
    return beginner.advise(view) if level == "beginner" else intermediate.advise(view)


def coach(view: HongKongView) -> Coaching:
    evaluation = Evaluation(view)
    return Coaching(overview(evaluation), tuple(_options(evaluation)) if view.prompt else ())


def assess(view: HongKongView, action: Action) -> Verdict | None:
    return Explainer(Evaluation(view)).ranking.verdict(action) if view.prompt else None


def _options(evaluation: Evaluation) -> list[Advice]:
    explainer = Explainer(evaluation)
    return explainer.ranking.options(explainer.badges())
