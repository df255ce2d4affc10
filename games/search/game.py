"""What a game with a master adds to `Game`."""

from abc import abstractmethod
from collections.abc import Collection, Sequence

from games.core.coaching import Advice, Verdict
from games.core.facts import Claim
from games.core.game import Game, RulesT, StateT, ViewT
from games.core.moves import Action
from games.core.text import Text
from games.core.traits import MASTER
from games.search import coach
from games.search.facts import Unit, my_way
from games.search.master import Master


class SearchGame(Game[RulesT, StateT, ViewT]):
    """A game whose master's search also serves its coach and its reviews."""

    master: Master[ViewT]
    unit: Unit
    worth_claims: Collection[Claim] = ()
    """These claims give the expert's own measure of a gap, which the search's replaces."""

    @abstractmethod
    def explain(self, view: ViewT, level: str) -> list[Advice]:
        """Return the options of a bot that does not search, as `advise` does."""

    @abstractmethod
    def describe(self, view: ViewT, actions: Sequence[Action]) -> list[Advice]:
        """Return each of these legal moves with what it does, and no opinion of its worth."""

    def name_move(self, view: ViewT, move: Advice, other: Advice) -> Text | str:
        """Return what a sentence calls a move, when it is set against the other."""
        return move.label or move.action

    def contrast(self, view: ViewT, move: Action, better: Action) -> list[Text]:
        """Return what a move does, and what speaks for a better one that the search has found."""
        own = self.describe(view, [move])[0].reasons[:2]
        merit = self.merit(view, better, move)
        return [*own, *([my_way(better, merit)] if merit else [])]

    def merit(self, view: ViewT, move: Action, other: Action) -> Text | None:
        """Return a fact in which the move is ahead of the other, if the expert can see one."""
        return None

    def advise(self, view: ViewT, level: str) -> list[Advice]:
        return coach.advise(self, view) if level == MASTER else self.explain(view, level)

    def assess_by_search(self, view: ViewT, action: Action) -> Verdict | None:
        return coach.assess(self, view, action)
