"""What a game gives the trainer."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from pathlib import Path
from random import Random

from games.core.moves import Action
from games.core.views import View
from games.learning.network import Examples, Networks, untrained_networks


class Course(ABC):
    """It goes to worker processes, so it must pickle."""

    game_id: str
    sizes: Mapping[str, tuple[int, ...]]
    """For each network, the width of every layer from its inputs to its outputs."""
    factual: frozenset[str] = frozenset()
    """The networks whose targets are facts, not the bot's own judgement, and so stay true."""
    shipped: Path
    """The weights that the game's bot plays with."""

    @abstractmethod
    def practise(self, networks: Networks, rng: Random) -> dict[str, Examples]:
        """Play one hand with the bot in every seat, and say what each network should learn."""

    @abstractmethod
    def act(self, networks: Networks, view: View) -> Action | None:
        """The move of the bot that has these networks."""

    def untrained(self, seed: int) -> Networks:
        return untrained_networks(self.sizes, seed)
