"""Playing a hand on through sampled tiles, with the luck of each round taken out.

A playout scores the mean over all that its first round may bring. Each later round adds only how
far its own mean differs from the network's value, which is small whatever tiles came before.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from games.hongkong.bots.master.hands import Hand
from games.hongkong.bots.master.lookahead import look_ahead
from games.hongkong.bots.master.records import Record
from games.hongkong.bots.master.table import SEATS
from games.hongkong.bots.master.value import State, state_value

Course = Sequence[Sequence[int]]
"""For each round, this has the tiles that the three other seats discard and that the seat draws."""


def sample_courses(position: Record, rounds: int, seed: int, samples: int) -> Sequence[Course]:
    """Draw unseen tiles, each as often as the reading expects it in that turn."""
    rng, unseen = np.random.default_rng(seed), position.unseen
    each_copy = position.reading.odds / np.maximum(1, unseen)
    left, tiles = np.tile(unseen, (samples, 1)), np.zeros((samples, rounds * SEATS), int)
    for step in range(rounds * SEATS):
        bounds = np.cumsum(left * each_copy[step % SEATS], axis=1)
        # The unseen tiles may run out, but only after the wall has, so any kind will then do.
        drawn = (bounds > rng.random((samples, 1)) * bounds[:, -1:]).argmax(axis=1)
        tiles[:, step] = drawn
        left[np.arange(samples), drawn] -= bounds[:, -1] > 0
    courses: Sequence[Course] = tiles.reshape(samples, rounds, SEATS).tolist()
    return courses


@dataclass(frozen=True)
class Round:
    """The result of `look_ahead` for one state."""

    mean: float
    correction: float
    """The mean is this far above the network's value of the state."""
    passes: NDArray[np.float64]
    moves: NDArray[np.float64]
    states: NDArray[np.int64]

    def follow(self, first_turn: int, tiles: Sequence[int]) -> tuple[float, State | None]:
        """Return the chance that play gets past these tiles, and the state that it is then in."""
        chance = 1.0
        for turn in range(first_turn, SEATS):
            tile = tiles[turn]
            if moves := self.moves.item(turn, tile):
                *hand, wall, next_turn = self.states[turn, tile].tolist()
                return chance * moves, State(Hand(*hand), wall, next_turn)
            chance *= self.passes.item(turn, tile)
        return 0, None


class Rollouts:
    """The playouts of one position. They meet the same states often, so each is worked out once."""

    def __init__(self, position: Record) -> None:
        self.position = position
        self._rounds: dict[tuple[State, int], Round] = {}

    def round_from(self, state: State, barred: int = 0) -> Round:
        if (state, barred) not in self._rounds:
            mean, found = look_ahead(self.position, state, barred), self.position.coming_round
            correction = mean - state_value(self.position, state)
            self._rounds[state, barred] = Round(
                mean, correction, found.passes.copy(), found.moves.copy(), found.states.copy()
            )
        return self._rounds[state, barred]

    def score(self, state: State, barred: int, course: Course) -> float:
        played = self.round_from(state, barred)
        score, chance = played.mean, 1.0
        for tiles in course:
            goes_on, reached = played.follow(state.turn, tiles)
            if reached is None:
                break
            state, played, chance = reached, self.round_from(reached), chance * goes_on
            score += chance * played.correction
        return score
