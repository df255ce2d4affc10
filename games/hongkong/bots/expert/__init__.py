"""The expert bot, which values every option in chips.

`evaluation` takes the hand's expected winnings from `forecast`, and subtracts the risk of dealing
in, which it takes from `threats`.
"""

from games.core.bot import DEFAULT_BUDGET, Bot, Budget
from games.core.moves import Action
from games.hongkong.bots.expert.evaluation import Evaluation
from games.hongkong.view import HongKongView


class Expert(Bot[HongKongView]):
    def choose(self, view: HongKongView, budget: Budget = DEFAULT_BUDGET) -> Action | None:
        return Evaluation(view).best.action if view.prompt else None
