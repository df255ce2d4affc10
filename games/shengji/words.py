"""What players call suits and plays."""

from collections import Counter
from collections.abc import Sequence

from games.cards import deck
from games.cards.deck import RANK, SUIT, Card
from games.core.text import Text, gettext_noop, listed
from games.shengji import units
from games.shengji.trumps import NO_TRUMP, TRUMPS, Trump
from games.shengji.units import PAIR, QUAD, SINGLE, TRIPLE, Form, Shape

_SUITS = {
    "S": gettext_noop("spades"),
    "H": gettext_noop("hearts"),
    "C": gettext_noop("clubs"),
    "D": gettext_noop("diamonds"),
    TRUMPS: gettext_noop("trumps"),
    NO_TRUMP: gettext_noop("no-trump"),
}
_SETS_OF_RANK = {
    PAIR: gettext_noop("a pair of %(ranks)s"),
    TRIPLE: gettext_noop("a triple of %(ranks)s"),
    QUAD: gettext_noop("a quad of %(ranks)s"),
}
_ONE = {
    SINGLE: gettext_noop("a single card"),
    PAIR: gettext_noop("a pair"),
    TRIPLE: gettext_noop("a triple"),
    QUAD: gettext_noop("a quad"),
}
_SEVERAL = {
    SINGLE: gettext_noop("%(count)s single cards"),
    PAIR: gettext_noop("%(count)s pairs"),
    TRIPLE: gettext_noop("%(count)s triples"),
    QUAD: gettext_noop("%(count)s quads"),
}
_TRACTORS = {
    PAIR: gettext_noop("a tractor of %(pairs)s pairs"),
    TRIPLE: gettext_noop("a tractor of %(pairs)s triples"),
    QUAD: gettext_noop("a tractor of %(pairs)s quads"),
}
_THROW = gettext_noop("a throw of %(count)s %(suit)s")
_CARDS = gettext_noop("%(count)s cards")
_THE = gettext_noop("the %(play)s")
_COPIES_OF_SUIT = {
    2: gettext_noop("two %(ranks)s of %(suit)s"),
    3: gettext_noop("three %(ranks)s of %(suit)s"),
    4: gettext_noop("four %(ranks)s of %(suit)s"),
}
_COPIES_OF_JOKER = {
    2: gettext_noop("two %(jokers)s"),
    3: gettext_noop("three %(jokers)s"),
    4: gettext_noop("four %(jokers)s"),
}


def suit(key: str) -> Text:
    return Text(_SUITS[key])


def play(chosen: Sequence[Card], trump: Trump, *, leads: bool) -> Text:
    """Return the name of a play by its shape, such as "a pair of kings"."""
    common = trump.common_suit(chosen)
    if common and len(shape := units.shape(chosen, trump)) == 1:
        if shape[0] == SINGLE:
            return deck.name(chosen[0])
        if shape[0].length == 1:
            return Text(_SETS_OF_RANK[shape[0]], ranks=deck.rank_plural(RANK[chosen[0]]))
        return forms(shape)
    if common and leads:
        return Text(_THROW, count=len(chosen), suit=suit(common))
    return Text(_CARDS, count=len(chosen))


def forms(shape: Shape) -> Text:
    """Return the forms in words, such as "a triple and 2 pairs"."""
    names = []
    for form, count in Counter(shape).items():
        if form.length > 1:
            names += [Text(_TRACTORS[Form.of(form.width)], pairs=form.length)] * count
        else:
            names.append(Text(_ONE[form]) if count == 1 else Text(_SEVERAL[form], count=count))
    return listed(names)


def named(chosen: Sequence[Card], most: int = 4) -> Text:
    """Return the cards' names, or only their number if there are more than `most` faces."""
    copies = Counter(chosen)
    if len(copies) > most:
        return Text(_THE, play=Text(_CARDS, count=len(chosen)))
    return Text(_THE, play=listed([_copies(card, count) for card, count in copies.items()]))


def _copies(card: Card, count: int) -> Text:
    if count == 1:
        return deck.name(card)
    ranks = deck.rank_plural(RANK[card])
    if SUIT[card]:
        return Text(_COPIES_OF_SUIT[count], ranks=ranks, suit=suit(SUIT[card]))
    return Text(_COPIES_OF_JOKER[count], jokers=ranks)
