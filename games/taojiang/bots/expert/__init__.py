"""The expert bot, which models its opponents, looks one round ahead and values hands by a network.

One move takes a thousand hands or more, so hands are kept in NumPy arrays. An array has a column
for each hand and, where that applies, a row for each of the 27 kinds of tile.
"""

from games.core.bot import DEFAULT_BUDGET, Bot, Budget
from games.core.moves import Action
from games.taojiang.view import TaojiangView


class Expert(Bot[TaojiangView]):
    def choose(self, view: TaojiangView, budget: Budget = DEFAULT_BUDGET) -> Action | None:
        # These imports load NumPy, which only a worker process needs.
        from games.taojiang.bots.expert.evaluation import Evaluation, action_values
        from games.taojiang.bots.expert.networks import trained

        if not view.prompt:
            return None
        values = action_values(view, Evaluation(view, trained()).ranked())
        return max(values, key=values.__getitem__)
