"""How cards rank at a level: in power order for sets, and by printed place in a sequence."""

from collections.abc import Iterable, Mapping
from functools import cache

from games.cards.deck import JOKERS, RANK, RANKS, SUIT, SUITS, Card, Rank

RANK_INDEX = {rank: index for index, rank in enumerate(RANKS)}


def wild(level: Rank) -> Card:
    return f"{level}H"


@cache
def power(level: Rank) -> Mapping[Rank, int]:
    """Return each rank's power, from 0 for the weakest to 14 for the big joker, in that order."""
    order = (*(rank for rank in RANKS if rank != level), level, *JOKERS)
    return {rank: number for number, rank in enumerate(order)}


@cache
def windows(length: int, ace_low: bool) -> tuple[tuple[Rank, ...], ...]:
    """Return every sequence of that many ranks, the lowest first."""
    line = ("A", *RANKS) if ace_low else RANKS
    return tuple(line[start : start + length] for start in range(len(line) - length + 1))


@cache
def marked(level: Rank) -> Mapping[Card, str]:
    return {level + suit: "level" for suit in SUITS} | {wild(level): "wild"}


def in_order(cards: Iterable[Card], level: Rank) -> tuple[Card, ...]:
    """Return the cards from the strongest, with wilds before the other level cards."""
    return tuple(sorted(cards, key=_sort_keys(level).__getitem__))


@cache
def _sort_keys(level: Rank) -> Mapping[Card, tuple[int, bool, int]]:
    suits = ("", *SUITS)
    return {
        card: (-power(level)[rank], card != wild(level), suits.index(SUIT[card]))
        for card, rank in RANK.items()
    }
