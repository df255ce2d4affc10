"""The coach's entry points: advice for each difficulty, coaching, and the verdict on a move."""

from games.core.coaching import Advice, Coaching, Verdict
from games.core.moves import AS, Action
from games.guandan import arrangements, checks
from games.guandan.bots.beginner import Beginner
from games.guandan.bots.expert.evaluation import Evaluator, plan_of
from games.guandan.bots.intermediate import Intermediate
from games.guandan.coach import exchange, heuristics, options, verdicts
from games.guandan.coach.overview import overview
from games.guandan.state import PASS, Phase, Turn
from games.guandan.view import GuandanView, before_last_turn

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
        return verdicts.verdict(view, Turn(view.me, None))
    legal = checks.legal_plays(cards, view.top, view.level, view.rules)
    play = next(play for play in legal if reading in ("", str(play.reading)))
    return verdicts.verdict(view, Turn(view.me, play))
