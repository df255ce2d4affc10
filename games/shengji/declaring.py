"""Showing cards to name the trump (亮主)."""

from collections.abc import Sequence
from dataclasses import dataclass

from games.cards import deck
from games.cards.deck import JOKERS, RANK, SUIT, SUITS, Card, Rank
from games.core.moves import Seat
from games.core.text import Reason, Refused, gettext_noop
from games.shengji.trumps import NO_TRUMP


class Why(Reason):
    NO_SHOWING = gettext_noop(
        "Declare with one level card, or with identical level cards or identical jokers."
    )
    TOO_WEAK = gettext_noop("Someone has declared already. Only a stronger showing overturns it.")
    OWN = gettext_noop("You may only reinforce your own card with more copies of it.")


@dataclass(frozen=True)
class Declaration:
    seat: Seat
    cards: tuple[Card, ...]

    @property
    def suit(self) -> str:
        return SUIT[self.cards[0]] or NO_TRUMP

    @property
    def strength(self) -> int:
        """Return a number that is greater for a declaration that overturns another."""
        if len(self.cards) == 1:
            return 1
        # Each further card outweighs the three kinds: level cards, small jokers and big jokers.
        kind = 1 + JOKERS.index(self.cards[0]) if self.cards[0] in JOKERS else 0
        return 3 * len(self.cards) - 4 + kind


def check(
    hand: Sequence[Card], shown: Declaration, standing: Declaration | None, level: Rank
) -> None:
    """Raise `Refused` unless the hand may make this declaration over the standing one."""
    deck.check_held(hand, shown.cards)
    first = shown.cards[0]
    may_show = len(shown.cards) > 1 if first in JOKERS else RANK[first] == level
    if not may_show or len(set(shown.cards)) > 1:
        raise Refused(Why.NO_SHOWING)
    if why := _refusal_reason(shown, standing):
        raise Refused(why)


def possible(
    seat: Seat, hand: Sequence[Card], standing: Declaration | None, level: Rank
) -> list[Declaration]:
    """Return the declarations that the hand may make, the weakest first."""
    held = [
        Declaration(seat, (card,) * count)
        for card in (*(level + suit for suit in SUITS), *JOKERS)
        for count in range(2 if card in JOKERS else 1, hand.count(card) + 1)
    ]
    allowed = (shown for shown in held if not _refusal_reason(shown, standing))
    return sorted(allowed, key=lambda shown: shown.strength)


def _refusal_reason(shown: Declaration, standing: Declaration | None) -> Why | None:
    if not standing:
        return None
    if standing.seat == shown.seat:
        adds_copies = shown.cards[0] == standing.cards[0] and len(shown.cards) > len(standing.cards)
        return None if adds_copies else Why.OWN
    return None if shown.strength > standing.strength else Why.TOO_WEAK
