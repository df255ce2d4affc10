"""What each level of bot would do, and what the coach says."""

from games.hongkong import beginner, bot
from games.hongkong.coach.options import Teller
from games.hongkong.coach.overview import overview
from games.hongkong.expert.weighing import Expert
from games.hongkong.view import HongKongView
from games.values import Action, Advice, Coaching, Verdict


def advise(view: HongKongView, level: str) -> list[Advice]:
    if not view.prompt:
        return []
    if level == "expert":
        return _options(Expert(view))
    return beginner.advise(view) if level == "beginner" else bot.advise(view)


def coach(view: HongKongView) -> Coaching:
    expert = Expert(view)
    return Coaching(overview(expert), tuple(_options(expert)) if view.prompt else ())


def assess(view: HongKongView, action: Action) -> Verdict | None:
    return Teller(Expert(view)).ranking.verdict(action) if view.prompt else None


def _options(expert: Expert) -> list[Advice]:
    teller = Teller(expert)
    return teller.ranking.options(teller.badges())
