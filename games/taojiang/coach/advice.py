"""The coach's entry points: each bot's moves with reasons, the overview and the verdict."""

from games.core.coaching import Advice, Coaching, Verdict
from games.core.moves import Action
from games.taojiang.bots.expert.evaluation import Evaluation
from games.taojiang.bots.expert.networks import trained
from games.taojiang.coach import beginner, intermediate
from games.taojiang.coach.explainer import Explainer
from games.taojiang.coach.overview import overview
from games.taojiang.coach.wording import say_all
from games.taojiang.state import Phase
from games.taojiang.view import TaojiangView


def advise(view: TaojiangView, level: str) -> list[Advice]:
    if not view.prompt:
        return []
    if level == "expert":
        return Explainer(Evaluation(view, trained())).options()
    return beginner.advise(view) if level == "beginner" else intermediate.advise(view)


def coach(view: TaojiangView) -> Coaching:
    is_playing = view.earth and view.seat is not None and view.phase not in (Phase.BIRD, Phase.OVER)
    evaluation = Evaluation(view, trained()) if is_playing else None
    options = Explainer(evaluation).options() if evaluation and view.prompt else []
    return Coaching(say_all(view, overview(view, evaluation)), tuple(options))


def assess(view: TaojiangView, action: Action) -> Verdict | None:
    if not (view.prompt and action in view.prompt.actions and len(view.prompt.actions) > 1):
        return None
    return Explainer(Evaluation(view, trained())).verdict(action)
