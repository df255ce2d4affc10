"""The tree of one seat's future hands, which grows as playouts pass through it."""

from bisect import bisect
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from games.taojiang.bots.expert.suit_table import lacking_table
from games.taojiang.bots.master.bitboards import ALL
from games.taojiang.bots.master.expectimax import back_up
from games.taojiang.bots.master.hands import Array, Hand, stored_hand
from games.taojiang.bots.master.moves import TAKEN, Moves, list_moves
from games.taojiang.bots.master.networks import LEAST_VALUE, VALUE_RANGE
from games.taojiang.bots.master.opponents import Outlook

ANY_TILE = (ALL, ALL, ALL)


class Valued(NamedTuple):
    """The value network's figures for the moves that were last listed."""

    estimates: Array
    """These are the values of the hands that the moves leave."""
    worth: Array


def value_moves(
    moves: Moves, hand: Hand, unseen: Array, arriving: tuple[int, int, int], after: Outlook
) -> Valued:
    """List the moves with the tiles that arrive from each `Source`, and value them."""
    setting, table = after.clues.setting, lacking_table()
    count = list_moves(moves, hand, unseen, arriving, after.forecast, setting, table)
    estimates = LEAST_VALUE + VALUE_RANGE * after.networks["value"](moves.features[:count])[:, 0]
    return Valued(estimates, moves.points[:count] + moves.share[:count] * estimates)


class _Round(NamedTuple):
    """A searched round. The arrays have a row for each move after which the hand goes on."""

    value: float
    cumulative_chances: list[float]
    taken: Array
    hands: Array
    estimates: Array


@dataclass(eq=False)
class Node:
    """A hand that is one tile short, when the other seats from `first` on are still to play."""

    hand: Hand
    unseen: Array
    outlook: Outlook
    scratch: Moves
    first: int = 0

    def __post_init__(self) -> None:
        self._children: dict[int, Node] = {}

    @property
    def value(self) -> float:
        """Return the points expected from every tile of this round, and the estimates after it."""
        return self._round.value

    def playout(self, randoms: Iterable[float]) -> float:
        """Follow one sampled tile for each random number, and return the points expected.

        Each round is averaged over all its tiles, so the luck of the sampled one cancels. What a
        step adds is only the error of the estimate that its own round's search replaces.
        """
        node, points, weight = self, self.value, 1.0
        for random in randoms:
            chances = node._round.cumulative_chances
            if not chances:
                break
            step = bisect(chances, random * chances[-1], hi=len(chances) - 1)
            estimate, node = float(node._round.estimates[step]), node._child(step)
            weight *= chances[-1]
            points += weight * (node.value - estimate)
        return points

    def search(self) -> tuple[float, Valued, Array]:
        """Return the value, and each move's figures and chance. The moves are left in `scratch`."""
        later = self.outlook.after(self.first)
        valued = value_moves(self.scratch, self.hand, self.unseen, ANY_TILE, later)
        reach, forecast = np.zeros(len(valued.worth)), self.outlook.forecast
        value = back_up(self.scratch, valued.worth, self.unseen, self.first, forecast, reach)
        return value, valued, reach

    def after_taking(self, tile: int, hand: Hand) -> "Node":
        unseen = self.unseen.copy()
        unseen[tile] -= 1
        return Node(hand, unseen, self.outlook.after(self.first), self.scratch)

    @cached_property
    def _round(self) -> _Round:
        (value, valued, reach), moves = self.search(), self.scratch
        reach *= moves.share[: len(reach)]
        [made] = reach.nonzero()
        chances = reach[made].cumsum().tolist()
        return _Round(
            value, chances, moves.names[made, TAKEN], moves.hands[made], valued.estimates[made]
        )

    def _child(self, step: int) -> "Node":
        if step not in self._children:
            hand = stored_hand(self._round.hands[step])
            self._children[step] = self.after_taking(self._round.taken[step], hand)
        return self._children[step]
