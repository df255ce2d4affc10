"""What each level of bot would do, and what the coach says."""

from games.core.coaching import Advice, Coaching, Verdict
from games.core.moves import Action
from games.hongkong.bots.expert.weighing import Evaluation
from games.hongkong.coach import beginner, intermediate
from games.hongkong.coach.options import Teller
from games.hongkong.coach.overview import overview
from games.hongkong.view import HongKongView


def advise(view: HongKongView, level: str) -> list[Advice]:
    if not view.prompt:
        return []
    if level == "expert":
        return _options(Evaluation(view))
    return beginner.advise(view) if level == "beginner" else intermediate.advise(view)


def coach(view: HongKongView) -> Coaching:
    expert = Evaluation(view)
    return Coaching(overview(expert), tuple(_options(expert)) if view.prompt else ())


def assess(view: HongKongView, action: Action) -> Verdict | None:
    return Teller(Evaluation(view)).ranking.verdict(action) if view.prompt else None


def _options(expert: Evaluation) -> list[Advice]:
    teller = Teller(expert)
    return teller.ranking.options(teller.badges())
