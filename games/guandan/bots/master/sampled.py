"""The playouts of a decision in which some cards are hidden."""

from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from games.cards.deck import without
from games.core.moves import Action
from games.guandan.actions import play_of
from games.guandan.bots.expert.evaluation import ScoredPlay
from games.guandan.bots.master import weights
from games.guandan.bots.master.candidates import candidates, policy_chances
from games.guandan.bots.master.encoding import move_of, pack_by_suit, tables_for
from games.guandan.bots.master.moves import Move
from games.guandan.bots.master.preparation import search_for, stock_size
from games.guandan.bots.master.rollouts import Candidate, play_candidates
from games.guandan.state import PASS
from games.guandan.view import GuandanView
from games.search.playouts import Playouts

MOST_PLAYOUTS, FEWER_A_CARD = 7000, 30
"""Each card that is still held makes the splits and the playouts slower."""
PLAYOUTS_FOR_PLACES = 2400
"""Less is at stake once a seat is out, because only the places remain to be decided."""


class SampledPlayouts(Playouts):
    negligible, fault_multiple, batch_size, confidence = 0.01, 5, 64, 1.0

    def __init__(self, view: GuandanView, ranked: Sequence[ScoredPlay]) -> None:
        self.view, self.search = view, search_for(view)
        self.has_stock = stock_size(view) > 0
        plays = candidates(view, ranked, self.search, policy_chances(self.search))
        self.candidates = [play.action if play else PASS for play in plays]
        affordable = MOST_PLAYOUTS - FEWER_A_CARD * sum(view.held)
        self.budget = PLAYOUTS_FOR_PLACES if view.out else affordable
        self._encoded = cache(self._encode)

    def play(self, actions: Sequence[Action], seed: int, samples: int) -> NDArray[np.float64]:
        rows, scores = Candidate.array(len(actions)), np.empty((len(actions), samples))
        for row, action in zip(rows, actions, strict=True):
            (row.pattern, row.height, row.cards), row.kept[:] = self._encoded(action)
        search = search_for(self.view, seed) if self.has_stock else self.search
        tables = tables_for(self.view.level, self.view.rules)
        play_candidates(search, tables, weights.load(), rows, seed, scores)
        return scores

    def _encode(self, action: Action) -> tuple[Move, list[int]]:
        """Return the move, and the cards of each suit that it leaves."""
        play, level = play_of(self.view, action), self.view.level
        kept = without(self.view.hand, play.cards if play else ())
        return move_of(play, level), pack_by_suit(kept, level)
