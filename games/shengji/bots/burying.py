"""Burials that empty plain suits, so that the dealer can ruff them."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from games.cards.deck import Card, without
from games.shengji.following import Cost
from games.shengji.trumps import ACE, TRUMPS, points
from games.shengji.view import ShengjiView

_VOID_WORTH = 9


def emptyings(suits: Sequence[Sequence[Card]], most: int, size: int) -> Iterator[list[Card]]:
    """Yield the cards of each choice of up to `most` suits that fits into a kitty of that size."""
    for count in range(most + 1):
        for chosen in combinations(filter(None, suits), count):
            gone = [card for suit in chosen for card in suit]
            if len(gone) <= size:
                yield gone


def filled(gone: list[Card], hand: Sequence[Card], size: int, worth: Cost) -> list[Card]:
    """Return those cards, made up to a whole burial with the least useful of the rest."""
    return gone + sorted(without(hand, gone), key=worth)[: size - len(gone)]


def for_voids(view: ShengjiView, spared: Sequence[Card] = ()) -> list[tuple[Card, ...]]:
    """Return a burial for each set of suits that could be emptied, the cheapest first.

    The spared cards stay in the hand.
    """
    trump, hand = view.trump, without(view.hand, spared)
    # Points are safe in the kitty for as long as the dealers can expect the last trick.
    top_trumps = sum(trump.steps[card] > ACE for card in trump.of_suit(view.hand, TRUMPS))
    risk = max(0, 1.2 - 0.2 * top_trumps)

    def worth(card: Card) -> float:
        step, is_paired = trump.steps[card], hand.count(card) > 1
        if trump.suits[card] == TRUMPS:
            return 30 + step
        return (16 if step == ACE else step / 3) + 6 * is_paired + risk * points([card])

    def cost(burial: Sequence[Card]) -> float:
        return sum(map(worth, burial)) - _VOID_WORTH * len(emptied_suits(view, burial))

    # An ace is cashed before the suit is ruffed, so it does not spoil a void.
    suits = [[c for c in s if trump.height(c) < ACE] for s in trump.grouped(hand)]
    size = view.rules.kitty_size
    burials = (filled(gone, hand, size, worth) for gone in emptyings(suits, 2, size))
    return sorted(dict.fromkeys(map(trump.in_order, burials)), key=cost)


def emptied_suits(view: ShengjiView, burial: Sequence[Card]) -> list[str]:
    """Return the plain suits in which the burial leaves nothing below the ace."""
    trump = view.trump
    kept = {trump.suits[card] for card in without(view.hand, burial) if trump.steps[card] != ACE}
    return sorted({trump.suits[card] for card in burial} - kept - {TRUMPS})
