"""What one seat has seen of the others, and the inputs that the networks read from it."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from games.taojiang.bots.master.bitboards import KINDS, NUMBERS
from games.taojiang.bots.master.hands import DECLARED, FREE, Array, Setting

FULL_WALL = 55
TILE_FEATURES, SEAT_FEATURES = 20, 50
"""The first inputs describe a tile and its row's seat at any time, and the rest a seat's play."""

_NUMBER, _SUIT = np.arange(KINDS) % NUMBERS, np.arange(KINDS) // NUMBERS
_FROM_MIDDLE = abs(_NUMBER - 4)
_SAME_SUIT = _SUIT[:, None] == _SUIT
_APART = np.where(_SAME_SUIT, abs(_NUMBER[:, None] - _NUMBER), -1)
_IS_OUTSIDE = _FROM_MIDDLE[:, None] < _FROM_MIDDLE
_NEAR = np.array(
    [
        _APART == 0,
        *((by == _APART) & side for by in (1, 2) for side in (_IS_OUTSIDE, ~_IS_OUTSIDE)),
        _APART == 3,
        _SAME_SUIT / 2,
    ],
    np.float32,
)
"""Each matrix spreads a tile to the tiles that lie near it in one way."""
_IS_FROM_MIDDLE = np.arange(5)[:, None] == _FROM_MIDDLE


class Opponent(NamedTuple):
    discards: Sequence[int]
    melds: Sequence[Sequence[int]]
    """A kong that lies face down has no tiles."""
    lock: int


class Clues(NamedTuple):
    opponents: Sequence[Opponent]
    """These are in the order of play."""
    unseen: Array
    wall: int
    setting: Setting


def tile_features(clues: Clues) -> Array:
    """Return the inputs that a search takes as lasting, by seat, tile and feature."""
    setting, unseen = clues.setting, clues.unseen
    found = np.zeros((len(clues.opponents), TILE_FEATURES, KINDS), np.float32)
    found[:, :5] = _IS_FROM_MIDDLE
    found[:, 5:9] = np.arange(4)[:, None] == unseen
    found[:, 9, setting.king] = found[:, 10, setting.earth] = 1
    found[:, 11] = _APART[setting.king] == 1
    found[:, 12] = _APART[setting.earth] == 1
    found[:, 13:] = np.array(
        [
            (
                *(
                    unseen[setting.king] / 4,
                    setting.big_hands_need_eyes,
                    setting.any_kings_are_hard,
                ),
                *(seat.lock != FREE, seat.lock == DECLARED, place == 0, place == 2),
            )
            for place, seat in enumerate(clues.opponents)
        ]
    )[:, :, None]
    return found.transpose(0, 2, 1)


def seat_features(clues: Clues) -> Array:
    """Return the inputs that relate each seat's discards and melds to each tile."""
    seats = len(clues.opponents)
    shown = np.zeros((seats, 4, KINDS), np.float32)
    for place, seat in enumerate(clues.opponents):
        for age, tile in enumerate(reversed(seat.discards)):
            shown[place, min(age, 2), tile] += 1
        for tile in _melded(seat):
            shown[place, 3, tile] += 1 / 3
    near = (shown[:, None] @ _NEAR).reshape(seats, -1, KINDS)
    melds_in_suit, unseen = 2 * near[:, -1], clues.unseen / 4
    is_flush = melds_in_suit > shown[:, 3].sum(axis=1, keepdims=True) - 0.1
    overall = np.array([_overall(clues, seat) for seat in clues.opponents], np.float32)
    found = np.empty((seats, SEAT_FEATURES, KINDS), np.float32)
    found[:, :28] = near
    found[:, 28] = melds_in_suit * is_flush / 2
    found[:, 29] = shown[:, 0].sum(axis=0)
    found[:, 30:32] = unseen @ (_NEAR[1:5:2] + _NEAR[2:5:2])
    found[:, 32] = _two_sided_waits(unseen)
    found[:, 33:] = overall[:, :, None]
    return found.transpose(0, 2, 1)


def _melded(seat: Opponent) -> list[int]:
    return [tile for meld in seat.melds for tile in meld]


def _two_sided_waits(unseen: Array) -> Array:
    """Return how easily unseen tiles make two neighbours that wait for each tile."""
    suits, ways = unseen.reshape(-1, NUMBERS), np.zeros((KINDS // NUMBERS, NUMBERS))
    neighbours = suits[:, 1:-2] * suits[:, 2:-1]
    ways[:, :-3] += neighbours
    ways[:, 3:] += neighbours
    return ways.ravel()


def _overall(clues: Clues, seat: Opponent) -> list[float]:
    """Return the inputs that show how far a seat's hand has come, and what it aims for."""
    thrown, melds, melded = seat.discards, len(seat.melds), _melded(seat)
    are_pungs = all(len(set(meld)) <= 1 for meld in seat.melds)
    return [
        *(melds > count for count in range(4)),
        *(len(thrown) > count for count in range(3)),
        len(thrown) / 8,
        sum(tile % 3 == 1 for tile in thrown) / 2,
        sum(2 <= tile % NUMBERS <= 6 for tile in thrown) / 3,
        sum(abs(tile % NUMBERS - 4) for tile in thrown[-2:]) / 8,
        clues.setting.king in thrown,
        len({tile // NUMBERS for tile in thrown}) / 3,
        are_pungs * melds / 2,
        all(tile % 3 == 1 for tile in melded) * melds / 2,
        (len({tile // NUMBERS for tile in melded}) == 1) * melds / 2,
        (FULL_WALL - clues.wall) / 20,
    ]
