"""The interface of a bot. A bot only chooses a move, and explaining one is the coach's job."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import count
from time import monotonic
from typing import Generic, TypeVar

from games.core.moves import Action
from games.core.views import View

ViewT = TypeVar("ViewT", bound=View)


@dataclass(frozen=True)
class Budget:
    """How much thought one decision may take. A search stops at the first limit that it meets."""

    seconds: float | None = None
    iterations: int | None = None
    """Unlike a limit of time, this limit gives the same move on every machine."""

    def __post_init__(self) -> None:
        if self.seconds is None and self.iterations is None:
            raise ValueError("a budget needs seconds, iterations or both")

    def steps(self) -> Iterator[int]:
        """Yield 0, 1, 2 and so on until the budget is spent. The first step is always given."""
        started = monotonic()
        for step in count():
            yield step
            if self.iterations is not None and step + 1 >= self.iterations:
                return
            if self.seconds is not None and monotonic() - started >= self.seconds:
                return


DEFAULT_BUDGET = Budget(seconds=0.5)
"""Tables and `arena` give each decision this budget, which is a bot's shortest pause."""


class Bot(ABC, Generic[ViewT]):
    """A bot keeps nothing between decisions, because any worker process may get its next one."""

    @abstractmethod
    def choose(self, view: ViewT, budget: Budget = DEFAULT_BUDGET) -> Action | None:
        """Return a legal action, or None to take the prompt's default or let a chance go by."""


@dataclass(frozen=True)
class FunctionBot(Bot[ViewT]):
    """A bot that is one function of the view, and does a fixed amount of work on any budget."""

    function: Callable[[ViewT], Action | None]

    def choose(self, view: ViewT, budget: Budget = DEFAULT_BUDGET) -> Action | None:
        return self.function(view) if view.prompt else None
