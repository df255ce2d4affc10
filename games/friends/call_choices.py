"""The dealer's possible calls, arranged by card for the page on which one is chosen."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from games.cards.deck import Card
from games.friends.calls import Call
from games.shengji.trumps import TRUMPS, Trump


@dataclass(frozen=True)
class CallChoice:
    """A card that may be called, and how many of its copies the dealer has."""

    card: Card
    held: int
    buried: int
    calls: tuple[tuple[Call, bool], ...]
    """This pairs the call of each copy with whether it may still be made."""


def arranged(
    possible: Sequence[Call], hand: Sequence[Card], kitty: Sequence[Card], trump: Trump, decks: int
) -> list[CallChoice]:
    """Return the top card of each suit first, then the second of each, and so on.

    High cards are called the most, because their holders win a trick by playing them.
    """
    above: dict[Card, int] = {}
    in_suit: Counter[str] = Counter()
    for card in trump.in_order({call.card for call in possible}):
        above[card] = in_suit[trump.suits[card]]
        in_suit[trump.suits[card]] += 1

    def choice(card: Card) -> CallChoice:
        calls = [Call(card, nth) for nth in range(1, decks + 1)]
        offered = tuple((call, call in allowed) for call in calls)
        return CallChoice(card, hand.count(card), kitty.count(card), offered)

    allowed = set(possible)
    return list(map(choice, sorted(above, key=lambda c: (above[c], trump.suits[c] == TRUMPS))))
