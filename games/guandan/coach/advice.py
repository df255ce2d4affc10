"""The coach's entry points: advice for each difficulty, coaching, and the verdict on a move."""

from collections.abc import Sequence
from dataclasses import replace

from games.core.coaching import Advice, Coaching, Verdict
from games.core.moves import Action
from games.core.text import Text
from games.guandan import arrangements
from games.guandan.actions import play_of
from games.guandan.bots.beginner import Beginner
from games.guandan.bots.expert.evaluation import Evaluator, plan_of
from games.guandan.bots.intermediate import Intermediate
from games.guandan.coach import description, exchange, heuristics, options, verdicts
from games.guandan.coach.counting import CardCount
from games.guandan.coach.overview import overview
from games.guandan.coach.wording import statement
from games.guandan.state import Phase, Turn
from games.guandan.view import GuandanView, before_last_turn
from games.search.facts import my_way

_HEURISTIC_BOTS = {"beginner": Beginner(), "intermediate": Intermediate()}


def advise(view: GuandanView, level: str) -> list[Advice]:
    if not view.prompt:
        return []
    bot = _HEURISTIC_BOTS.get(level)
    if view.phase is not Phase.PLAY:
        if isinstance(bot, Beginner):
            # The beginner takes the default card without thought, so there is no reason to give.
            return [Advice(action)] if (action := bot.choose(view)) else []
        return exchange.advise(view)
    if bot:
        return [heuristics.explain(view, bot.decide(view))]
    return options.advise(Evaluator(view))


def coach(view: GuandanView) -> Coaching:
    plan, last = plan_of(view), before_last_turn(view)
    return Coaching(
        overview(view, plan),
        tuple(advise(view, "expert")),
        verdicts.verdict(*last) if last else exchange.verdict(view),
        arrangements.stacks(plan, view.level),
    )


def describe(view: GuandanView, actions: Sequence[Action]) -> list[Advice]:
    """Return what each of these legal moves does, with no word on which is better."""
    if view.phase is not Phase.PLAY:
        return [exchange.describe(view, action) for action in actions]
    evaluator, count = Evaluator(view), CardCount(view)
    return [
        replace(description.describe(evaluator, count, play_of(view, action)), action=action)
        for action in actions
    ]


def contrast(view: GuandanView, move: Action, better: Action) -> list[Text]:
    """Return what a play or a pass does, and then what speaks for the better one, if anything."""
    facts, merit = description.contrast(Evaluator(view), play_of(view, move), play_of(view, better))
    said: list[Text] = [statement(fact, view.me) for fact in facts]
    if merit:
        said.append(my_way(better, statement(merit, view.me)))
    return said


def assess(view: GuandanView, action: Action) -> Verdict | None:
    if not view.prompt:
        return None
    if view.phase is not Phase.PLAY:
        return exchange.assess(view, action.split()[1])
    if len(view.options) + bool(view.top) == 1:
        return None
    return verdicts.verdict(view, Turn(view.me, play_of(view, action)))
