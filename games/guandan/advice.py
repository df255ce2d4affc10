"""What each level of bot would do, and what the coach says."""

from games.guandan import arrangements
from games.guandan.bots import casual
from games.guandan.bots.expert import Expert, plan_of
from games.guandan.coach import exchange, options
from games.guandan.coach.overview import overview
from games.guandan.state import Phase
from games.guandan.view import GuandanView, before_last_turn
from games.text import Text
from games.values import Advice, Coaching

_CASUAL = {"beginner": casual.as_a_beginner, "intermediate": casual.as_an_intermediate}


def advise(view: GuandanView, level: str) -> list[Advice]:
    if not (view.prompt and view.prompt.default):
        return []
    if view.phase is not Phase.PLAY:
        return [Advice(view.prompt.default)] if level == "beginner" else exchange.advise(view)
    if level in _CASUAL:
        play, habit = _CASUAL[level](view)
        return [options.offer(play, (Text(habit.value),))]
    return options.advise(Expert(view))


def coach(view: GuandanView) -> Coaching:
    plan, last = plan_of(view), before_last_turn(view)
    return Coaching(
        overview(view, plan),
        tuple(advise(view, "expert")),
        options.verdict(*last) if last else exchange.verdict(view),
        arrangements.stacks(plan, view.level),
    )
