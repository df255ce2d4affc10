"""What the beginner and the intermediate share. Both follow fixed rules, and count no cards."""

from abc import abstractmethod
from collections.abc import Iterable
from enum import Enum, auto
from random import Random
from typing import NamedTuple

from games.guandan.bots.base import GuandanBot
from games.guandan.readings import Play
from games.guandan.view import GuandanView


class Heuristic(Enum):
    """The rule of thumb that decided a move."""

    GO_OUT = auto()
    LEAD_LOWEST = auto()
    LEAD_COSTLIEST = auto()
    PARTNER_WINNING = auto()
    CHEAPEST_WINNER = auto()
    EARLY_BOMB = auto()
    SAVE_TOP_CARDS = auto()
    URGENT = auto()
    NO_CHEAP_WINNER = auto()


class Choice(NamedTuple):
    play: Play | None
    """This is None for a pass."""
    heuristic: Heuristic


class HeuristicBot(GuandanBot):
    def choose_play(self, view: GuandanView) -> Play | None:
        return self.decide(view).play

    def decide(self, view: GuandanView) -> Choice:
        """Return the move, with the heuristic that the coach gives as its reason."""
        for play in view.options:
            if len(play.cards) == len(view.hand):
                return Choice(play, Heuristic.GO_OUT)
        return self.follow(view) if view.top else self.lead(view)

    @abstractmethod
    def lead(self, view: GuandanView) -> Choice:
        """Return the lead of a hand that cannot go out in one play."""

    @abstractmethod
    def follow(self, view: GuandanView) -> Choice:
        """Return the answer to the top play, for a hand that cannot go out on it."""


def seeded_rng(view: GuandanView) -> Random:
    """Return a generator seeded by the position, so that a position always gets the same move."""
    return Random(f"{view.hand}/{len(view.turns)}")


def weakest(view: GuandanView, plays: Iterable[Play]) -> Play | None:
    return min(plays, key=lambda play: play.reading.strength(view.level), default=None)
