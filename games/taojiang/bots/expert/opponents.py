"""The opponent model: what the other seats are likely to hold, to want and to discard."""

from enum import IntEnum

import numpy as np

from games.learning.network import Floats, Network
from games.mahjong.seating import OPPONENTS, SEATING, seats_after
from games.mahjong.shapes import is_run, melded
from games.mahjong.tiles import INDEX
from games.mahjong.view import Side
from games.taojiang.bots.expert.hands import IS_EYE, KINDS, ONE_HOT, Array, counted
from games.taojiang.rules import EYES
from games.taojiang.view import TaojiangView


class Prediction(IntEnum):
    """The network's outputs, each a chance for one seat and one tile."""

    WINS = 0
    """The seat wins on the tile as a discard."""
    COMPLETES = 1
    CLAIMS = 2
    HOLDS = 3
    """The seat holds any one unseen copy of the tile."""
    DISCARDS = 4
    """The tile is the seat's next discard."""


OPPONENT_FEATURES = 51
FULL_WALL = 55
MAX_END_RATE, END_RATE_GROWTH = 0.67, 0.075
"""The chance that a round ends the hand tends to this limit, by this share in each round."""

_NUMBER, _SUIT = np.arange(KINDS) % 9, np.arange(KINDS) // 9
_FROM_MIDDLE = abs(_NUMBER - 4)
_SAME_SUIT = _SUIT[:, None] == _SUIT
_APART = np.array([_SAME_SUIT & (abs(_NUMBER - _NUMBER[:, None]) == by) for by in range(4)])
_NEAR = np.array([*_APART, _SAME_SUIT / 2], np.float32)
"""These matrices count tiles by how near they lie to each kind."""


class OpponentModel:
    """The predictions, in arrays with a row for each other seat and a column for each tile."""

    def __init__(self, view: TaojiangView, network: Network) -> None:
        assert view.seat is not None
        self.seats, self.unseen = seats_after(view.seat), drawable_tiles(view)
        self.features = opponent_features(view)
        predictions = network(self.features).T.reshape(len(Prediction), len(self.seats), KINDS)
        self.wins, self.completes, self.claims, holds, discards = predictions
        self.ready = self.completes[:, INDEX[view.setting.king]]
        self.draws = self._for_each_copy(np.maximum(1 - holds.sum(axis=0), 0.05))
        """This is the chance that one unseen copy is the next tile of the wall."""
        self.discards = self._for_each_copy(discards / np.maximum(self.unseen, 1))
        """This is the chance that one unseen copy is a seat's next discard."""
        drawn, thrown = self.draws * self.unseen, self.discards * self.unseen
        self.self_draws = self.completes @ drawn
        fed = ((self.wins.sum(axis=0) - self.wins) * thrown).sum(axis=1)
        self.ends = np.minimum(self.self_draws + fed, 1)
        """This is the chance that a seat's turn ends in its own win or a third seat's."""

    def end_rate(self, *, is_later: bool) -> float:
        """Return the chance that another seat wins in this round, or else in the next."""
        now = float(self.ends.sum())
        return now + END_RATE_GROWTH * (MAX_END_RATE - now) * is_later

    def _for_each_copy(self, weights: Array) -> Array:
        shares: Array = weights / np.maximum(weights @ self.unseen, 1e-9)[..., None]
        return shares


def drawable_tiles(view: TaojiangView) -> Array:
    return np.array(view.live()[:KINDS], np.int8)


def opponent_features(view: TaojiangView) -> Floats:
    """Return the network's inputs, with a row for each tile of each other seat."""
    assert view.seat is not None
    unseen, king, earth = drawable_tiles(view), INDEX[view.setting.king], INDEX[view.setting.earth]
    latest = counted(tile for side in view.sides for tile in side.discards[-1:])
    of_tiles = [
        *(np.arange(5)[:, None] == _FROM_MIDDLE),
        *(np.arange(4)[:, None] == unseen),
        *(_NEAR[1:3] @ unseen / 8),
        *(_NEAR[:2] @ ONE_HOT[king]),
        ONE_HOT[earth],
        latest,
    ]
    rules = view.rules
    of_table = [
        view.wall / FULL_WALL,
        unseen[king] / 4,
        rules.big_hand_pair == "eyes",
        rules.hard_kings == "any",
    ]
    found = np.empty((OPPONENTS, OPPONENT_FEATURES, KINDS), np.float32)
    for place, seat in enumerate(SEATING.after(view.seat)):
        side = view.sides[seat]
        by_tile = [*of_tiles, *_tile_features(side)]
        overall = [*of_table, *_seat_features(view, side), place == 0, place == 2]
        found[place, : len(by_tile)] = by_tile
        found[place, len(by_tile) :] = np.array(overall)[:, None]
    return found.transpose(0, 2, 1).reshape(-1, OPPONENT_FEATURES)


def _tile_features(side: Side) -> list[Array]:
    """Return the features that relate a seat's discards and melds to each tile."""
    shown = counted(melded(side.melds))
    in_suit = _SAME_SUIT @ shown
    return [
        *(_NEAR @ counted(side.discards)),
        *(_NEAR @ counted(side.discards[-1:])),
        in_suit / 6,
        (in_suit == shown.sum()) * in_suit / 6,
        _NEAR[0] @ shown / 3,
        IS_EYE[:, 0] * EYES.issuperset(melded(side.melds)) * len(side.melds) / 2,
    ]


def _seat_features(view: TaojiangView, side: Side) -> list[float]:
    """Return the features that show how far advanced a seat's hand is."""
    thrown, sets = side.discards, [meld.tiles for meld in side.melds if meld.tiles]
    return [
        *(len(side.melds) == melds for melds in range(1, 5)),
        *(len(thrown) > turns for turns in range(3)),
        len(thrown) / 8,
        sum(tile in EYES for tile in thrown) / 2,
        sum(tile[0] in "3467" for tile in thrown) / 3,
        sum(tile[0] in "19" for tile in thrown[-2:]) / 2,
        view.king in thrown,
        0 if any(map(is_run, sets)) else len(sets) / 2,
        len({tile[1] for tile in thrown}) / 3,
        side.seat in view.locked,
        side.seat in view.declared,
    ]
