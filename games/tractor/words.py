"""What players call suits and plays."""

from collections.abc import Sequence

from games import cards
from games.cards import RANK, Card
from games.text import Text, gettext_noop
from games.tractor import units
from games.tractor.trumps import NO_TRUMP, TRUMPS, Trump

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


def suit(key: str) -> Text:
    return Text(_SUITS[key])


def play(chosen: Sequence[Card], trump: Trump, *, leads: bool) -> Text:
    common = trump.common_suit(chosen)
    if common and len(units.split(chosen, trump)) == 1:
        if len(chosen) == 1:
            return cards.name(chosen[0])
        if len(chosen) == 2:
            return Text(_PAIR, ranks=cards.rank_plural(RANK[chosen[0]]))
        return Text(_TRACTOR, pairs=len(chosen) // 2)
    if common and leads:
        return Text(_THROW, count=len(chosen), suit=suit(common))
    return Text(_CARDS, count=len(chosen))
