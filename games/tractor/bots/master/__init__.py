"""Tractor's part of the master: the expert's options, and what a hand's result is worth."""

from pathlib import Path

from games.core.moves import Action
from games.search.playouts import Playouts
from games.shengji import scoring
from games.shengji.bots.master.cues import Cues
from games.shengji.bots.master.playouts import ShengjiPlayouts
from games.shengji.bots.master.samples import Samples
from games.shengji.state import Phase, action
from games.tractor.bots.expert.burying import BurialEvaluator
from games.tractor.bots.expert.playing import PlayEvaluator
from games.tractor.rules import SEATING
from games.tractor.view import TractorView


class TractorPlayouts(ShengjiPlayouts[TractorView]):
    network_file = Path(__file__).with_name("policy.npy")

    def score(self, total: int, dealer_count: int, is_with_dealer: bool) -> float:
        dealers_win = total < scoring.POINTS_TO_WIN
        return max(1, scoring.gain(total)) * (1 if dealers_win == is_with_dealer else -1)

    def new_samples(self) -> Samples:
        return Samples(Cues(self.view), SEATING)


def playouts(view: TractorView) -> Playouts | None:
    if view.is_declaring or view.forced_play:
        return None
    return TractorPlayouts(view, _ranked_actions(view))


def _ranked_actions(view: TractorView) -> list[Action]:
    if view.phase is Phase.BURYING:
        return [action("bury", option.cards) for option in BurialEvaluator(view).ranked()]
    return [action("play", option.cards) for option in PlayEvaluator(view).ranked()]
