"""The rules for following a lead."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations

from games.cards import deck
from games.cards.deck import Card, without
from games.core.selections import selections
from games.core.text import Reason, Refused, gettext_noop
from games.shengji import units, words
from games.shengji.trumps import Trump
from games.shengji.units import Lengths

Cost = Callable[[Card], float]
"""A cost says how much a player would rather keep a card."""


class Why(Reason):
    ONE_CARD = gettext_noop("One card was led, so play one.")
    TOO_FEW = gettext_noop("%(count)s cards were led: choose %(left)s more.")
    TOO_MANY = gettext_noop("%(count)s cards were led: that is %(over)s too many.")
    SUIT = gettext_noop("You hold %(suit)s and must follow suit.")
    WHOLE_SUIT = gettext_noop("Play all your %(suit)s, and then add other cards.")
    THE_PAIR = gettext_noop("You hold a pair of %(suit)s and must play it.")
    A_PAIR = gettext_noop("You hold pairs of %(suit)s and must play one.")
    PAIRS = gettext_noop("You must play %(count)s pairs of %(suit)s.")
    TRACTOR = gettext_noop("You hold a tractor of %(suit)s: play %(count)s linked pairs.")
    TRACTORS = gettext_noop("You hold tractors of %(suit)s: play %(counts)s linked pairs.")


@dataclass(frozen=True)
class Duty:
    """What a hand must play in answer to a lead."""

    trump: Trump
    suit: str
    size: int
    held: tuple[Card, ...]
    """These are the hand's cards of the led suit."""
    pairs: int
    """The follow must hold this many pairs."""
    slots: Lengths
    """These are the lengths of the lead's tractors."""
    fit: Lengths
    """The follow must hold tractors of these lengths, which are the best that fit the slots."""

    @property
    def is_short(self) -> bool:
        """Return whether every held card of the suit must be played."""
        return len(self.held) <= self.size

    def can_be_met_from(self, pool: Sequence[Card]) -> bool:
        return len(pool) >= self.size and self.has_pairs(pool) and self.has_tractors(pool)

    def has_pairs(self, pool: Sequence[Card]) -> bool:
        return len(units.pairs(pool)) >= self.pairs

    def has_tractors(self, pool: Sequence[Card]) -> bool:
        return units.best_fit(pool, self.slots, self.trump) >= self.fit


def duty(hand: Sequence[Card], lead: Sequence[Card], trump: Trump) -> Duty:
    suit = trump.suits[lead[0]]
    held = trump.in_order(trump.of_suit(hand, suit))
    slots = units.tractor_lengths(units.split(lead, trump))
    pairs = min(len(units.pairs(lead)), len(units.pairs(held)))
    return Duty(trump, suit, len(lead), held, pairs, slots, units.best_fit(held, slots, trump))


def check(hand: Sequence[Card], chosen: Sequence[Card], lead: Sequence[Card], trump: Trump) -> None:
    """Raise `Refused` with the broken rule, unless the chosen cards are a legal follow."""
    deck.check_held(hand, chosen)
    owed, size = duty(hand, lead, trump), len(lead)
    suit = words.suit(owed.suit)
    if len(chosen) > size:
        why = Why.ONE_CARD if size == 1 else Why.TOO_MANY
        raise Refused(why, count=size, over=len(chosen) - size)
    # The suit is checked before a short count, so that a wrong card is explained as it is chosen.
    if len(chosen) - len(trump.of_suit(chosen, owed.suit)) > max(0, size - len(owed.held)):
        raise Refused(Why.WHOLE_SUIT if len(owed.held) < size else Why.SUIT, suit=suit)
    if len(chosen) < size:
        raise Refused(Why.TOO_FEW, count=size, left=size - len(chosen))
    if owed.is_short:
        return
    if not owed.has_tractors(chosen):
        if len(owed.fit) == 1:
            raise Refused(Why.TRACTOR, suit=suit, count=owed.fit[0])
        raise Refused(Why.TRACTORS, suit=suit, counts="+".join(map(str, owed.fit)))
    if not owed.has_pairs(chosen):
        if owed.pairs > 1:
            raise Refused(Why.PAIRS, suit=suit, count=owed.pairs)
        raise Refused(Why.THE_PAIR if len(units.pairs(owed.held)) == 1 else Why.A_PAIR, suit=suit)


def legal(hand: Sequence[Card], owed: Duty) -> Iterator[tuple[Card, ...]]:
    """Yield each legal follow once."""
    if owed.is_short:
        for others in selections(without(hand, owed.held), owed.size - len(owed.held)):
            yield owed.held + others
        return
    # Only the pairs decide whether a follow is legal, so they are chosen before the single cards.
    faces, paired = list(dict.fromkeys(owed.held)), units.pairs(owed.held)
    for count in range(max(owed.pairs, owed.size - len(faces)), owed.size // 2 + 1):
        for pairs in combinations(paired, count):
            if owed.has_tractors(2 * pairs):
                for singles in combinations(without(faces, pairs), owed.size - 2 * count):
                    yield owed.trump.in_order(2 * pairs + singles)


def cheapest(hand: Sequence[Card], owed: Duty, cost: Cost) -> tuple[Card, ...]:
    """Return a legal follow: the cheapest tractors that are owed, then pairs, then singles."""
    if owed.is_short:
        return fill(owed.held, hand, 0, owed.size, cost)
    sets = (chosen for chosen, _ in units.tractor_sets(owed.held, owed.fit, owed.trump))
    tractors = min(sets, key=lambda chosen: sum(map(cost, chosen)))
    return fill(tractors, owed.held, owed.pairs, owed.size, cost)


def lowest(hand: Sequence[Card], owed: Duty) -> tuple[Card, ...]:
    """Return the legal follow with the lowest cards."""
    return cheapest(hand, owed, owed.trump.height)


def forced(hand: Sequence[Card], owed: Duty) -> tuple[Card, ...]:
    """Return the only legal follow, or nothing if there is a choice."""
    follow = lowest(hand, owed)
    if len(owed.held) < owed.size:
        others = without(hand, owed.held)
        return follow if len(hand) == owed.size or len(set(others)) == 1 else ()
    # Any other legal follow must use fewer copies of some card than this follow does.
    for card, copies in Counter(follow).items():
        pool = [other for other in owed.held if other != card] + [card] * (copies - 1)
        if owed.can_be_met_from(pool):
            return ()
    return follow


def fill(
    start: Sequence[Card], pool: Sequence[Card], pairs: int, size: int, cost: Cost
) -> tuple[Card, ...]:
    """Add a pool's cheapest cards to `start`, up to that many pairs and then that many cards."""
    chosen = list(start)
    missing = max(0, pairs - len(units.pairs(chosen)))
    chosen += 2 * sorted(units.pairs(without(pool, chosen)), key=cost)[:missing]
    return (*chosen, *sorted(without(pool, chosen), key=cost)[: size - len(chosen)])
