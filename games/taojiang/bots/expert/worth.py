"""What a hand is worth at a glance, as a network has learnt it."""

import numpy as np

from games.learning.network import Floats, Network
from games.taojiang.bots.expert.hands import IS_EYE, KINDS, ONE, Array, Hands, shifted, total
from games.taojiang.bots.expert.needs import Needs
from games.taojiang.bots.expert.table import FULL_WALL, Table

Prospects = Array
"""Two rows: the chance of winning, and the points that wins bring on average over all endings."""

POINTS_A_FAN = 14 / 3
"""Three shares, and the bird doubles five in nine."""
USUAL_LOSS = 2.2
"""What a seat pays, on average, when another wins without its help."""
FOR_A_WIN = USUAL_LOSS + 8
"""Besides its points, a win spares that loss, brings the deal, and is prized for itself."""
SCALE = np.array([[1], [48]], np.float32)
"""From the network's outputs to `Prospects`."""

TRAITS = 67

_FROM_MIDDLE = (abs(np.arange(KINDS) % 9 - 4) == np.arange(5)[:, None]).astype(np.float32)


def merit(prospects: Prospects) -> Array:
    """In points, and 0 for a hand that neither wins nor gives a win away."""
    weighed: Array = FOR_A_WIN * prospects[0] + prospects[1]
    return weighed


def at_a_glance(hands: Hands, table: Table, network: Network, *, is_later: bool) -> Prospects:
    """For hands that have just discarded, now or a round from now."""
    return network(traits(hands, table, is_later=is_later)).T * SCALE


def traits(hands: Hands, table: Table, *, is_later: bool) -> Floats:
    """The network's inputs: a row for each hand."""
    needs, real, rules = Needs(hands), hands.real, hands.rules
    draws, throws = 3 * table.draws, 2 * table.throws.sum(axis=0)

    def drawn(tiles: Array) -> Array:
        return _share(draws, tiles * hands.unseen)

    def thrown(tiles: Array) -> Array:
        return _share(throws, tiles * hands.unseen)

    on_draw, on_discard = needs.fan_on_draw(), needs.fan_on_discard()
    rows = [
        *(needs.lacking == lacking for lacking in range(1, 6)),
        *(hands.kings == kings for kings in range(4)),
        *(drawn(tiles) for tiles in (needs.helps, on_draw > 0, on_draw >> 1, needs.widens)),
        *(thrown(tiles) for tiles in (on_discard > 0, on_discard >> 1)),
        drawn(needs.is_king) * 4,
    ]
    for aim in needs.aims:
        nearness = np.exp2(1 - aim.lacking.astype(np.float32))
        rows += [nearness, nearness * drawn(aim.helps), aim.lacking == needs.lacking]
    plain, pungs, flush, _, eyes = needs.aims
    low, middle, high = needs.chows
    chows, has = low | middle | high, real > 0
    beside, beyond = (shifted(has, by) | shifted(has, -by) for by in (1, 2))
    alone = (real == 1) & ~beside & ~beyond
    by_suit = (table.draws[:, None] * (plain.helps * hands.unseen)).reshape(3, 9, -1).sum(axis=1)
    has_earth = hands.held[hands.earth]
    rows += [
        thrown(needs.pungs & plain.helps) * 2,
        thrown(needs.pungs & pungs.helps) * 2,
        thrown(needs.pungs & eyes.helps) * 2,
        thrown((needs.pungs | chows) & flush.helps),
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
        drawn(ONE[:, [hands.earth]]) * (has_earth == 1) * 4,
        drawn(ONE[:, [hands.earth]]) * (has_earth == 2) * 8,
        total((real >= 2) & IS_EYE) / 2,
        total((real == 1) & IS_EYE) / 3,
        total(real >= 2) / 4,
        total(real >= 3) / 2,
        *(_FROM_MIDDLE @ alone),
        *(_FROM_MIDDLE[3:] @ real / 4),
        needs.sets / 4,
        hands.wall / FULL_WALL,
        hands.wall < 16,
        hands.is_locked,
        hands.has_declared,
    ]
    shared = [
        table.pace(is_later=is_later) * 2,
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
