"""What each level of bot would do, and what the coach says."""

from games.core.coaching import Advice, Coaching, Verdict
from games.core.moves import AS, Action
from games.core.text import Text
from games.guandan import arrangements, checks
from games.guandan.bots import casual
from games.guandan.bots.expert.evaluation import Expert, plan_of
from games.guandan.coach import exchange, options
from games.guandan.coach.overview import overview
from games.guandan.state import PASS, Phase, Turn
from games.guandan.view import GuandanView, before_last_turn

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


def assess(view: GuandanView, action: Action) -> Verdict | None:
    if not view.prompt:
        return None
    chosen, _, reading = action.partition(AS)
    cards = chosen.split()[1:]
    if view.phase is not Phase.PLAY:
        return exchange.assess(view, cards[0])
    if len(view.options) + bool(view.top) == 1:
        return None
    if action == PASS:
        return options.verdict(view, Turn(view.me, None))
    legal = checks.legal_plays(cards, view.top, view.level, view.rules)
    play = next(play for play in legal if reading in ("", str(play.reading)))
    return options.verdict(view, Turn(view.me, play))
