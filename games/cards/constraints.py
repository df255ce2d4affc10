"""Dealing hidden cards at random, under constraints on what each hand or pile holds."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import islice
from random import Random

from games.cards.deck import Card

Holder = int
"""A holder is a seat, `KITTY` or `STOCK`."""
KITTY, STOCK = -1, -2
DEAD_ENDS_BEFORE_RESTART = 16

Hands = Mapping[Holder, list[Card]]
Copies = Mapping[tuple[Holder, Card], int]


@dataclass(frozen=True)
class Bounds:
    """The fewest and the most copies of some cards that some holders have."""

    minimum: Copies = field(default_factory=dict)
    maximum: Copies = field(default_factory=dict)


Check = Callable[[Hands, Random], Sequence[Bounds] | None]
"""A check returns None if the hands pass. Otherwise it lists ways to mend them, in the order to
try. Each way must exclude these hands, and any hands that pass must satisfy one of the ways."""


@dataclass
class Constraints:
    """What is known of a deal. Bounds are met while dealing, and checks by backtracking."""

    cards: Counter[Card]
    """These are all the cards to deal, including the cards whose holders are known."""
    sizes: Mapping[Holder, int]
    minimum: dict[tuple[Holder, Card], int] = field(default_factory=dict)
    maximum: dict[tuple[Holder, Card], int] = field(default_factory=dict)
    checks: list[Check] = field(default_factory=list)

    def require(self, holder: Holder, cards: Iterable[Card]) -> None:
        """Record that the holder has at least these cards."""
        for card, copies in Counter(cards).items():
            self._raise_minimum(holder, card, copies)

    def limit(self, holder: Holder, card: Card, copies: int) -> None:
        """Record that the holder has no more than that many copies of the card."""
        self.maximum[holder, card] = min(copies, self.maximum.get((holder, card), copies))

    def require_held_or_buried(self, seat: Holder, cards: Iterable[Card]) -> None:
        """Record that the seat had these cards before it buried, and has not played them."""
        for card, copies in Counter(cards).items():
            self.checks.append(partial(_check_held_or_buried, seat, card, copies))

    def deal(self, rng: Random) -> dict[Holder, list[Card]]:
        """Return each holder's cards. If no deal meets the constraints, raise ValueError."""
        limit, may_fit = DEAD_ENDS_BEFORE_RESTART, self.cards.total() == sum(self.sizes.values())
        # One unlucky early choice can take thousands of deals to refute, so the search starts
        # afresh instead. Its limit grows until it can prove that no deal fits.
        while may_fit:
            dead_ends = 0
            for hands in islice(self._search(rng), limit):
                if hands is not None:
                    return hands
                dead_ends += 1
            may_fit, limit = dead_ends == limit, limit + limit // 2
        raise ValueError("no deal of the hidden cards fits what is known")

    def _raise_minimum(self, holder: Holder, card: Card, copies: int) -> None:
        self.minimum[holder, card] = max(copies, self.minimum.get((holder, card), 0))

    def _search(self, rng: Random) -> Iterator[dict[Holder, list[Card]] | None]:
        """Yield each deal that passes the checks, and None for each dead end."""
        if (hands := _BoundedDeal(self, rng).deal()) is None:
            yield None
            return
        for check in self.checks:
            if (ways := check(hands, rng)) is not None:
                for bounds in ways:
                    yield from self._within(bounds)._search(rng)
                if not ways:
                    yield None
                return
        yield hands

    def _within(self, bounds: Bounds) -> "Constraints":
        tighter = replace(self, minimum=dict(self.minimum), maximum=dict(self.maximum))
        for (holder, card), copies in bounds.minimum.items():
            tighter._raise_minimum(holder, card, copies)
        for (holder, card), copies in bounds.maximum.items():
            tighter.limit(holder, card, copies)
        return tighter


def _check_held_or_buried(
    seat: Holder, card: Card, copies: int, hands: Hands, rng: Random
) -> list[Bounds] | None:
    if hands[seat].count(card) + hands[KITTY].count(card) >= copies:
        return None
    # A card that was worth showing is seldom buried, so the hand is tried first.
    return [Bounds({(seat, card): copies - n, (KITTY, card): n}) for n in range(copies + 1)]


class _BoundedDeal:
    """One random deal within the bounds. It is found whenever there is one."""

    def __init__(self, constraints: Constraints, rng: Random) -> None:
        self.constraints, self.rng = constraints, rng
        self.room = dict(constraints.sizes)
        self.dealt: dict[Holder, list[Card]] = {holder: [] for holder in self.room}
        """These are the cards beyond each holder's minimum, which may still be moved."""
        self.allowance: dict[Card, dict[Holder, int]] = {}
        """This is how many more copies of each card a holder may be dealt."""

    def deal(self) -> dict[Holder, list[Card]] | None:
        minimum, maximum = self.constraints.minimum, self.constraints.maximum
        unplaced = self.constraints.cards.copy()
        required: dict[Holder, list[Card]] = {holder: [] for holder in self.room}
        for (holder, card), copies in minimum.items():
            required[holder] += [card] * copies
            unplaced[card] -= copies
            self.room[holder] -= copies
            if min(unplaced[card], self.room[holder]) < 0:
                return None
            if copies > maximum.get((holder, card), copies):
                return None
        cards = list(unplaced.elements())
        holders = [holder for holder, room in self.room.items() if room]
        for card in dict.fromkeys(cards):
            total = self.constraints.cards[card]
            self.allowance[card] = {
                holder: copies
                for holder in holders
                if (copies := maximum.get((holder, card), total) - minimum.get((holder, card), 0))
            }
        self.rng.shuffle(cards)
        # Placing the most restricted cards first keeps the deal close to uniform.
        cards.sort(key=lambda card: len(self.allowance[card]))
        if not all(self._place(card, set()) for card in cards):
            return None
        hands = {holder: required[holder] + self.dealt[holder] for holder in required}
        # The stock and the kitty must not keep the order in which their cards were placed.
        for pile in (STOCK, KITTY):
            self.rng.shuffle(hands.get(pile, []))
        return hands

    def _place(self, card: Card, visited: set[Holder]) -> bool:
        allowance = self.allowance[card]
        holders = [holder for holder, copies in allowance.items() if copies]
        room = [self.room[holder] for holder in holders]
        if any(room):
            self._add(self.rng.choices(holders, room)[0], card)
            return True
        # Every holder that may take the card is full, so other cards move along an augmenting path.
        self.rng.shuffle(holders)
        for holder in holders:
            if holder not in visited:
                visited.add(holder)
                for other in self.dealt[holder]:
                    if other != card and self._place(other, visited):
                        self._remove(holder, other)
                        self._add(holder, card)
                        return True
        return False

    def _add(self, holder: Holder, card: Card) -> None:
        self.dealt[holder].append(card)
        self.room[holder] -= 1
        self.allowance[card][holder] -= 1

    def _remove(self, holder: Holder, card: Card) -> None:
        self.dealt[holder].remove(card)
        self.room[holder] += 1
        self.allowance[card][holder] += 1
