"""The functions that worker processes run for a table. Their arguments and results all pickle."""

from games import registry
from games.core.bot import DEFAULT_BUDGET, Budget
from games.core.coaching import Coaching, Decision, Verdict
from games.core.moves import Action
from games.core.views import View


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
