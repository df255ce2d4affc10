"""Dealing the hidden cards afresh for `Game.sample_state`, within what a seat knows."""

from collections.abc import Callable, Iterable, Mapping
from random import Random
from typing import TypeVar

from games.cards.deck import Card

HolderT = TypeVar("HolderT")


def deal_hidden(
    cards: Iterable[Card],
    sizes: Mapping[HolderT, int],
    may_hold: Callable[[HolderT, Card], bool],
    rng: Random,
) -> dict[HolderT, list[Card]]:
    """Deal each holder, such as a seat or the kitty, its number of cards that it may hold.

    Cards beyond the sum of `sizes` are left out. If no such deal exists, raise ValueError.
    """
    shuffled = list(cards)
    rng.shuffle(shuffled)
    holders = {
        card: [holder for holder, size in sizes.items() if size and may_hold(holder, card)]
        for card in set(shuffled)
    }
    hands: dict[HolderT, list[Card]] = {holder: [] for holder in sizes}

    def place(card: Card, visited: set[HolderT]) -> bool:
        room = [sizes[holder] - len(hands[holder]) for holder in holders[card]]
        if any(room):
            hands[rng.choices(holders[card], room)[0]].append(card)
            return True
        # Every hand that may take the card is full, so another card moves along an augmenting path.
        for holder in holders[card]:
            if holder not in visited:
                visited.add(holder)
                for index, other in enumerate(hands[holder]):
                    if place(other, visited):
                        hands[holder][index] = card
                        return True
        return False

    missing = sum(sizes.values())
    if missing == len(shuffled):
        # Placing the most restricted cards first keeps the deal close to uniform.
        shuffled.sort(key=lambda card: len(holders[card]))
    for card in shuffled:
        if missing and place(card, set()):
            missing -= 1
    if missing:
        raise ValueError("no deal of the hidden cards fits what is known")
    return hands
