"""The functions that worker processes run for a table. Their arguments and results all pickle."""

from games import registry
from games.core.bot import DEFAULT_BUDGET, Budget
from games.core.coaching import Advice, Coaching, Decision, Verdict
from games.core.moves import Action
from games.core.traits import MASTER
from games.core.views import Stacks, View
from games.search import warm_up as warming


def bot_action(
    game_id: str, view: View, level: str, budget: Budget = DEFAULT_BUDGET
) -> Action | None:
    return registry.GAMES[game_id].bot(level).choose(view, budget)


def coaching(game_id: str, view: View) -> Coaching:
    return registry.GAMES[game_id].coach(view)


def verdict(game_id: str, decision: Decision) -> Verdict | None:
    return registry.GAMES[game_id].assess(decision.view, decision.action)


def commentary(game_id: str, decision: Decision, level: str) -> Coaching:
    """Explain a bot's move. Bots are deterministic, so its reasons can be worked out afterwards."""
    advice = registry.GAMES[game_id].advise(decision.view, level)
    return Coaching((), played=next((a for a in advice if a.action == decision.action), None))


def warm_up(game_id: str) -> None:
    warming.warm_up(registry.GAMES[game_id])


def searched_options(game_id: str, view: View) -> tuple[Advice, ...]:
    return tuple(registry.GAMES[game_id].advise(view, MASTER))


def searched_verdict(game_id: str, decision: Decision) -> Verdict | None:
    return registry.GAMES[game_id].assess_by_search(decision.view, decision.action)


def arrange(game_id: str, view: View, arrangement: str) -> Stacks:
    return registry.GAMES[game_id].arrange(view, arrangement)
