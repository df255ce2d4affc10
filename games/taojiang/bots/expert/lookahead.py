"""An exact search of one round of turns: every discard that may come, and then every draw."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from games.learning.network import Network
from games.mahjong.seating import OPPONENTS
from games.taojiang.bots.expert.distances import Distances
from games.taojiang.bots.expert.hand_value import (
    MEAN_LOSS,
    POINTS_PER_FAN,
    Expectation,
    estimate,
    utility,
)
from games.taojiang.bots.expert.hands import KINDS, ONE_HOT, Array, HandBatch, shifted
from games.taojiang.bots.expert.opponents import OpponentModel
from games.taojiang.wall import DEAD_WALL_TILES, KONG_TILES

FULL_ROUND = tuple(range(OPPONENTS))
"""These rows of the `OpponentModel` are the seats that play before this seat draws."""
ROBBERS_FAN = 1.4

_MELDS = [3 * ONE_HOT, *(sum(shifted(ONE_HOT, own - at) for at in range(3)) for own in range(3))]
"""This holds each claimed tile's pung, and then its runs in the order of `Distances.chows`."""


@dataclass(frozen=True)
class KongOutcomes:
    hit: Array
    """This is the chance of winning on one of the three tiles."""
    risk: Array
    """This is the chance that the kong gives another seat the win."""
    expectation: Expectation

    def robbed(self, chance: Array) -> "KongOutcomes":
        expectation = self.expectation * (1 - chance)
        expectation[1] -= chance * (ROBBERS_FAN * POINTS_PER_FAN - MEAN_LOSS)
        return KongOutcomes(self.hit, chance + (1 - chance) * self.risk, expectation)


@dataclass(frozen=True)
class Lookahead:
    opponents: OpponentModel
    network: Network

    def expectation(self, hands: HandBatch, to_come: Sequence[int] = FULL_ROUND) -> Expectation:
        """Work backwards from the seat's next draw, taking the best answer to each tile."""
        distances, opponents = Distances(hands), self.opponents
        draw, pung, *chows = self._after_taking(distances, len(to_come) + 1)
        own_kong, claimed_kong = self._after_kongs(distances)
        draw = _win_or(distances.fan_on_draw() * POINTS_PER_FAN, _best(draw, own_kong))
        ahead = _mean(draw, opponents.draws, hands) * (hands.wall - len(to_come) > DEAD_WALL_TILES)
        points = distances.fan_on_discard() * POINTS_PER_FAN * discarder_share(hands)
        for place in reversed(to_come):
            claims = [pung, claimed_kong, *(chows if place == FULL_ROUND[-1] else ())]
            answers = _win_or(points, _best(np.broadcast_to(ahead[:, None], pung.shape), *claims))
            ahead = _mean(answers, opponents.discards[place], hands) * (1 - opponents.ends[place])
            ahead *= hands.wall - to_come.index(place) > DEAD_WALL_TILES
        return ahead

    def kongs(self, hands: HandBatch) -> KongOutcomes:
        """Return the outcomes of some kongs, given the hands that they leave."""
        opponents, fan = self.opponents, Distances(hands).fan_on_draw(after_kong=True)
        shares = opponents.draws[:, None] * hands.unseen * (fan > 0)
        share = np.minimum(shares.sum(axis=0), 1)
        points = POINTS_PER_FAN * (shares * fan).sum(axis=0) / np.maximum(share, 1e-9)
        hit = 1 - (1 - share) ** KONG_TILES
        if_ready = np.minimum(opponents.self_draws / np.maximum(opponents.ready, 1e-9), 1)
        lost = (1 - hit) * (1 - np.prod(1 - opponents.ready * (1 - (1 - if_ready) ** KONG_TILES)))
        expectation = (1 - hit - lost) * estimate(hands, opponents, self.network, is_later=True)
        expectation += [hit, hit * points - lost * (POINTS_PER_FAN * fan.max(axis=0) - MEAN_LOSS)]
        return KongOutcomes(hit, lost, expectation * fan.any(axis=0))

    def _after_taking(self, distances: Distances, draws: int) -> list[Expectation]:
        """Return the values, by tile and hand, of a draw, a pung and each chow.

        Each is followed by its best discard.
        """
        hands = distances.hands
        actions = np.array([np.ones_like(distances.pungs), distances.pungs, *distances.chows])
        action, tile, hand = np.nonzero(actions & (hands.unseen > 0))
        taken = hands[hand].taking(tile, draws)
        taken = taken.melding(np.array([0 * ONE_HOT, *_MELDS])[action, :, tile].T)
        may_go = np.where(taken.is_locked, ONE_HOT[:, tile], taken.held)
        discard, origin = np.nonzero(may_go)
        left = np.zeros((2, KINDS, len(taken)), np.float32)
        left[:, discard, origin] = estimate(
            taken[origin].discarding(discard), self.opponents, self.network, is_later=True
        )
        found = np.zeros((len(actions), 2, KINDS, len(hands)), np.float32)
        best_discard = utility(left).argmax(axis=0)
        found[action, :, tile, hand] = left[:, best_discard, np.arange(len(taken))].T
        return list(found)

    def _after_kongs(self, distances: Distances) -> tuple[Expectation, Expectation]:
        """Return the values, by tile and hand, of a kong on a draw and on a discard."""
        hands, is_concealed = distances.hands, distances.real == 3
        own, claimed = np.zeros((2, 2, KINDS, len(hands)), np.float32)
        may_kong = (
            (is_concealed | (hands.melded == 3)) & (hands.unseen > 0) & (distances.lacking == 1)
        )
        tile, hand = np.nonzero(may_kong)
        if len(tile):
            kongs = self.kongs(hands[hand].taking(tile, KONG_TILES).konging(tile))
            in_the_open = kongs.robbed(chance_of_any(self.opponents.completes)[tile]).expectation
            own[:, tile, hand] = np.where(is_concealed[tile, hand], kongs.expectation, in_the_open)
            claimed[:, tile, hand] = in_the_open * is_concealed[tile, hand]
        return own, claimed


def chance_of_any(chances: Array) -> Array:
    """Return the chance that any seat does something, given a row of chances for each seat."""
    some: Array = 1 - np.prod(1 - chances, axis=0)
    return some


def discarder_share(hands: HandBatch) -> float:
    """Return the share of a win's points that is paid when it comes on a discard."""
    return 1 / 3 if hands.rules.discard_pays == "share" else 1


def _best(first: Expectation, *others: Expectation) -> Expectation:
    for other in others:
        first = np.where(utility(other) > utility(first), other, first)
    return first


def _win_or(points: Array, otherwise: Expectation) -> Expectation:
    return np.where(points > 0, [np.ones_like(points), points], otherwise)


def _mean(by_tile: Expectation, for_each_copy: Array, hands: HandBatch) -> Expectation:
    mean: Expectation = (by_tile * (for_each_copy[:, None] * hands.unseen)).sum(axis=1)
    return mean
