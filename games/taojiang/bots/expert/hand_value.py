"""The value of a hand, as the `hand` network estimates it without a search."""

import numpy as np

from games.learning.network import Floats, Network
from games.taojiang.bots.expert.distances import Distances
from games.taojiang.bots.expert.hands import (
    IS_EYE,
    KINDS,
    ONE_HOT,
    Array,
    HandBatch,
    shifted,
    total,
)
from games.taojiang.bots.expert.opponents import FULL_WALL, OpponentModel

Expectation = Array
"""The two rows are the chance of winning, and the points won on average over all endings."""

POINTS_PER_FAN = 14 / 3
"""A win collects three shares, and the bird doubles five shares in nine."""
MEAN_LOSS = 2.2
"""A seat pays this on average when another seat wins without its help."""
WIN_BONUS = MEAN_LOSS + 8
"""Besides its points, a win avoids the usual loss, brings the deal and has a value in itself."""
OUTPUT_SCALE = np.array([[1], [48]], np.float32)
"""These factors turn the network's outputs into an `Expectation`."""

HAND_FEATURES = 67

_FROM_MIDDLE = (abs(np.arange(KINDS) % 9 - 4) == np.arange(5)[:, None]).astype(np.float32)


def utility(expectation: Expectation) -> Array:
    """Return the value in points, which is 0 for a hand that neither wins nor gives a win away."""
    points: Array = WIN_BONUS * expectation[0] + expectation[1]
    return points


def estimate(
    hands: HandBatch, opponents: OpponentModel, network: Network, *, is_later: bool
) -> Expectation:
    """Return the network's estimate for hands that have just discarded, now or a round later."""
    return network(hand_features(hands, opponents, is_later=is_later)).T * OUTPUT_SCALE


def hand_features(hands: HandBatch, opponents: OpponentModel, *, is_later: bool) -> Floats:
    """Return the network's inputs, with a row for each hand."""
    distances, real, rules = Distances(hands), hands.real, hands.rules
    draws, discards = 3 * opponents.draws, 2 * opponents.discards.sum(axis=0)

    def drawn(tiles: Array) -> Array:
        return _share(draws, tiles * hands.unseen)

    def thrown(tiles: Array) -> Array:
        return _share(discards, tiles * hands.unseen)

    on_draw, on_discard = distances.fan_on_draw(), distances.fan_on_discard()
    rows = [
        *(distances.lacking == lacking for lacking in range(1, 6)),
        *(hands.kings == kings for kings in range(4)),
        *(drawn(tiles) for tiles in (distances.helps, on_draw > 0, on_draw >> 1, distances.widens)),
        *(thrown(tiles) for tiles in (on_discard > 0, on_discard >> 1)),
        drawn(distances.is_king) * 4,
    ]
    for target in distances.by_target:
        nearness = np.exp2(1 - target.lacking.astype(np.float32))
        rows += [nearness, nearness * drawn(target.helps), target.lacking == distances.lacking]
    plain, pungs, flush, _, eyes = distances.by_target
    low, middle, high = distances.chows
    chows, has = low | middle | high, real > 0
    beside, beyond = (shifted(has, by) | shifted(has, -by) for by in (1, 2))
    alone = (real == 1) & ~beside & ~beyond
    by_suit = (
        (opponents.draws[:, None] * (plain.helps * hands.unseen)).reshape(3, 9, -1).sum(axis=1)
    )
    has_earth = hands.held[hands.earth]
    rows += [
        thrown(distances.pungs & plain.helps) * 2,
        thrown(distances.pungs & pungs.helps) * 2,
        thrown(distances.pungs & eyes.helps) * 2,
        thrown((distances.pungs | chows) & flush.helps),
        thrown(chows & plain.helps),
        thrown(chows),
        drawn(chows & plain.helps),
        drawn(IS_EYE & plain.helps),
        drawn(has & plain.helps),
        drawn(beside & ~has),
        by_suit.max(axis=0) * 6,
        by_suit.min(axis=0) * 6,
        thrown(real == 3) * 6,
        drawn((real == 3) | (hands.melded == 3)) * 6,
        drawn(ONE_HOT[:, [hands.earth]]) * (has_earth == 1) * 4,
        drawn(ONE_HOT[:, [hands.earth]]) * (has_earth == 2) * 8,
        total((real >= 2) & IS_EYE) / 2,
        total((real == 1) & IS_EYE) / 3,
        total(real >= 2) / 4,
        total(real >= 3) / 2,
        *(_FROM_MIDDLE @ alone),
        *(_FROM_MIDDLE[3:] @ real / 4),
        distances.sets / 4,
        hands.wall / FULL_WALL,
        hands.wall < 16,
        hands.is_locked,
        hands.has_declared,
    ]
    shared = [
        opponents.end_rate(is_later=is_later) * 2,
        rules.discard_pays == "share",
        rules.big_hand_pair == "eyes",
        rules.hard_kings == "any",
    ]
    found = np.empty((len(rows) + len(shared), len(hands)), np.float32)
    for index, row in enumerate([*rows, *shared]):
        found[index] = row
    return found.T


def _share(for_each_copy: Array, copies: Array) -> Array:
    share: Array = for_each_copy @ copies.astype(np.float32)
    return share
