"""The expert. It scores each option with fitted weights, and plays the last tricks out."""

from games.core.bot import DEFAULT_BUDGET, Bot, Budget
from games.core.moves import Action
from games.shengji.state import Phase, action
from games.tractor.bots.expert import declaring
from games.tractor.bots.expert.burying import BurialEvaluator
from games.tractor.bots.expert.playing import PlayEvaluator
from games.tractor.view import TractorView


class Expert(Bot[TractorView]):
    """The expert does the same work on any budget, so a view always gets the same move."""

    def choose(self, view: TractorView, budget: Budget = DEFAULT_BUDGET) -> Action | None:
        if not view.prompt or view.prompt.is_idle:
            return None
        if view.is_declaring:
            return declaring.ranked(view)[0].action
        if view.phase is Phase.BURYING:
            return action("bury", BurialEvaluator(view).ranked()[0].cards)
        return action("play", view.forced_play or PlayEvaluator(view).ranked()[0].cards)
