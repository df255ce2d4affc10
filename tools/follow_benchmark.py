"""Search for the follow that takes longest to check, by changing a position a card at a time."""

from collections import Counter
from contextlib import suppress
from random import Random
from time import process_time

from games.cards.deck import FACES, Card
from games.core.text import Refused
from games.shengji import fits, following
from games.shengji.trumps import TRUMPS, Trump

TRUMP = Trump("7", "H")
"""Its trumps are the longest suit, and the only one with several cards on a step."""
SUIT = TRUMP.of_suit(FACES, TRUMPS)
CLIMBS, STEPS_IN_A_CLIMB = 30, 200

Position = tuple[list[Card], list[Card]]


def report(decks: int, hand_size: int) -> None:
    """Print the worst time to check a follow. Every position is one that the decks allow."""
    rng = Random(2026)
    worst = max((_climb(decks, hand_size, rng) for _ in range(CLIMBS)), key=_steady_millis)
    print(
        f"checking the worst of {CLIMBS * STEPS_IN_A_CLIMB} follows with {decks} decks:"
        f" {_steady_millis(worst):.2f} ms ({len(worst[0])} cards led, {len(worst[1])} held)"
    )


def _climb(decks: int, hand_size: int, rng: Random) -> Position:
    cards = rng.sample(SUIT * decks, len(SUIT) * decks)
    led = rng.randint(4, min(hand_size, len(cards) // 2) - 1)
    position, slowest = (cards[:led], cards[led:][:hand_size]), 0.0
    for _ in range(STEPS_IN_A_CLIMB):
        lead, hand = changed = _changed(position, decks, rng)
        if 0 < len(lead) < len(hand) <= hand_size and (millis := _millis(changed)) > slowest:
            position, slowest = changed, millis
    return position


def _changed(position: Position, decks: int, rng: Random) -> Position:
    """Return the position with the copies of one or two cards shared out anew."""
    lead, hand = map(Counter, position)
    for card in rng.sample(SUIT, rng.randint(1, 2)):
        lead[card] = rng.randint(0, decks)
        hand[card] = rng.choice([decks - lead[card], rng.randint(0, decks - lead[card])])
    return list(lead.elements()), list(hand.elements())


def _steady_millis(position: Position) -> float:
    return min(_millis(position) for _ in range(5))


def _millis(position: Position) -> float:
    """Time the check of the hand's lowest cards, which is a refusal if they match too little."""
    lead, hand = position
    fits.forget_fits()
    began = process_time()
    with suppress(Refused):
        following.check(hand, TRUMP.in_order(hand)[-len(lead) :], lead, TRUMP)
    return 1000 * (process_time() - began)
