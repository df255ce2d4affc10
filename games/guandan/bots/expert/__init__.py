"""The expert scores each promising play with a tuned evaluation, and makes the best one."""

from dataclasses import dataclass

from games.guandan.bots.base import GuandanBot
from games.guandan.bots.expert.evaluation import Evaluator
from games.guandan.bots.expert.weights import WEIGHTS, Weights
from games.guandan.readings import Play
from games.guandan.view import GuandanView


@dataclass(frozen=True)
class Expert(GuandanBot):
    weights: Weights = WEIGHTS

    def choose_play(self, view: GuandanView) -> Play | None:
        return Evaluator(view, self.weights).ranked()[0].play if view.options else None
