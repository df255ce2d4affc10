"""Predicting what the other seats hold and will do, in this round and in each later one."""

from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property

import numpy as np

from games.learning.network import Networks
from games.mahjong.seating import OPPONENTS
from games.taojiang.bots.expert.evaluation import CLAIM_LOSS_SHARES
from games.taojiang.bots.master.bitboards import KINDS
from games.taojiang.bots.master.clues import (
    FULL_WALL,
    TILE_FEATURES,
    Clues,
    seat_features,
    tile_features,
)
from games.taojiang.bots.master.forecast import POINTS_PER_FAN, Forecast
from games.taojiang.bots.master.hands import Array
from games.taojiang.wall import KONG_TILES


class Prediction(IntEnum):
    """The networks' outputs, for one seat and one tile."""

    WINS = 0
    """The seat wins on the tile as a discard."""
    WIN_FAN = 1
    """This is the mean fan of that win, with no win as 0, as a share of `MAX_FAN`."""
    COMPLETES = 2
    CLAIMS = 3
    PUNGS = 4
    DISCARDS = 5
    """The tile is the seat's next discard."""
    SELF_DRAWS = 6
    """The seat's next draw wins. This and its fan are the same for every tile."""
    SELF_DRAW_FAN = 7
    HOLDS = 8
    """The seat holds any one unseen copy of the tile."""


MAX_FAN = 8
TREND_FEATURES = TILE_FEATURES + len(Prediction) + 5
DRAWS_PER_TURN, CLAIMS_TAKEN = 0.86, 0.6
"""In self-play this share of turns draws a tile, and this share of the helpful claims is made."""
LEAST_IN_WALL = 0.03
"""Any unseen copy is taken to lie in the wall with at least this chance."""


def opponent_features(clues: Clues) -> Array:
    both = np.concatenate([tile_features(clues), seat_features(clues)], axis=2)
    return both.reshape(OPPONENTS * KINDS, -1)


@dataclass(eq=False)
class Outlook:
    """The predictions for one round, by seat, tile and `Prediction`."""

    clues: Clues
    networks: Networks
    predictions: Array
    wall: int
    """This is what is left if every turn draws, which decides the last draws of a hand."""
    drawn: float
    """This many tiles are expected to have been drawn, which is the networks' measure of time."""

    def __post_init__(self) -> None:
        self._later: dict[int, Outlook] = {}

    @classmethod
    def now(cls, clues: Clues, networks: Networks) -> "Outlook":
        predictions = networks["opponents"](opponent_features(clues)).reshape(OPPONENTS, KINDS, -1)
        return cls(clues, networks, predictions, clues.wall, FULL_WALL - clues.wall)

    def after(self, first: int) -> "Outlook":
        """Return the outlook once the seats from `first` on have played, and this seat draws."""
        if first not in self._later:
            later = self.networks["trend"](self.trend_features()).reshape(self.predictions.shape)
            later[:first] = self.predictions[:first]
            # Nothing that is still to be seen changes what the wall is expected to hold.
            later[..., Prediction.HOLDS] = self.predictions[..., Prediction.HOLDS]
            turns = OPPONENTS + 1 - first
            wall, drawn = self.wall - turns, self.drawn + DRAWS_PER_TURN * turns
            self._later[first] = Outlook(self.clues, self.networks, later, wall, drawn)
        return self._later[first]

    def trend_features(self) -> Array:
        """Return the inputs from which the next round's predictions are made."""
        scaled = np.sqrt(self.predictions) * 3
        of_seat = [Prediction.WINS, Prediction.COMPLETES, Prediction.CLAIMS]
        means = np.broadcast_to(
            scaled[..., of_seat].mean(axis=1, keepdims=True), (OPPONENTS, KINDS, 3)
        )
        time = np.full((OPPONENTS, KINDS, 2), (self.drawn / 20, min(self.drawn, 8) / 8), np.float32)
        parts = [tile_features(self.clues), scaled, means, time]
        return np.concatenate(parts, axis=2).reshape(OPPONENTS * KINDS, -1)

    @cached_property
    def forecast(self) -> Forecast:
        unseen, setting = self.clues.unseen, self.clues.setting
        by_kind = self.predictions.transpose(2, 0, 1).astype(np.float64, order="C")
        wins, win_fan, completes, claims, pungs, discards, self_draws, self_fan, holds = by_kind
        in_wall = np.maximum(1 - holds.sum(axis=0), LEAST_IN_WALL)
        arrivals = np.vstack([discards / np.maximum(unseen, 1), in_wall])
        chances = arrivals * unseen
        chances /= chances.sum(axis=1, keepdims=True) + 1e-12
        thrown, drawn = chances[:OPPONENTS].mean(axis=0), chances[OPPONENTS]

        safe = (1 - wins).prod(axis=0)
        third_party_wins = 1 - safe / np.maximum(1 - wins, 1e-9)
        risk_points = MAX_FAN * POINTS_PER_FAN * setting.discarder_share * win_fan.sum(axis=0)
        # Only one seat wins on a tile that several wait for.
        risk_points *= (1 - safe) / np.maximum(wins.sum(axis=0), 1e-12)
        self_draws = self_draws.mean(axis=1)
        self_draw_losses = MAX_FAN * POINTS_PER_FAN / OPPONENTS * self_fan.mean(axis=1)
        feeds = CLAIMS_TAKEN * CLAIM_LOSS_SHARES @ claims
        ready = np.maximum(completes[:, setting.king], 1e-9)
        if_ready = 1 - (1 - np.minimum(completes @ drawn / ready, 1)) ** KONG_TILES
        kong_risk = 1 - float((1 - ready * if_ready).prod())
        summary = [
            3 * self_draws.sum(),
            self_draw_losses.sum(),
            5 * (third_party_wins * chances[:OPPONENTS]).sum(),
            risk_points @ drawn,
            3 * (pungs @ thrown).sum(),
            min(self.drawn, 24) / 16,
            max(0, 20 - self.wall) / 8,
            setting.discarder_share < 1,
            setting.big_hands_need_eyes,
            setting.any_kings_are_hard,
        ]
        return Forecast(
            arrivals,
            third_party_wins,
            self_draws,
            self_draw_losses,
            CLAIMS_TAKEN * pungs @ thrown,
            1 - safe,
            risk_points,
            1 - (1 - np.maximum(completes - wins, 0)).prod(axis=0),
            # The later rounds' predictions already allow for the claims of an average discard.
            feeds - feeds @ thrown,
            np.array(summary, np.float32),
            kong_risk,
            self.wall,
        )
