"""What players call suits and plays."""

from collections import Counter
from collections.abc import Sequence

from games.cards import deck
from games.cards.deck import RANK, SUIT, Card
from games.core.text import Text, gettext_noop
from games.shengji import units
from games.shengji.trumps import NO_TRUMP, TRUMPS, Trump

_SUITS = {
    "S": gettext_noop("spades"),
    "H": gettext_noop("hearts"),
    "C": gettext_noop("clubs"),
    "D": gettext_noop("diamonds"),
    TRUMPS: gettext_noop("trumps"),
    NO_TRUMP: gettext_noop("no-trump"),
}
_PAIR = gettext_noop("a pair of %(ranks)s")
_TRACTOR = gettext_noop("a tractor of %(pairs)s pairs")
_THROW = gettext_noop("a throw of %(count)s %(suit)s")
_CARDS = gettext_noop("%(count)s cards")
_THE = gettext_noop("the %(play)s")
_TWO_OF_SUIT = gettext_noop("two %(ranks)s of %(suit)s")
_TWO_JOKERS = gettext_noop("two %(jokers)s")
_AND = gettext_noop("%(a)s and %(b)s")
_COMMA = gettext_noop("%(first)s, %(rest)s")


def suit(key: str) -> Text:
    return Text(_SUITS[key])


def play(chosen: Sequence[Card], trump: Trump, *, leads: bool) -> Text:
    """Return the name of a play by its shape, such as "a pair of kings"."""
    common = trump.common_suit(chosen)
    if common and len(units.split(chosen, trump)) == 1:
        if len(chosen) == 1:
            return deck.name(chosen[0])
        if len(chosen) == 2:
            return Text(_PAIR, ranks=deck.rank_plural(RANK[chosen[0]]))
        return Text(_TRACTOR, pairs=len(chosen) // 2)
    if common and leads:
        return Text(_THROW, count=len(chosen), suit=suit(common))
    return Text(_CARDS, count=len(chosen))


def named(chosen: Sequence[Card], most: int = 4) -> Text:
    """Return the cards' names, or only their number if there are more than `most` faces."""
    copies = Counter(chosen)
    if len(copies) > most:
        return Text(_THE, play=Text(_CARDS, count=len(chosen)))
    names = [deck.name(card) if count == 1 else _two(card) for card, count in copies.items()]
    return Text(_THE, play=listed(names))


def listed(names: Sequence[Text]) -> Text:
    """Join the names with commas and a final "and"."""
    first, *rest = names
    if len(rest) > 1:
        return Text(_COMMA, first=first, rest=listed(rest))
    return Text(_AND, a=first, b=rest[0]) if rest else first


def _two(card: Card) -> Text:
    ranks = deck.rank_plural(RANK[card])
    if SUIT[card]:
        return Text(_TWO_OF_SUIT, ranks=ranks, suit=suit(SUIT[card]))
    return Text(_TWO_JOKERS, jokers=ranks)
