"""The base class of Guandan's bots."""

from abc import abstractmethod

from games.core.bot import DEFAULT_BUDGET, Bot, Budget
from games.core.moves import Action
from games.guandan.bots import tribute_choice
from games.guandan.readings import Play
from games.guandan.state import PASS, Phase
from games.guandan.view import GuandanView


class GuandanBot(Bot[GuandanView]):
    """These bots do a small, fixed amount of work, so they ignore the budget."""

    def choose(self, view: GuandanView, budget: Budget = DEFAULT_BUDGET) -> Action | None:
        if not view.prompt:
            return None
        if view.phase is not Phase.PLAY:
            return self.choose_exchange(view)
        play = self.choose_play(view)
        return play.action if play else PASS

    @abstractmethod
    def choose_play(self, view: GuandanView) -> Play | None:
        """Return the play to make, or None to pass."""

    def choose_exchange(self, view: GuandanView) -> Action | None:
        """Return the action that pays tribute or returns a card."""
        return tribute_choice.action(view, tribute_choice.options(view)[0])
