"""What a hand owes a lead."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from games.cards import deck
from games.cards.deck import Card, without
from games.core.text import Reason, Refused, gettext_noop
from games.shengji import units, words
from games.shengji.trumps import Trump
from games.shengji.units import Lengths

Cost = Callable[[Card], float]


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
    trump: Trump
    suit: str
    size: int
    held: tuple[Card, ...]
    """The hand's cards of the led suit."""
    pairs: int
    slots: Lengths
    fit: Lengths

    @property
    def is_short(self) -> bool:
        """Whether every held card of the suit must go."""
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
    deck.check_held(hand, chosen)
    owed, size = duty(hand, lead, trump), len(lead)
    suit = words.suit(owed.suit)
    if len(chosen) > size:
        why = Why.ONE_CARD if size == 1 else Why.TOO_MANY
        raise Refused(why, count=size, over=len(chosen) - size)
    # Before a short count, so that the first wrong card is explained as it is chosen.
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


def cheapest(hand: Sequence[Card], owed: Duty, cost: Cost) -> tuple[Card, ...]:
    """A legal follow: the cheapest tractors that are owed, then pairs, then single cards."""
    if owed.is_short:
        return fill(owed.held, hand, 0, owed.size, cost)
    sets = (chosen for chosen, _ in units.tractor_sets(owed.held, owed.fit, owed.trump))
    tractors = min(sets, key=lambda chosen: sum(map(cost, chosen)))
    return fill(tractors, owed.held, owed.pairs, owed.size, cost)


def lowest(hand: Sequence[Card], owed: Duty) -> tuple[Card, ...]:
    return cheapest(hand, owed, owed.trump.height)


def forced(hand: Sequence[Card], owed: Duty) -> tuple[Card, ...]:
    """The only legal follow, or nothing if there is a choice."""
    follow = lowest(hand, owed)
    if len(owed.held) < owed.size:
        others = without(hand, owed.held)
        return follow if len(hand) == owed.size or len(set(others)) == 1 else ()
    # Any other follow does with fewer copies of some card of this one.
    for card, copies in Counter(follow).items():
        pool = [other for other in owed.held if other != card] + [card] * (copies - 1)
        if owed.can_be_met_from(pool):
            return ()
    return follow


def fill(
    start: Sequence[Card], pool: Sequence[Card], pairs: int, size: int, cost: Cost
) -> tuple[Card, ...]:
    """Bring some of a pool's cards up to that many pairs, and then to that many cards."""
    chosen = list(start)
    missing = max(0, pairs - len(units.pairs(chosen)))
    chosen += 2 * sorted(units.pairs(without(pool, chosen)), key=cost)[:missing]
    return (*chosen, *sorted(without(pool, chosen), key=cost)[: size - len(chosen)])
