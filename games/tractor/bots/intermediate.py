"""The intermediate bot. It declares on length, buries to make voids, and rates plays by odds."""

from games.core.bot import DEFAULT_BUDGET, Bot, Budget
from games.core.moves import Action
from games.shengji.bots import burying, declaring
from games.shengji.declaring import Declaration
from games.shengji.state import Phase, action
from games.tractor.bots.intermediate_play import PlayRater
from games.tractor.rules import SEATING
from games.tractor.view import TractorView


class Intermediate(Bot[TractorView]):
    def choose(self, view: TractorView, budget: Budget = DEFAULT_BUDGET) -> Action | None:
        if not view.prompt:
            return None
        if view.is_declaring:
            wanted = ranked_declarations(view)
            return action("declare", wanted[0].cards) if wanted else view.pass_action
        if view.phase is Phase.BURYING:
            return action("bury", burying.for_voids(view)[0])
        return action("play", PlayRater(view).ranked()[0].cards)


def ranked_declarations(view: TractorView) -> list[Declaration]:
    return declaring.by_length(view, SEATING.partners(view.me))
