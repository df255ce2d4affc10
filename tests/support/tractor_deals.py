"""Stacked Tractor deals."""

from random import Random

from games.cards.deck import TWO_DECKS, without
from games.tractor.rules import KITTY_SIZE, SEATING

DEALT = len(TWO_DECKS) - KITTY_SIZE


def deal(hands, kitty="", **standing):
    """Return the changes to a deal that make seat 0 the first dealt, and these cards the first."""
    held = [*(hands.get(seat, "").split() for seat in SEATING.seats), kitty.split()]
    rest = without(TWO_DECKS, [card for hand in held for card in hand])
    Random(0).shuffle(rest)
    sizes = [DEALT // SEATING.size] * SEATING.size + [KITTY_SIZE]
    for hand, size in zip(held, sizes, strict=True):
        hand += [rest.pop() for _ in range(size - len(hand))]
    dealt = [card for one_each in zip(*held[:-1], strict=True) for card in one_each]
    return {"deck": " ".join(dealt + held[-1]), "first": 0, **standing}


def dealing(cards=DEALT):
    return [(None, f"deal {number}") for number in range(cards)]


def declared(seat, showing):
    """Return the moves up to the dealer's burial."""
    return [*dealing(), (seat, f"declare {showing}"), (None, "close 1")]
