"""The interface between a game and the trainer."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from pathlib import Path
from random import Random

from games.core.moves import Action
from games.core.views import View
from games.learning.network import Examples, Networks, untrained_networks


class Course(ABC):
    """A game's training setup. It is sent to worker processes, so it must pickle."""

    game_id: str
    sizes: Mapping[str, tuple[int, ...]]
    """This gives the width of every layer of each network, from inputs to outputs."""
    factual: frozenset[str] = frozenset()
    """These networks learn facts, and not the bot's judgement, so old examples stay valid."""
    shipped: Path
    """The game's bot plays with the weights in this file."""

    @abstractmethod
    def practise(self, networks: Networks, rng: Random) -> dict[str, Examples]:
        """Play one hand with the bot in every seat, and return each network's examples."""

    @abstractmethod
    def act(self, networks: Networks, view: View) -> Action | None:
        """Return the move of the bot that has these networks."""

    def untrained(self, seed: int) -> Networks:
        return untrained_networks(self.sizes, seed)
