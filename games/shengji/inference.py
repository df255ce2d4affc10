"""What the public record of a hand proves about the hidden cards."""

from collections import Counter
from collections.abc import Iterable, Sequence

from games.cards.deck import Card
from games.core.moves import Seat
from games.shengji import units
from games.shengji.declaring import Declaration
from games.shengji.trumps import Trump


def declared(declarations: Iterable[Declaration], seat: Seat) -> Counter[Card]:
    """Return the cards that a seat has declared with. A card shown twice counts once."""
    cards = Counter[Card]()
    for declaration in declarations:
        if declaration.seat == seat:
            cards |= Counter(declaration.cards)
    return cards


def shortages(follow: Sequence[Card], lead: Sequence[Card], trump: Trump) -> tuple[bool, bool]:
    """Return whether a follow proves its hand to be out of the led suit, and out of pairs in it."""
    followed = trump.of_suit(follow, trump.suits[lead[0]])
    is_pairless = len(lead) > 1 and len(units.pairs(followed)) < len(units.pairs(lead))
    return len(followed) < len(lead), is_pairless
