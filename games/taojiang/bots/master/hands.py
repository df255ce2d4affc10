"""One seat's hand in compiled code, and the moves that change it."""

from typing import Any, NamedTuple

from numpy.typing import NDArray

from games.search.jit import subroutine
from games.taojiang.bots.master.bitboards import Counts, added, removed, without_three

Array = NDArray[Any]

FREE, LOCKED, DECLARED = range(3)
"""A hand that has declared ready is locked too."""
HAND_FIELDS = 9


class Melds(NamedTuple):
    sets_left: int
    """The concealed tiles must make this many sets."""
    runs: int
    pungs: int
    """This includes the kongs."""


class Hand(NamedTuple):
    real: Counts
    """These are the concealed tiles, without the kings."""
    kings: int
    melds: Melds
    lock: int


class Setting(NamedTuple):
    king: int
    earth: int
    big_hands_need_eyes: bool
    any_kings_are_hard: bool
    discarder_share: float
    """A win on a discard collects this share of a self-draw's points."""


@subroutine
def with_tile(hand: Hand, tile: int, setting: Setting) -> Hand:
    if tile == setting.king:
        return Hand(hand.real, hand.kings + 1, hand.melds, hand.lock)
    return Hand(added(hand.real, 1 << tile), hand.kings, hand.melds, hand.lock)


@subroutine
def without_tile(hand: Hand, tile: int, setting: Setting) -> Hand:
    if tile == setting.king:
        return Hand(hand.real, hand.kings - 1, hand.melds, hand.lock)
    return Hand(removed(hand.real, 1 << tile), hand.kings, hand.melds, hand.lock)


@subroutine
def after_chow(hand: Hand, run: int) -> Hand:
    """Meld a run from a hand that already holds the claimed tile."""
    melds = Melds(hand.melds.sets_left - 1, hand.melds.runs | run, hand.melds.pungs)
    return Hand(removed(hand.real, run), hand.kings, melds, hand.lock)


@subroutine
def after_pung(hand: Hand, tile: int) -> Hand:
    """Meld a pung from a hand that already holds the claimed tile."""
    melds = Melds(hand.melds.sets_left - 1, hand.melds.runs, hand.melds.pungs | 1 << tile)
    return Hand(without_three(hand.real, 1 << tile), hand.kings, melds, hand.lock)


@subroutine
def after_kong(hand: Hand, tile: int) -> Hand:
    """Meld four alike, or the fourth tile of a pung, and lock the hand."""
    punged = hand if hand.melds.pungs >> tile & 1 else after_pung(hand, tile)
    return Hand(removed(punged.real, 1 << tile), hand.kings, punged.melds, max(hand.lock, LOCKED))


@subroutine
def store_hand(hand: Hand, row: Array) -> None:
    row[0], row[1], row[2], row[3] = hand.real
    row[4], row[5], row[6] = hand.melds
    row[7], row[8] = hand.kings, hand.lock


def stored_hand(row: Array) -> Hand:
    *counts, sets_left, runs, pungs, kings, lock = row.tolist()
    return Hand(Counts(*counts), kings, Melds(sets_left, runs, pungs), lock)
