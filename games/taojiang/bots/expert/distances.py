"""For hands that are one tile short: each pattern's distance, the helpful tiles and the fan.

This only guides the search, so it leaves out a few rare groupings. `scoring` judges real wins.
"""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from games.taojiang.bots.expert.hands import IS_EYE, ONE_HOT, Array, HandBatch, shifted, total
from games.taojiang.bots.expert.suit_table import Distance, Pair, Suits
from games.taojiang.scoring import MAX_KINGS_ON_A_DISCARD, PATTERNS

TARGETS = ("plain", "all_pungs", "full_flush", "seven_pairs", "all_eyes")
RULED_OUT = 20

_BIG = PATTERNS["all_pungs"].fan
_HEAVENS = np.array([0, 0, 0, PATTERNS["heaven"].fan, PATTERNS["double_heaven"].fan, 0], np.int8)


class Distances:
    def __init__(self, hands: HandBatch) -> None:
        self.hands, self.real = hands, hands.real
        self.sets = total(hands.held) // 3
        self.is_king = ONE_HOT[:, [hands.king]] > 0
        pair = Pair.EYES if hands.rules.big_hand_pair == "eyes" else Pair.ANY
        suits, shown = Suits(self.real, 4 - self.sets), hands.melded > 0
        plain, self.widens = suits.plain()
        in_suit = total(shown.reshape(3, 9, -1))
        flushes = zip(suits.flushes(pair), in_suit < total(shown), strict=True)
        distances = [
            plain,
            _unless(_pungs(self.real, self.sets, pair), hands.has_run),
            _nearest([_unless(*flush) for flush in flushes]),
            _unless(_seven_pairs(self.real), self.sets < 4),
            _unless(_eyes(self.real, self.sets), (shown & ~IS_EYE).any(axis=0)),
        ]
        self.by_target = [
            Distance(distance.lacking - hands.kings, distance.helps | self.is_king)
            for distance in distances
        ]
        """This has the distance to each of `TARGETS`, with kings wild."""
        self.lacking, self.helps = _nearest(self.by_target)
        self.waits = self.helps & (self.lacking == 1)

    @cached_property
    def pungs(self) -> Array:
        """Return the tiles that each hand could pung."""
        return (self.real >= 2) & ~self.hands.is_locked

    @cached_property
    def chows(self) -> list[Array]:
        """Return the tiles that each hand could chow as the low, middle and high of a run."""
        has = (self.real > 0) & ~self.hands.is_locked
        down2, down1, up1, up2 = (shifted(has, by) for by in (-2, -1, 1, 2))
        return [others & ~self.is_king for others in (up1 & up2, down1 & up1, down2 & down1)]

    def fan_on_draw(self, *, after_kong: bool = False) -> Array:
        """Return the fan for drawing each tile, which is 0 if the tile does not win."""
        hands = self.hands
        has_earth = hands.held[hands.earth] + ONE_HOT[:, [hands.earth]] >= 3
        heaven = np.where(self.is_king, _HEAVENS[hands.kings + 1], _HEAVENS[hands.kings])
        patterns = np.maximum(self._big + _BIG * after_kong, 1)
        fan = (patterns + heaven + has_earth * np.int8(PATTERNS["earth_set"].fan)) << self._is_hard
        shapeless = has_earth * np.int8(0 if after_kong else PATTERNS["earth"].fan)
        scored: Array = np.maximum(fan * self.waits, shapeless)
        return scored

    def fan_on_discard(self) -> Array:
        is_allowed = ((self._big > 0) | self._is_hard) & self.waits & ~self.is_king
        is_allowed &= self.hands.kings <= MAX_KINGS_ON_A_DISCARD
        scored: Array = (np.maximum(self._big, 1) << self._is_hard) * is_allowed
        return scored

    @cached_property
    def _big(self) -> Array:
        _, pungs, flush, pairs, eyes = (
            target.helps & (target.lacking == 1) for target in self.by_target
        )
        patterns: Array = (pungs | pairs).astype(np.int8) + flush + eyes + self.hands.has_declared
        return patterns * _BIG

    @cached_property
    def _is_hard(self) -> Array:
        is_hard: Array = (self.hands.kings == 0) & ~self.is_king
        if self.hands.rules.hard_kings == "any":
            as_faces, _ = Suits(self.hands.held, 4 - self.sets).plain()
            is_hard |= as_faces.helps & (as_faces.lacking == 1)
        return is_hard


def _nearest(distances: Sequence[Distance]) -> Distance:
    lacking = np.min([distance.lacking for distance in distances], axis=0)
    return Distance(lacking, np.any([n.helps & (n.lacking == lacking) for n in distances], axis=0))


def _unless(distance: Distance, is_ruled_out: Array) -> Distance:
    return Distance(np.where(is_ruled_out, np.int8(RULED_OUT), distance.lacking), distance.helps)


def _pungs(real: Array, sets: Array, pair: Pair) -> Distance:
    """Return the distance to all pungs.

    The pair comes from a kind that is held 0-3 times, and the most numerous other kinds make the
    sets.
    """
    may_pair, copies = IS_EYE | (pair is Pair.ANY), np.arange(4, dtype=np.int8)[:, None, None]
    is_held = np.minimum(real, 3) == copies
    choices = total(is_held & may_pair)
    depths = copies[1:, 0]
    deep = total(real >= depths[:, None]) - (copies >= depths)
    used = (np.minimum(copies[:, 0], 2) + total(np.minimum(deep, sets))) * (choices > 0)
    is_best = (used == used.max(axis=0)) & (choices > 0)
    grows = is_best[:, None] & (deep < sets)
    is_spare = (copies + 1 != depths) | (choices[:, None] > 1)
    if_pairable = (grows & is_spare).any(axis=0) | is_best[:3] & (depths < 3)
    helps = if_pairable[:, None] & may_pair | grows.any(axis=0)[:, None] & ~may_pair
    return Distance(3 * sets + 2 - used.max(axis=0), (is_held[:3] & helps).any(axis=0))


def _seven_pairs(real: Array) -> Distance:
    is_odd = real & 1 > 0
    wanted, singles = 7 - total(real >> 1), total(is_odd)
    return Distance(2 * wanted - np.minimum(singles, wanted), is_odd | (singles < wanted))


def _eyes(real: Array, sets: Array) -> Distance:
    return Distance(3 * sets + 2 - total(real * IS_EYE), np.broadcast_to(IS_EYE, real.shape))
