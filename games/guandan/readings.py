"""Readings: the kind, size and rank that a play counts as, and which reading beats which."""

from enum import StrEnum
from typing import NamedTuple

from games.cards.deck import BIG_JOKER, Card, Rank
from games.core.moves import AS
from games.guandan.ranks import RANK_INDEX, power


class Kind(StrEnum):
    SINGLE = "single"
    PAIR = "pair"
    TRIPLE = "triple"
    FULL_HOUSE = "full_house"
    STRAIGHT = "straight"
    PAIR_RUN = "pair_run"
    PLATE = "plate"
    BOMB = "bomb"
    STRAIGHT_FLUSH = "straight_flush"
    JOKER_BOMB = "joker_bomb"


BOMBS = frozenset({Kind.BOMB, Kind.STRAIGHT_FLUSH, Kind.JOKER_BOMB})
MIN_BOMB_SIZE = 4
WIDTH = {Kind.STRAIGHT: 1, Kind.STRAIGHT_FLUSH: 1, Kind.PAIR_RUN: 2, Kind.PLATE: 3}
"""This maps each kind of sequence to the number of cards that it takes of each rank."""
_SETS = {1: Kind.SINGLE, 2: Kind.PAIR, 3: Kind.TRIPLE}


class Reading(NamedTuple):
    kind: Kind
    size: int
    rank: Rank
    """This is the rank of a set, of a full house's triple, or of a sequence's top card."""

    def __str__(self) -> str:
        return f"{self.kind}:{self.size}:{self.rank}"

    @property
    def is_bomb(self) -> bool:
        return self.kind in BOMBS

    @property
    def step(self) -> float:
        """Return the bomb's tier, where a higher tier wins. Any other play is at 0."""
        if self.kind is Kind.BOMB:
            return self.size
        return 5.5 if self.kind is Kind.STRAIGHT_FLUSH else 11 * (self.kind is Kind.JOKER_BOMB)

    def height(self, level: Rank) -> int:
        return RANK_INDEX[self.rank] if self.kind in WIDTH else power(level)[self.rank]

    def strength(self, level: Rank) -> tuple[float, int]:
        return self.step, self.height(level)

    def matches(self, other: "Reading") -> bool:
        return self.kind is other.kind and self.size == other.size

    def beats(self, other: "Reading", level: Rank) -> bool:
        may_follow = self.is_bomb or self.matches(other)
        return may_follow and self.strength(level) > other.strength(level)


JOKER_BOMB = Reading(Kind.JOKER_BOMB, 4, BIG_JOKER)


def set_of(size: int, rank: Rank) -> Reading:
    """Return the reading of that many cards of one rank."""
    return Reading(_SETS.get(size, Kind.BOMB), size, rank)


class Play(NamedTuple):
    reading: Reading
    cards: tuple[Card, ...]
    """The cards are in table order, with each wild in the place of the card that it stands for."""

    @property
    def action(self) -> str:
        return f"play {' '.join(self.cards)}{AS}{self.reading}"
