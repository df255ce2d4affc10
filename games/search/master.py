"""The `master` bot of every game: the expert, corrected by a search."""

import pkgutil
from dataclasses import dataclass

from games.core.bot import DEFAULT_BUDGET, Bot, Budget, ViewT
from games.core.moves import Action
from games.search.analysis import Analysis
from games.search.playouts import Playouts


@dataclass(frozen=True)
class Master(Bot[ViewT]):
    expert: Bot[ViewT]
    playouts: str
    """This is the `module:function` that returns a view's `Playouts`, or None for a decision that
    is left to the expert. It is imported on demand, since loading compiled code takes seconds.
    """
    seed: int = 0

    def choose(self, view: ViewT, budget: Budget = DEFAULT_BUDGET) -> Action | None:
        analysis = self.analyse(view, budget)
        return analysis.best if analysis else self.expert.choose(view)

    def analyse(self, view: ViewT, budget: Budget = DEFAULT_BUDGET) -> Analysis | None:
        """Return the search of this decision, or None if the expert decides it alone."""
        if not view.prompt or view.prompt.is_idle:
            return None
        playouts: Playouts | None = pkgutil.resolve_name(self.playouts)(view)
        return Analysis(playouts, _playout_count(playouts, budget), self.seed) if playouts else None


def _playout_count(playouts: Playouts, budget: Budget) -> int:
    """Turn seconds into playouts at the game's own rate, so that no move depends on a clock."""
    assert DEFAULT_BUDGET.seconds
    limits = [] if budget.iterations is None else [budget.iterations]
    if budget.seconds is not None:
        limits.append(round(playouts.budget * budget.seconds / DEFAULT_BUDGET.seconds))
    return min(limits)
