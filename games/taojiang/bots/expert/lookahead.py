"""One round of turns, played out exactly: every discard that may come, then every draw."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from games.learning.network import Network
from games.mahjong.seating import OPPONENTS
from games.taojiang.bots.expert.hands import KINDS, ONE, Array, Hands, shifted
from games.taojiang.bots.expert.needs import Needs
from games.taojiang.bots.expert.table import Table
from games.taojiang.bots.expert.worth import POINTS_A_FAN, USUAL_LOSS, Prospects, at_a_glance, merit
from games.taojiang.wall import KONG_TILES, LEFT_UNDRAWN

FULL_ROUND = tuple(range(OPPONENTS))
"""Rows of the `Table`: the seats that play before this one draws."""
ROBBERS_FAN = 1.4

_MELDS = [3 * ONE, *(sum(shifted(ONE, own - at) for at in range(3)) for own in range(3))]
"""For each claimed tile, its pung, and its runs in the order of `Needs.chows`."""


@dataclass(frozen=True)
class Kongs:
    hit: Array
    """The chance of winning on one of the three tiles."""
    risk: Array
    """The chance that the kong gives another seat the win."""
    prospects: Prospects

    def robbed(self, chance: Array) -> "Kongs":
        prospects = self.prospects * (1 - chance)
        prospects[1] -= chance * (ROBBERS_FAN * POINTS_A_FAN - USUAL_LOSS)
        return Kongs(self.hit, chance + (1 - chance) * self.risk, prospects)


@dataclass(frozen=True)
class Lookahead:
    table: Table
    network: Network

    def prospects(self, hands: Hands, to_come: Sequence[int] = FULL_ROUND) -> Prospects:
        """Worked backwards from the seat's next draw, taking the best answer to each tile."""
        needs, table = Needs(hands), self.table
        draw, pung, *chows = self._after_taking(needs, len(to_come) + 1)
        own_kong, claimed_kong = self._after_kongs(needs)
        draw = _win_or(needs.fan_on_draw() * POINTS_A_FAN, _best(draw, own_kong))
        ahead = _mean(draw, table.draws, hands) * (hands.wall - len(to_come) > LEFT_UNDRAWN)
        points = needs.fan_on_discard() * POINTS_A_FAN * discarders_part(hands)
        for place in reversed(to_come):
            claims = [pung, claimed_kong, *(chows if place == FULL_ROUND[-1] else ())]
            answers = _win_or(points, _best(np.broadcast_to(ahead[:, None], pung.shape), *claims))
            ahead = _mean(answers, table.throws[place], hands) * (1 - table.ends[place])
            ahead *= hands.wall - to_come.index(place) > LEFT_UNDRAWN
        return ahead

    def kongs(self, hands: Hands) -> Kongs:
        """For the hands that some kongs leave."""
        table, fan = self.table, Needs(hands).fan_on_draw(after_kong=True)
        shares = table.draws[:, None] * hands.unseen * (fan > 0)
        share = np.minimum(shares.sum(axis=0), 1)
        points = POINTS_A_FAN * (shares * fan).sum(axis=0) / np.maximum(share, 1e-9)
        hit = 1 - (1 - share) ** KONG_TILES
        if_ready = np.minimum(table.self_draws / np.maximum(table.ready, 1e-9), 1)
        lost = (1 - hit) * (1 - np.prod(1 - table.ready * (1 - (1 - if_ready) ** KONG_TILES)))
        prospects = (1 - hit - lost) * at_a_glance(hands, table, self.network, is_later=True)
        prospects += [hit, hit * points - lost * (POINTS_A_FAN * fan.max(axis=0) - USUAL_LOSS)]
        return Kongs(hit, lost, prospects * fan.any(axis=0))

    def _after_taking(self, needs: Needs, draws: int) -> list[Prospects]:
        """By tile and hand, with the best discard after it: a draw, a pung, and each chow."""
        hands = needs.hands
        ways = np.array([np.ones_like(needs.pungs), needs.pungs, *needs.chows])
        way, tile, hand = np.nonzero(ways & (hands.unseen > 0))
        taken = hands[hand].taking(tile, draws)
        taken = taken.melding(np.array([0 * ONE, *_MELDS])[way, :, tile].T)
        may_go = np.where(taken.is_locked, ONE[:, tile], taken.held)
        discard, origin = np.nonzero(may_go)
        left = np.zeros((2, KINDS, len(taken)), np.float32)
        left[:, discard, origin] = at_a_glance(
            taken[origin].discarding(discard), self.table, self.network, is_later=True
        )
        found = np.zeros((len(ways), 2, KINDS, len(hands)), np.float32)
        found[way, :, tile, hand] = left[:, merit(left).argmax(axis=0), np.arange(len(taken))].T
        return list(found)

    def _after_kongs(self, needs: Needs) -> tuple[Prospects, Prospects]:
        """By tile and hand: for a fourth copy that is drawn, and for one that is discarded."""
        hands, is_concealed = needs.hands, needs.real == 3
        own, claimed = np.zeros((2, 2, KINDS, len(hands)), np.float32)
        may_kong = (is_concealed | (hands.melded == 3)) & (hands.unseen > 0) & (needs.lacking == 1)
        tile, hand = np.nonzero(may_kong)
        if len(tile):
            kongs = self.kongs(hands[hand].taking(tile, KONG_TILES).konging(tile))
            in_the_open = kongs.robbed(anyone(self.table.completes)[tile]).prospects
            own[:, tile, hand] = np.where(is_concealed[tile, hand], kongs.prospects, in_the_open)
            claimed[:, tile, hand] = in_the_open * is_concealed[tile, hand]
        return own, claimed


def anyone(chances: Array) -> Array:
    """From a row for each seat."""
    some: Array = 1 - np.prod(1 - chances, axis=0)
    return some


def discarders_part(hands: Hands) -> float:
    """How much of a win's points is paid when it comes on a discard."""
    return 1 / 3 if hands.rules.discard_pays == "share" else 1


def _best(first: Prospects, *others: Prospects) -> Prospects:
    for other in others:
        first = np.where(merit(other) > merit(first), other, first)
    return first


def _win_or(points: Array, otherwise: Prospects) -> Prospects:
    return np.where(points > 0, [np.ones_like(points), points], otherwise)


def _mean(by_tile: Prospects, for_each_copy: Array, hands: Hands) -> Prospects:
    mean: Prospects = (by_tile * (for_each_copy[:, None] * hands.unseen)).sum(axis=1)
    return mean
