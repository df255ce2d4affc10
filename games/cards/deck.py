"""Playing cards in the notation: rank then suit, `10H`, and the jokers `LJ` and `BJ`."""

from collections import Counter
from collections.abc import Iterable, Sequence
from random import Random

from games.cards import spellings
from games.core.inputs import BadInput, Json, folded, one_of, read
from games.core.text import Reason, Refused, Text, gettext_noop

Card = str
Rank = str
"""A rank is one of `2` to `A`. Each joker is a rank of its own."""

RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
SUITS = ("S", "H", "C", "D")
BIG_JOKER = "BJ"
JOKERS = ("LJ", BIG_JOKER)
FACES = (*(rank + suit for rank in RANKS for suit in SUITS), *JOKERS)
TWO_DECKS = FACES * 2

RANK = {card: card if card in JOKERS else card[:-1] for card in FACES}
SUIT = {card: "" if card in JOKERS else card[-1] for card in FACES}

_NAMES = {
    "J": (gettext_noop("jack"), gettext_noop("jacks")),
    "Q": (gettext_noop("queen"), gettext_noop("queens")),
    "K": (gettext_noop("king"), gettext_noop("kings")),
    "A": (gettext_noop("ace"), gettext_noop("aces")),
    "LJ": (gettext_noop("small joker"), gettext_noop("small jokers")),
    "BJ": (gettext_noop("big joker"), gettext_noop("big jokers")),
}
_SETS_ALOUD = {
    2: gettext_noop("%(card)s, a pair"),
    3: gettext_noop("%(card)s, a triple"),
    4: gettext_noop("%(card)s, a quad"),
}
_NUMBERS = gettext_noop("%(number)ss")
_OF_SUIT = {
    "S": gettext_noop("%(rank)s of spades"),
    "H": gettext_noop("%(rank)s of hearts"),
    "C": gettext_noop("%(rank)s of clubs"),
    "D": gettext_noop("%(rank)s of diamonds"),
}


class Why(Reason):
    NONE_CHOSEN = gettext_noop("Choose some cards first.")
    NOT_HELD = gettext_noop("You do not hold those cards.")


def parse_faces(text: str) -> list[Card]:
    """Return the cards that a text names, allowing any number of copies of each."""
    cards = text.split()
    # The stored notation has a fast path, because loading a room reads a whole deck in it.
    return cards if all(card in RANK for card in cards) else spellings.read(text)


def parse(text: str, decks: int = 2) -> list[Card]:
    """Return the cards that a text names, and refuse more copies than the decks hold."""
    cards = parse_faces(text)
    for card, copies in Counter(cards).items():
        if copies > decks:
            raise BadInput(f"too many copies of {card}")
    return cards


def rank_spelt(written: object) -> object:
    """Return the rank that `7`, `"t"` or `"小王"` means. Anything else is returned as it is."""
    if type(written) not in (int, str):
        return written
    word = folded(str(written))
    return spellings.RANKS.get(word) or spellings.JOKERS.get(word) or str(written)


def read_rank(data: Json, key: str, allowed: Sequence[Rank] = RANKS) -> Rank:
    return one_of(read({key: rank_spelt(data.get(key))}, key, str), allowed, key)


def read_deck(deal: Json, decks: int = 2) -> list[Card]:
    deck = parse(read(deal, "deck", str), decks)
    if len(deck) != len(FACES) * decks:
        raise BadInput(f"deck must be the {len(FACES) * decks} cards")
    return deck


def shuffled_deck(rng: Random, decks: int = 2) -> str:
    return " ".join(rng.sample(FACES * decks, len(FACES) * decks))


def check_held(hand: Sequence[Card], chosen: Sequence[Card]) -> None:
    if not chosen:
        raise Refused(Why.NONE_CHOSEN)
    if Counter(chosen) - Counter(hand):
        raise Refused(Why.NOT_HELD)


def unseen(seen: Iterable[Card], decks: int = 2) -> Counter[Card]:
    """Return the cards of the decks that are not among the seen ones, in the order of `FACES`."""
    gone = Counter(seen)
    return Counter({face: left for face in FACES if (left := decks - gone.get(face, 0)) > 0})


def without(hand: Iterable[Card], gone: Iterable[Card]) -> list[Card]:
    rest = list(hand)
    for card in gone:
        rest.remove(card)
    return rest


def name(card: Card) -> Text:
    if card in JOKERS:
        return Text(_NAMES[card][0])
    return Text(_OF_SUIT[SUIT[card]], rank=rank_name(RANK[card]))


def name_aloud(cards: Sequence[Card]) -> Text:
    """Return the name of a card or of a set of identical cards, or else the number of cards."""
    if len(cards) == 1:
        return name(cards[0])
    if len(cards) in _SETS_ALOUD and len(set(cards)) == 1:
        return Text(_SETS_ALOUD[len(cards)], card=name(cards[0]))
    return Text(gettext_noop("%(n)s cards"), n=len(cards))


def rank_name(rank: Rank) -> Text | str:
    return Text(_NAMES[rank][0]) if rank in _NAMES else rank


def rank_plural(rank: Rank) -> Text:
    return Text(_NAMES[rank][1]) if rank in _NAMES else Text(_NUMBERS, number=rank)
