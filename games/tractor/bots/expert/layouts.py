"""Quick guesses at where the unseen cards lie, for the expert's rollouts.

Unlike `sample_state`, a guess models what a dealer buries, and may break a constraint when it meets
too many dead ends.
"""

from collections import Counter
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from games.cards.deck import Card, without
from games.shengji.trumps import ACE, TRUMPS, points
from games.tractor.bots.expert.counting import CardCount
from games.tractor.rules import KITTY_SIZE, SEATING

KITTY = SEATING.size
"""The kitty is the place that is numbered after the seats."""
MAX_STRICT_ATTEMPTS = 8
"""After this many dead ends, a card goes wherever there is room."""


class Layout(NamedTuple):
    hands: list[list[Card]]
    kitty: list[Card]


def layouts(count: CardCount, samples: int) -> Iterator[Layout]:
    """Yield guesses that are seeded by the view, so that the same view gives the same ones."""
    view = count.view
    dealer, rng = _LayoutDealer(count), Random(f"{view.hand}/{count.unseen}")
    for _ in range(samples):
        attempts = (
            dealer.deal(rng, is_strict=n < MAX_STRICT_ATTEMPTS)
            for n in range(MAX_STRICT_ATTEMPTS + 1)
        )
        *hands, kitty = next(filter(None, attempts))
        yield Layout(hands, kitty)


class _LayoutDealer:
    def __init__(self, count: CardCount) -> None:
        view, self.count, self.suits = count.view, count, count.trump.suits
        self.known: list[list[Card]] = [[] for _ in SEATING.seats] + [list(view.kitty)]
        self.known[view.me] = list(view.hand)
        self.sizes = (*view.held, KITTY_SIZE)
        self.unplaced = list(count.unseen)
        for card, holders in count.shown.items():
            for seat in holders:
                if card in self.unplaced and len(self.known[seat]) < self.sizes[seat]:
                    self.known[seat].append(card)
                    self.unplaced = without(self.unplaced, [card])
        places = (*count.others, KITTY)
        self.open_to = {
            suit: [place for place in places if (place, suit) not in count.voids]
            for suit in count.by_suit
        }
        self.supply = Counter(p for card in self.unplaced for p in self.open_to[self.suits[card]])
        self.burial_weights = {card: self._burial_weight(card) for card in self.unplaced}

    def _burial_weight(self, card: Card) -> float:
        """Return how readily a dealer buries the card."""
        if self.suits[card] == TRUMPS or self.count.trump.steps[card] == ACE:
            return 0.02
        return 0.5 if points([card]) else 1

    def deal(self, rng: Random, *, is_strict: bool) -> list[list[Card]] | None:
        """Return the cards of each place, or None if a strict attempt meets a dead end."""
        places, supply = [list(cards) for cards in self.known], dict(self.supply)
        room = [size - len(cards) for size, cards in zip(self.sizes, places, strict=True)]
        suits, pairless, burial_weights = self.suits, self.count.pairless, self.burial_weights
        # The cards with the fewest places to go are placed while those still have room.
        for card in sorted(
            self.unplaced,
            key=lambda c: len(self.open_to[suits[c]]) + burial_weights[c] / 2 + rng.random() / 4,
        ):
            suit, chosen, total = suits[card], None, 0.0
            for place in self.open_to[suit]:
                supply[place] -= 1
                if room[place] and not (card in places[place] and (place, suit) in pairless):
                    need = room[place] / (supply[place] + 1)
                    weight = (
                        1000
                        if need >= 1
                        else need * (burial_weights[card] if place == KITTY else 1)
                    )
                    total += weight
                    if rng.random() * total < weight:
                        chosen = place
            if chosen is None and any(room):
                if is_strict:
                    return None
                chosen = room.index(max(room))
            if chosen is not None:
                places[chosen].append(card)
                room[chosen] -= 1
        return places
