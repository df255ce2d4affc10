"""Turning the outcomes of playouts into the seat's score."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from games.cards.deck import FACES
from games.shengji import scoring
from games.shengji.bots.master.endings import MAX_SOLVED_HAND
from games.shengji.scoring import MIN_CARD_POINTS
from games.shengji.view import ShengjiView

MAX_BANDS = 16
"""A total beyond this many bands of points, which only a rich kitty makes, counts as that many."""
BLUR = 1.0
"""With a full hand, a total is blurred over this many bands each way, and less as the hand goes.

A playout's total is one draw of many that the deal allows, so the blur loses little, and it lets
a few points count in every sample, and not only in those that end beside a threshold.
"""


class Scores:
    def __init__(self, view: ShengjiView, score: Callable[[int, int, bool], float]) -> None:
        """`score` takes the attackers' total, the number of dealers and whether the seat is one."""
        self.view, self.score = view, score
        self.band = scoring.points_per_level(view.rules.deck_count)
        self._by_dealers = np.zeros((1 << len(view.held), self._steps(MAX_BANDS) + 1))
        self._known: set[int] = set()

    def of(self, totals: NDArray[np.int64], dealers: NDArray[np.int64]) -> NDArray[np.float64]:
        """Return a score for each total of the attackers and its mask of dealers."""
        for mask in set(dealers.tolist()) - self._known:
            self._by_dealers[mask] = self._row(mask.bit_count(), bool(mask >> self.view.me & 1))
            self._known.add(mask)
        steps = np.minimum(totals // MIN_CARD_POINTS, self._steps(MAX_BANDS))
        found: NDArray[np.float64] = self._by_dealers[dealers, steps]
        return found

    def _steps(self, bands: float) -> int:
        return round(bands * self.band / MIN_CARD_POINTS)

    def _row(self, dealer_count: int, is_with_dealer: bool) -> NDArray[np.float64]:
        totals = MIN_CARD_POINTS * np.arange(self._steps(MAX_BANDS) + 1)
        # The score changes only at the first points and at each band.
        firsts = [0, MIN_CARD_POINTS, *range(self.band, totals[-1] + 1, self.band)]
        scores = np.array([self.score(total, dealer_count, is_with_dealer) for total in firsts])
        return self._blurred(scores[np.searchsorted(firsts, totals, side="right") - 1])

    def _blurred(self, exact: NDArray[np.float64]) -> NDArray[np.float64]:
        rules = self.view.rules
        full_hand = (len(FACES) * rules.deck_count - rules.kitty_size) // rules.player_count
        reach = self._steps(BLUR * max(0, min(self.view.held) - MAX_SOLVED_HAND) / full_hand)
        triangle = reach + 1 - abs(np.arange(-reach, reach + 1))
        blurred = np.convolve(np.pad(exact, reach, mode="edge"), triangle, "valid")
        return np.asarray(blurred / triangle.sum(), np.float64)
