"""Showing cards to name the trump (亮主)."""

from collections.abc import Sequence
from dataclasses import dataclass

from games.cards import deck
from games.cards.deck import JOKERS, RANK, SUIT, SUITS, Card, Rank
from games.core.moves import Seat
from games.core.text import Reason, Refused, gettext_noop
from games.shengji.trumps import NO_TRUMP


class Why(Reason):
    NO_SHOWING = gettext_noop("Declare with a level card, a pair of them, or a pair of jokers.")
    TOO_WEAK = gettext_noop("Someone has declared already. Only a stronger showing overturns it.")
    OWN = gettext_noop("You may only reinforce your own card to its pair.")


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
        return 3 + JOKERS.index(self.cards[0]) if self.cards[0] in JOKERS else len(self.cards)


def check(
    hand: Sequence[Card], shown: Declaration, standing: Declaration | None, level: Rank
) -> None:
    """Raise `Refused` unless the hand may make this declaration over the standing one."""
    deck.check_held(hand, shown.cards)
    first = shown.cards[0]
    is_pair = shown.cards == (first, first)
    if not (is_pair and first in JOKERS) and not (
        RANK[first] == level and (is_pair or len(shown.cards) == 1)
    ):
        raise Refused(Why.NO_SHOWING)
    if why := _refusal_reason(shown, standing):
        raise Refused(why)


def possible(
    seat: Seat, hand: Sequence[Card], standing: Declaration | None, level: Rank
) -> list[Declaration]:
    """Return the declarations that the hand may make, the weakest first."""
    levels = [level + suit for suit in SUITS]
    showings: list[tuple[Card, ...]] = [(card,) for card in levels if card in hand]
    showings += [(card, card) for card in (*levels, *JOKERS) if hand.count(card) == 2]
    held = (Declaration(seat, showing) for showing in showings)
    return [shown for shown in held if not _refusal_reason(shown, standing)]


def _refusal_reason(shown: Declaration, standing: Declaration | None) -> Why | None:
    if not standing:
        return None
    if standing.seat == shown.seat:
        return None if shown.cards == 2 * standing.cards else Why.OWN
    return None if shown.strength > standing.strength else Why.TOO_WEAK
