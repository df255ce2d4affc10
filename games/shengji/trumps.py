"""The order of the cards under a level and a trump suit.

A card's suit in play is `TRUMPS` or its printed suit. Its step is its rank within that suit.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache

from games.cards.deck import FACES, JOKERS, RANK, RANKS, SUIT, SUITS, Card, Rank
from games.core.views import Stacks

TRUMPS = "T"
"""This is the suit in play of the jokers, the level cards and the trump suit."""
NO_TRUMP = "NT"
TRUMP_CHOICES = (*SUITS, NO_TRUMP)
STEPS = 16
"""The longest suit has twelve ranks, two steps of level cards and two steps of jokers."""
ACE = 11
"""This is the top step of a plain suit."""

_POINTS = {card: {"5": 5, "10": 10, "K": 10}.get(RANK[card], 0) for card in FACES}
# These orders make red and black alternate beside the trumps, whichever suit is missing.
_PLAIN_ORDER = {"S": "HCD", "H": "SDC", "C": "HSD", "D": "SHC", NO_TRUMP: "SHCD"}


@dataclass(frozen=True)
class Trump:
    level: Rank
    suit: str = NO_TRUMP

    @property
    def suits(self) -> Mapping[Card, str]:
        """Return each card's suit in play."""
        return _suits(self.level, self.suit)

    @property
    def steps(self) -> Mapping[Card, int]:
        """Return each card's step, from 0 in each suit. Pairs on adjacent steps make a tractor."""
        return _steps(self.level, self.suit)

    @property
    def suits_in_play(self) -> str:
        """Return the suits in the order of a sorted hand."""
        return TRUMPS + _PLAIN_ORDER[self.suit]

    @property
    def marked(self) -> dict[Card, str]:
        """Return the trumps in the form of `View.marked`."""
        return _marked(self.level, self.suit)

    def height(self, card: Card) -> int:
        """Return the card's step, raised so that every trump is above every plain card."""
        return self.steps[card] + STEPS * (self.suits[card] == TRUMPS)

    def of_suit(self, cards: Iterable[Card], suit: str) -> list[Card]:
        suits = self.suits
        return [card for card in cards if suits[card] == suit]

    def common_suit(self, cards: Iterable[Card]) -> str | None:
        """Return the cards' suit in play, or None unless they have exactly one."""
        suits = set(map(self.suits.__getitem__, cards))
        return suits.pop() if len(suits) == 1 else None

    def in_order(self, cards: Iterable[Card]) -> tuple[Card, ...]:
        """Return the cards with the trumps first, and each suit from the top down."""
        return tuple(sorted(cards, key=_places(self).__getitem__))

    def grouped(self, cards: Iterable[Card]) -> Stacks:
        """Return the sorted cards in one stack for each suit in play."""
        ordered = self.in_order(cards)
        suits = dict.fromkeys(map(self.suits.__getitem__, ordered))
        return tuple(tuple(self.of_suit(ordered, suit)) for suit in suits)


def points(cards: Iterable[Card]) -> int:
    return sum(map(_POINTS.__getitem__, cards))


@cache
def _suits(level: Rank, suit: str) -> dict[Card, str]:
    return {
        card: TRUMPS if card in JOKERS or RANK[card] == level or SUIT[card] == suit else SUIT[card]
        for card in FACES
    }


@cache
def _marked(level: Rank, suit: str) -> dict[Card, str]:
    return {card: "trump" for card, in_play in _suits(level, suit).items() if in_play == TRUMPS}


@cache
def _steps(level: Rank, suit: str) -> dict[Card, int]:
    ranks = [*(rank for rank in RANKS if rank != level), level]
    top = JOKERS if suit == NO_TRUMP else (level + suit, *JOKERS)
    return {
        card: len(ranks) + top.index(card) if card in top else ranks.index(RANK[card])
        for card in FACES
    }


@cache
def _places(trump: Trump) -> dict[Card, int]:
    suits = trump.suits_in_play
    ordered = sorted(FACES, key=lambda card: (suits.index(trump.suits[card]), -trump.steps[card]))
    return {card: place for place, card in enumerate(ordered)}
