"""Stacked Tractor deals."""

from random import Random

from games.cards.deck import TWO_DECKS, without


def deal(hands, kitty="", **standing):
    """What to change in a deal so that seat 0 is dealt first, and these cards come first."""
    held = [*(hands.get(seat, "").split() for seat in range(4)), kitty.split()]
    rest = without(TWO_DECKS, [card for hand in held for card in hand])
    Random(0).shuffle(rest)
    for hand, size in zip(held, (25, 25, 25, 25, 8), strict=True):
        hand += [rest.pop() for _ in range(size - len(hand))]
    dealt = [card for one_each in zip(*held[:4], strict=True) for card in one_each]
    return {"deck": " ".join(dealt + held[4]), "first": 0, **standing}


def dealing(cards=100):
    return [(None, f"deal {number}") for number in range(cards)]


def declared(seat, showing):
    """The moves up to the dealer's burying."""
    return [*dealing(), (seat, f"declare {showing}"), (None, "close 1")]
