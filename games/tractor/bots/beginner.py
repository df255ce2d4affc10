"""The beginner, which goes by the family's habits."""

from games.core.bot import DEFAULT_BUDGET, Bot, Budget
from games.core.moves import Action
from games.shengji.bots import habits
from games.tractor.rules import SEATING
from games.tractor.view import TractorView


class Beginner(Bot[TractorView]):
    def choose(self, view: TractorView, budget: Budget = DEFAULT_BUDGET) -> Action | None:
        choice = decide(view)
        return choice.action if choice else None


def decide(view: TractorView) -> habits.Choice | None:
    return habits.decide(view, SEATING.partners(view.me)) if view.prompt else None
