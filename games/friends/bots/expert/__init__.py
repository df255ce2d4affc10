"""The expert. It scores each option in points for the side that it expects to end on."""

from collections.abc import Sequence

from games.core.bot import DEFAULT_BUDGET, Bot, Budget
from games.core.moves import Action
from games.friends.bots import calling
from games.friends.bots.expert import declaring
from games.friends.bots.expert.burying import BurialEvaluator
from games.friends.bots.expert.playing import PlayEvaluator
from games.friends.view import FriendsView
from games.shengji.state import Phase, action


class Expert(Bot[FriendsView]):
    """The expert does the same work on any budget, so a view always gets the same move."""

    def choose(self, view: FriendsView, budget: Budget = DEFAULT_BUDGET) -> Action | None:
        return next(iter(ranked_actions(view)), None)


def ranked_actions(view: FriendsView) -> Sequence[Action | None]:
    """Return the expert's options, the best first. None stands for waiting during the deal."""
    if not view.prompt or view.prompt.is_idle:
        return []
    if view.is_declaring:
        return [option.action for option in declaring.ranked(view)]
    if view.phase is Phase.BURYING:
        return [action("bury", option.cards) for option in BurialEvaluator(view).ranked()]
    if view.phase is Phase.CALLING:
        return [rated.call.action for rated in calling.ranked_calls(view)]
    if view.forced_play:
        return [action("play", view.forced_play)]
    return [action("play", option.cards) for option in PlayEvaluator(view).ranked()]
